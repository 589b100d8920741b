package org.slidingpuzzle.cli;

import java.io.File;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.BoardEntry;
import org.slidingpuzzle.core.BoardReader;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Notation;
import org.slidingpuzzle.core.Size;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how to read boards and moves. */
final class BoardOptions {
    private static final int LONGEST_ECHO = 200;

    @Mixin
    GoalOption goalOption = new GoalOption();

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "Width x height. Needed only for a board that is one flat list and not square.")
    @Nullable
    Size size;

    @Option(
            names = "--directions",
            paramLabel = "D",
            description = "Whose direction a move names: tile (default) or gap.")
    Notation directions = Notation.TILE;

    Goal goal() {
        return goalOption.goal(size);
    }

    /** Returns the goal for a board: that of {@code --goal} if given, or else the one that its text brings. */
    Goal goalFor(BoardEntry entry, Goal option) {
        Goal goal = goalOption.isGiven() ? option : entry.goal().orElse(option);
        Size boardSize = entry.board().size();
        if (!goal.appliesTo(boardSize)) {
            throw new IllegalArgumentException("the board is " + boardSize + " but the goal is another size");
        }
        return goal;
    }

    /** Acts on the board given as arguments. If it is invalid, people get an error and programs get a record. */
    void withLoneBoard(List<String> words, Goal option, Output output, BiConsumer<Board, Goal> action) {
        String text = String.join(" ", words);
        BoardEntry entry;
        Goal goal;
        try {
            entry = size == null ? BoardReader.readOne(text) : BoardReader.readOne(text, size);
            goal = goalFor(entry, option);
        } catch (IllegalArgumentException e) {
            String message = e.getMessage() + (new File(text).isFile() ? ". To read that file, use solve --file" : "");
            if (output.isText()) {
                throw new IllegalArgumentException(message, e);
            }
            output.print(invalid(text, option, message));
            return;
        }
        action.accept(entry.board(), goal);
    }

    /** Returns the record of a text that is no board. */
    static Result invalid(String text, Goal goal, String message) {
        String shown = text.length() > LONGEST_ECHO ? text.substring(0, LONGEST_ECHO) + "..." : text;
        return new Result()
                .with("board", shown.replaceAll("\\p{Cc}", " ").strip())
                .with("goal", goal)
                .with("status", "invalid")
                .with("message", message)
                .withText(() -> "invalid: " + message)
                .withStatus(ExitStatus.BAD_INPUT);
    }
}
