package org.slidingpuzzle.cli;

import java.util.Locale;
import java.util.StringJoiner;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Notation;

/** The text of a result about one board: labels on the left, and values that may run over several lines. */
final class Page {
    private static final int LABEL_WIDTH = 9;
    private static final int PROSE_WIDTH = 70;

    private final StringJoiner text = new StringJoiner("\n");

    /** Starts a page with a board and its goal. */
    static Page of(Board board, Goal goal) {
        Page page = new Page().add("Board", board.toGrid());
        if (goal.isRising()) {
            return page.add("Goal", "rising: every row and column counts up, with the gap anywhere");
        }
        String name = Goal.named().contains(goal) ? goal + "\n" : "";
        return page.add("Goal", name + goal.layout(board.size()).toGrid());
    }

    static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    /** Moves stay on one line so that they can be copied. */
    static String moves(String moves, Notation directions) {
        if (moves.isEmpty()) {
            return "none";
        }
        return moves + "\n(the direction in which "
                + (directions == Notation.GAP ? "the gap goes)" : "each tile slides)");
    }

    Page add(String label, String value) {
        String margin = " ".repeat(LABEL_WIDTH);
        text.add(label + " ".repeat(Math.max(1, LABEL_WIDTH - label.length())) + value.replace("\n", "\n" + margin));
        return this;
    }

    Page addProse(String label, String prose) {
        return add(label, prose.replaceAll("(?m)(?=.{" + (PROSE_WIDTH + 1) + "})(.{1," + PROSE_WIDTH + "}) ", "$1\n"));
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
