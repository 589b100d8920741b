package org.slidingpuzzle.bench.catalogue;

import java.util.stream.IntStream;
import org.slidingpuzzle.solver.pattern.AdditiveTables;
import org.slidingpuzzle.solver.pattern.NodeCost;
import org.slidingpuzzle.solver.pattern.PatternTables;

/**
 * What a search with some tables costs, in nanoseconds, at the prices of {@link NodeCost}.
 *
 * @param perStart the time to look the starting board up
 */
record SearchCost(double perNode, double perStart) {
    private static final double PATTERN_AT_START = 4_000;

    static SearchCost of(PatternTables tables) {
        int images = tables.images().size();
        if (!(tables instanceof AdditiveTables additive)) {
            return of(NodeCost.WEIGHTED_LOOK_UP, Math.min(2, images), 2 * images);
        }
        double patternsPerTile = tables.images().stream()
                        .flatMap(image ->
                                IntStream.range(0, image.partition().patterns()).mapToObj(image.partition()::tiles))
                        .distinct()
                        .mapToInt(Integer::bitCount)
                        .sum()
                / (tables.catalogue().goalClass().size().cells() - 1.0);
        return of(
                additive.halves().isPresent() ? NodeCost.HALVES_LOOK_UP : NodeCost.GENERAL_LOOK_UP,
                patternsPerTile,
                additive.patterns());
    }

    private static SearchCost of(double lookUp, double patternsPerTile, int patterns) {
        return new SearchCost(NodeCost.nanos(lookUp, patternsPerTile), PATTERN_AT_START * patterns);
    }
}
