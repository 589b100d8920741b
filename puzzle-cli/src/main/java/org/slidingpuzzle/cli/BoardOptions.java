package org.slidingpuzzle.cli;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.BoardEntry;
import org.slidingpuzzle.core.BoardReader;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.IllegalMoveException;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Notation;
import org.slidingpuzzle.core.NotationException;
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

    @Option(names = "--pairs", description = "The boards alternate: a start, then its goal.")
    boolean inPairs;

    @Option(
            names = "--scramble",
            paramLabel = "MOVES",
            description = "In place of a board: the one that these moves make from the goal. Needs --size.")
    @Nullable
    String scramble;

    BoardReader reader(InputStream in) {
        BoardReader reader = size == null ? BoardReader.of(in) : BoardReader.of(in, size);
        return inPairs ? reader.inPairs() : reader;
    }

    /** Reads the value of an option that holds moves to be played on a board. */
    Moves moves(String option, String text, Board start) {
        try {
            return Moves.parse(text, directions, start);
        } catch (NotationException e) {
            throw new IllegalArgumentException(option + ": " + e.getMessage(), e);
        }
    }

    Goal goal() {
        return goalOption.goal(size);
    }

    /** Tells whether the command line itself gives a board: in the words of BOARD, or by {@code --scramble}. */
    boolean hasLoneBoard(List<String> words) {
        return !words.isEmpty() || scramble != null;
    }

    void requireLoneBoard(List<String> words) {
        if (!hasLoneBoard(words)) {
            throw new IllegalArgumentException("give a board, such as \"1 2 3/4 5 6/0 7 8\", or --scramble MOVES");
        }
    }

    /** Returns the goal for a board: that of {@code --goal} if given, or else the one that its text brings. */
    Goal goalFor(BoardEntry entry, Goal option) {
        Goal goal = goalOption.isGiven()
                ? option
                : entry.goal().map(goalOption::withAlike).orElse(option);
        Size boardSize = entry.board().size();
        if (goal.isOpen()) {
            // This names what does not fit, which may be an alike tile.
            goal.tiles(boardSize);
        } else if (!goal.appliesTo(boardSize)) {
            throw new IllegalArgumentException("the board is " + boardSize + " but the goal is another size");
        }
        return goal;
    }

    /** Tells whether two boards that are all of a file may have been meant as a pair. */
    boolean mayBeStartAndGoal(BoardEntry first, BoardEntry second) {
        return !goalOption.isGiven()
                && Stream.of(first, second)
                        .allMatch(entry -> entry.fault().isEmpty()
                                && entry.goal().isEmpty()
                                && entry.id().isEmpty())
                && first.board().size().equals(second.board().size());
    }

    /**
     * Returns the result for the board given as arguments or as a scramble. If it is invalid, people get an error and
     * programs get a record.
     */
    Result ofLoneBoard(List<String> words, Goal option, Output output, BiFunction<Board, Goal, Result> action) {
        if (scramble != null) {
            return action.apply(scrambled(scramble, words, option), option);
        }
        // Two arguments that are a pair are a board each.
        String text = String.join((inPairs && words.size() == 2) ? "\n\n" : " ", words);
        BoardEntry entry;
        Goal goal;
        try {
            entry = inPairs
                    ? onlyPair(text)
                    : size == null ? BoardReader.readOne(text) : BoardReader.readOne(text, size);
            goal = goalFor(entry, option);
        } catch (IllegalArgumentException e) {
            String message = e.getMessage() + (new File(text).isFile() ? ". To read that file, use solve --file" : "");
            if (output.isText()) {
                throw new IllegalArgumentException(message, e);
            }
            return invalid(text, option, message);
        }
        Result result = action.apply(entry.board(), goal);
        return entry.id().isEmpty() ? result : result.with("id", entry.id().get());
    }

    private BoardEntry onlyPair(String text) {
        List<BoardEntry> pairs = reader(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)))
                .entries()
                .toList();
        if (pairs.size() != 1) {
            throw new IllegalArgumentException("--pairs needs two boards here: a start, then its goal");
        }
        return pairs.get(0);
    }

    private Board scrambled(String moves, List<String> words, Goal goal) {
        if (!words.isEmpty() || inPairs) {
            throw new IllegalArgumentException("--scramble makes the board, so give no board and no --pairs with it");
        } else if (size == null) {
            throw new IllegalArgumentException("--scramble needs --size WxH");
        } else if (goal.isRising() || Arrays.stream(goal.tiles(size)).anyMatch(tile -> tile == Goal.ANY)) {
            throw new IllegalArgumentException("--scramble needs one layout to start from, and "
                    + (goal.isRising() ? "Rising" : "a goal with ?")
                    + " has many wins, from which the same moves make different boards. Give the board itself:"
                    + " without --goal, check prints the one that the moves make from the classic layout");
        }
        // Which of its alike tiles stands where makes no difference to a scramble.
        Board win = Board.of(size, goal.tiles(size));
        try {
            return win.apply(moves("--scramble", moves, win));
        } catch (IllegalMoveException e) {
            throw new IllegalArgumentException(
                    "--scramble: " + e.getMessage() + ". If the moves are the "
                            + (directions == Notation.TILE
                                    ? "gap's, add --directions gap"
                                    : "tiles', leave out --directions"),
                    e);
        }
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
