package org.slidingpuzzle.core.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.text.Piece.Kind;

/**
 * Reads lines that have an index before their flat board, or figures after it, as Korf's do. A spare number that may
 * as well be a mistyped tile is taken for one of those only if the other lines of the file have it too.
 */
final class Margins {
    private static final int MOST_AFTER = 3;
    private static final int FEWEST_CELLS = 9;
    private static final int LINES_CONSULTED = 8;

    private final Pieces pieces;
    private @Nullable Window usual;

    /** The stretch that is the board, in a line of {@code count} numbers. */
    private record Window(int count, int before, int cells) {
        List<Cell> of(Row row) {
            return row.cells().subList(before, before + cells);
        }
    }

    Margins(Pieces pieces) {
        this.pieces = pieces;
    }

    /** Tells whether the next line is such a line whatever follows it. {@code isDeclared}: its size stands before it. */
    boolean isSure(@Nullable Size size, boolean isDeclared, boolean amongBareLists) {
        Row row = pieces.peek(0).row();
        if (usual != null && usual.count == row.count() && Grid.fits(usual.cells, size)) {
            return true;
        }
        Window window = only(row, size);
        if (window == null || isDeclared) {
            return false;
        }
        boolean leads = window.before > 0;
        int edge = leads ? 0 : row.count() - 2;
        boolean isSetApart = row.cell(edge + 1).start() - row.cell(edge).end() > 2
                || (leads && row.cell(1).start() - row.cell(0).end() > 1);
        boolean isNoTile = row.cell(leads ? 0 : row.count() - 1).tile() > window.cells;
        return row.count() - window.cells > 1
                || isSetApart
                || (leads ? (isNoTile || (size == null && !amongBareLists)) : (isNoTile && size == null));
    }

    /** Returns the board or the fault of the next line, or null if it does not look like such a line. */
    @Nullable
    RawRecord read(@Nullable Size size, boolean isDeclared, boolean amongBareLists) {
        Piece piece = pieces.peek(0);
        Row row = piece.row();
        if (!piece.is(Kind.ROW)
                || row.count() <= (size == null ? FEWEST_CELLS : size.cells())
                || Grid.fits(row.count(), size)) {
            return null;
        }
        Window chosen = !isSure(size, isDeclared, amongBareLists)
                ? null
                : (usual != null && usual.count == row.count()) ? usual : only(row, size);
        for (int ahead = 1; chosen == null && ahead <= LINES_CONSULTED; ahead++) {
            chosen = pieces.peek(ahead).count() == row.count()
                    ? only(pieces.peek(ahead).row(), size)
                    : null;
        }
        RawRecord record = piece.record();
        List<Window> windows = chosen == null ? windows(row, size) : List.of();
        if (windows.size() > 1) {
            return record.failing(
                    "either the first number is an index or the last is a length: remove it, or put / between the rows");
        } else if (chosen == null) {
            return (size != null || only(row, null) == null)
                    ? null
                    : record.failing(
                            "either the spare number is an index or a length, or the board has a number too many: remove it, or put / between the rows");
        }
        usual = chosen;
        record.id = chosen.before > 0 ? row.cell(0).word() : record.id;
        record.text = chosen.of(row).stream().map(Cell::word).collect(Collectors.joining(" "));
        return record;
    }

    private static List<Window> windows(Row row, @Nullable Size size) {
        List<Window> windows = new ArrayList<>();
        for (int before = 0; before <= 1 && !Grid.fits(row.count(), size); before++) {
            for (int after = 1 - before; after <= (before == 0 ? 1 : MOST_AFTER); after++) {
                Window window = new Window(row.count(), before, row.count() - before - after);
                if (window.cells >= (size == null ? FEWEST_CELLS : 1)
                        && Grid.fits(window.cells, size)
                        && (after <= 1
                                || !row.cell(row.count() - 1).isNumber()
                                || row.cell(row.count() - 1).tile() > row.count())
                        && Grid.of(List.of(Row.of(window.of(row)))).soundSize(size) != null) {
                    windows.add(window);
                }
            }
        }
        return windows;
    }

    /** Returns the window of a line that has just one reading. Ten numbers from 0 to 9 may as well be 5x2. */
    private static @Nullable Window only(Row row, @Nullable Size size) {
        List<Window> windows = windows(row, size);
        for (int height = Size.MIN_SIDE;
                windows.size() == 1 && size == null && height * height <= row.count();
                height++) {
            if (row.count() % height == 0
                    && row.count() / height <= Size.MAX_SIDE
                    && Grid.of(List.of(row)).soundSize(new Size(row.count() / height, height)) != null) {
                return null;
            }
        }
        return windows.size() == 1 ? windows.get(0) : null;
    }
}
