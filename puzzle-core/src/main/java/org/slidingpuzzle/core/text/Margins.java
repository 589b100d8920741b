package org.slidingpuzzle.core.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.text.Piece.Kind;

/**
 * Reads lines that have an index before their flat board, or figures after it, as Korf's do. Some lines can be read
 * both ways, such as one whose index equals its last tile; the other lines of the file then decide.
 */
final class Margins {
    private static final int MOST_AFTER = 3;
    private static final int FEWEST_CELLS = 9;
    private static final int LINES_CONSULTED = 8;

    private final Pieces pieces;
    private int usualCount;
    private @Nullable Window usual;

    /** The stretch of a line that is its board. */
    private record Window(int before, int cells) {
        List<Row> of(Row row) {
            return List.of(Row.of(row.cells().subList(before, before + cells)));
        }
    }

    Margins(Pieces pieces) {
        this.pieces = pieces;
    }

    /** Returns the board or the fault of such a line, or null if the line does not look like one. */
    @Nullable
    Match match(int index, @Nullable Size size) throws IOException {
        Row row = pieces.get(index).row();
        if (row.count() <= (size == null ? FEWEST_CELLS : size.cells()) || Grid.fits(row.count(), size)) {
            return null;
        }
        List<Window> windows = windows(row, size);
        Window chosen = isClear(row, windows) ? windows.get(0) : row.count() == usualCount ? usual : null;
        for (int ahead = 1; chosen == null && ahead <= LINES_CONSULTED; ahead++) {
            Piece next = pieces.peek(index + ahead, !windows.isEmpty());
            if (next != null && next.is(Kind.ROW) && next.row().count() == row.count()) {
                List<Window> others = windows(next.row(), size);
                chosen = isClear(next.row(), others) ? others.get(0) : null;
            }
        }
        if (chosen == null) {
            return windows.size() < 2
                    ? null
                    : Match.failed(
                            "either the first number is an index or the last is a length: remove it, or put / between"
                                    + " the rows",
                            index + 1);
        }
        usual = chosen;
        usualCount = row.count();
        try {
            return Match.of(Grid.read(chosen.of(row), size), index + 1);
        } catch (Fault e) {
            return Match.failed(e.reason(), index + 1);
        }
    }

    private static List<Window> windows(Row row, @Nullable Size size) {
        List<Window> windows = new ArrayList<>();
        for (int before = 0; before <= 1; before++) {
            for (int after = 1 - before; after <= (before == 0 ? 1 : MOST_AFTER); after++) {
                Window window = new Window(before, row.count() - before - after);
                if (window.cells() >= (size == null ? FEWEST_CELLS : 1)
                        && Grid.fits(window.cells(), size)
                        && (after <= 1 || row.cell(row.count() - 1).tile() > row.count())
                        && Grid.find(window.of(row), size) != null) {
                    windows.add(window);
                }
            }
        }
        return windows;
    }

    private static boolean isClear(Row row, List<Window> windows) {
        if (windows.size() != 1) {
            return false;
        }
        // Ten numbers from 0 to 9 may be 3x3 and a length, but they may as well be 5x2.
        for (int height = Size.MIN_SIDE; height * height <= row.count(); height++) {
            int width = row.count() / height;
            if (width * height == row.count() && width <= Size.MAX_SIDE) {
                return Grid.find(List.of(row), new Size(width, height)) == null;
            }
        }
        return true;
    }
}
