package org.slidingpuzzle.cli;

import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.NotationException;
import org.slidingpuzzle.core.Size;
import picocli.CommandLine.Option;

/** The {@code --goal} option. */
final class GoalOption {
    @Option(
            names = "--goal",
            paramLabel = "G",
            description = "classic (default, gap last), rising, gap-first, snail, snake, or a board.")
    @Nullable
    String given;

    boolean isGiven() {
        return given != null;
    }

    Goal goal(@Nullable Size size) {
        String text = given == null ? "classic" : given;
        try {
            return size == null ? Goal.parse(text) : Goal.parse(text, size);
        } catch (NotationException e) {
            throw new IllegalArgumentException("--goal: " + e.getMessage(), e);
        }
    }
}
