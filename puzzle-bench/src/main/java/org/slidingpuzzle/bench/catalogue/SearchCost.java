package org.slidingpuzzle.bench.catalogue;

import java.util.stream.IntStream;
import org.slidingpuzzle.solver.pattern.AdditiveTables;
import org.slidingpuzzle.solver.pattern.PatternTables;

/**
 * What a search with some tables costs, in nanoseconds. Counting nodes at these prices repeats exactly, as no clock
 * would, and still tells whether a stronger bound pays for its look-ups. The prices are from timing the three expanders.
 *
 * @param perStart the time to look the starting board up
 */
record SearchCost(double perNode, double perStart) {
    private static final double BOOKKEEPING = 25;
    private static final double HALVES_LOOK_UP = 20;
    private static final double GENERAL_LOOK_UP = 24;
    private static final double WEIGHTED_LOOK_UP = 38;
    private static final double PATTERN_AT_START = 4_000;

    /** The share of children that are still unpruned at a look-up after their first. */
    private static final double SURVIVING = 0.7;

    static SearchCost of(PatternTables tables) {
        int images = tables.images().size();
        if (!(tables instanceof AdditiveTables additive)) {
            return of(WEIGHTED_LOOK_UP, Math.min(2, images), 2 * images);
        }
        double patternsPerTile = tables.images().stream()
                        .flatMap(image ->
                                IntStream.range(0, image.partition().patterns()).mapToObj(image.partition()::tiles))
                        .distinct()
                        .mapToInt(Integer::bitCount)
                        .sum()
                / (tables.catalogue().goalClass().size().cells() - 1.0);
        return of(
                additive.halves().isPresent() ? HALVES_LOOK_UP : GENERAL_LOOK_UP, patternsPerTile, additive.patterns());
    }

    private static SearchCost of(double lookUp, double patternsPerTile, int patterns) {
        return new SearchCost(
                BOOKKEEPING + lookUp * (1 + SURVIVING * (patternsPerTile - 1)), PATTERN_AT_START * patterns);
    }
}
