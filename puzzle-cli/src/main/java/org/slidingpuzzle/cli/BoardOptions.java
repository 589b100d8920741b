package org.slidingpuzzle.cli;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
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

    /** Reads a board that fits the goal, or throws an {@link IllegalArgumentException} that says why not. */
    Board read(String text, Goal goal) {
        Board board = size == null ? Board.parse(text) : Board.parse(text, size);
        if (!goal.appliesTo(board.size())) {
            throw new IllegalArgumentException("the board is " + board.size() + " but the goal is another size");
        }
        return board;
    }

    /** Acts on the board given as arguments. If it is invalid, people get an error and programs get a record. */
    void withLoneBoard(List<String> words, Goal goal, Output output, Consumer<Board> action) {
        String text = String.join(" ", words);
        Board board;
        try {
            board = read(text, goal);
        } catch (IllegalArgumentException e) {
            if (output.isText()) {
                throw e;
            }
            output.print(invalid(text, goal, String.valueOf(e.getMessage())));
            return;
        }
        action.accept(board);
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
