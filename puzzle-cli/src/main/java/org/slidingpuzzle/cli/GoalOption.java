package org.slidingpuzzle.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.NotationException;
import org.slidingpuzzle.core.Size;
import picocli.CommandLine.Option;

/** The {@code --goal} and {@code --alike} options. */
final class GoalOption {
    @Option(
            names = "--goal",
            paramLabel = "G",
            description =
                    "classic (default, gap last), rising, gap-first, snail, snake, or a board. In a board, ? is a cell that does not matter.")
    @Nullable
    String given;

    @Option(
            names = "--alike",
            paramLabel = "TILES",
            description = "Tiles that may stand for each other, such as 1,2,5. Repeat it for each group.")
    List<String> alike = new ArrayList<>();

    boolean isGiven() {
        return given != null;
    }

    /** Returns a goal that a board's text brings, with the alike tiles of the command line. */
    Goal withAlike(Goal stated) {
        return alike.isEmpty() ? stated : goal(stated.toString(), alike, null);
    }

    Goal goal(@Nullable Size size) {
        return goal(given == null ? "classic" : given, alike, size);
    }

    static Goal goal(String text, List<String> alike, @Nullable Size size) {
        Goal goal = parse("--goal", text, size);
        return alike.isEmpty() ? goal : parse("--alike", goal + " alike " + String.join(" alike ", alike), size);
    }

    private static Goal parse(String option, String text, @Nullable Size size) {
        try {
            return size == null ? Goal.parse(text) : Goal.parse(text, size);
        } catch (NotationException e) {
            throw new IllegalArgumentException(option + ": " + e.getMessage(), e);
        }
    }
}
