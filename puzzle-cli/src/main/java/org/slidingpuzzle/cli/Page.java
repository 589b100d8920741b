package org.slidingpuzzle.cli;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Notation;
import org.slidingpuzzle.core.Size;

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
        if (goal.isOpen()) {
            return page.add("Goal", openGoal(goal, board.size()));
        }
        String name = Goal.named().contains(goal) ? goal + "\n" : "";
        return page.add("Goal", name + goal.layout(board.size()).toGrid());
    }

    /** Lays the cells out as a board's are, with a line under them for each group of alike tiles. */
    private static String openGoal(Goal goal, Size size) {
        int digits = Integer.toString(size.cells() - 1).length();
        int[] tiles = goal.tiles(size);
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < tiles.length; cell++) {
            String tile = tiles[cell] == Goal.ANY ? "?" : tiles[cell] == 0 ? "." : Integer.toString(tiles[cell]);
            text.append(size.column(cell) == 0 ? '\n' : ' ')
                    .append(" ".repeat(digits - tile.length()))
                    .append(tile);
        }
        for (List<Integer> group : goal.alike()) {
            text.append(group.stream().map(String::valueOf).collect(Collectors.joining(", ", "\nalike: ", "")));
        }
        return text.substring(1);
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
