package org.slidingpuzzle.game.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A {@link Tally} for each level, by its name.
 *
 * @param counted the last outcomes counted, so that none counts twice after a kill or from two windows
 */
public record Statistics(Map<String, Tally> levels, List<String> counted) {
    public static final Statistics EMPTY = new Statistics(Map.of(), List.of());

    private static final int OUTCOMES_REMEMBERED = 100;

    public Statistics {
        levels = Map.copyOf(levels);
        counted = List.copyOf(counted);
    }

    public Tally of(Level level) {
        return levels.getOrDefault(level.name(), Tally.EMPTY);
    }

    Statistics afterWin(Level level, String gameId, Tally.Run run) {
        return after(level, "won " + gameId, tally -> tally.afterWin(run));
    }

    Statistics afterLoss(Level level, String gameId) {
        return counted.contains("won " + gameId) ? this : after(level, "lost " + gameId, Tally::afterLoss);
    }

    private Statistics after(Level level, String outcome, UnaryOperator<Tally> change) {
        if (counted.contains(outcome)) {
            return this;
        }
        Map<String, Tally> changed = new HashMap<>(levels);
        changed.put(level.name(), change.apply(of(level)));
        return new Statistics(
                changed,
                Stream.concat(Stream.of(outcome), counted.stream())
                        .limit(OUTCOMES_REMEMBERED)
                        .toList());
    }
}
