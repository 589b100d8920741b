package org.slidingpuzzle.core.text;

import java.util.List;
import java.util.StringJoiner;

/**
 * Reads lines that have an index before their flat board, or figures after it, as Korf's do. A spare number that may
 * as well be a mistyped tile is taken for one of those only if the other lines of the file have it too.
 */
final class Margins {
    private static final int MOST_SPARE = 4;
    private static final int LINES_CONSULTED = 8;
    private static final int NEITHER = -1;
    private static final int BOTH = 2;

    private final TextLines lines;

    /** How many numbers the last such line had, and how many of them stood before its board. */
    private int usualCount;

    private int usualBefore;

    Margins(TextLines lines) {
        this.lines = lines;
    }

    /** Returns the record of the first line. {@code isSized}: its size stands right before it. */
    Draft read(TextLine previous, boolean isSized) {
        TextLine line = lines.peek(0);
        Row row = line.row();
        int side = (int) Math.sqrt(row.count());
        int cells = lines.flat == null ? Math.max(9, side * side) : lines.flat.cells();
        if (row.count() <= cells
                || row.count() > cells + MOST_SPARE
                || lines.isAsDeclared(line.grid())
                || !Spelling.brackets(line.draft().written).isEmpty()) {
            return line.draft();
        }
        int before = row.count() == usualCount ? usualBefore : place(row, cells);
        boolean isSure = row.count() == usualCount || (!isSized && standsApart(row, cells, before, previous));
        for (int ahead = 1; !isSure && ahead <= LINES_CONSULTED && line.grid().resemblesBoard(); ahead++) {
            // Waiting is worth it only where the other lines can make a board of this one.
            Row other = (before == NEITHER ? lines.peek(ahead) : lines.await(ahead)).row();
            int place = other.count() == row.count() ? place(other, cells) : NEITHER;
            isSure = place == 0 || place == 1;
            before = isSure ? place : before;
        }
        if (!isSure && (isSized || before == NEITHER)) {
            return line.draft();
        } else if (!isSure) {
            String doubt = before == BOTH
                    ? "the first number is an index or the last is a length"
                    : "the spare number is an index or a length, or the board has a number too many";
            return line.draft().failing("either " + doubt + ": remove it, or put / between the rows");
        }
        usualCount = row.count();
        usualBefore = before;
        List<Cell> board = row.cells().subList(before, before + cells);
        StringJoiner text = new StringJoiner(" ");
        board.forEach(cell -> text.add(cell.word()));
        Draft record = new Draft(line.draft().line, text.toString(), List.of(Row.of(board)));
        record.id = before > 0 ? row.cell(0).word() : line.draft().id;
        return record;
    }

    /** Returns how many numbers stand before the sound board in a row: 0, 1, {@link #NEITHER} or {@link #BOTH}. */
    private int place(Row row, int cells) {
        // Ten numbers from 0 to 9 may as well be a board of 5x2.
        int count = row.count();
        if (lines.flat == null && (count % 2 == 0 || count % 3 == 0) && new Grid(List.of(row)).isComplete()) {
            return NEITHER;
        }
        boolean endsWithFigure =
                !row.cell(count - 1).isNumber() || row.cell(count - 1).tile() > count;
        boolean first = (count - cells <= 1 || endsWithFigure) && isBoard(row, 0, cells);
        boolean second = (count - cells <= 2 || endsWithFigure) && isBoard(row, 1, cells);
        return (first && second && count == cells + 1) ? BOTH : second ? 1 : first ? 0 : NEITHER;
    }

    private static boolean isBoard(Row row, int from, int cells) {
        return new Grid(List.of(Row.of(row.cells().subList(from, from + cells)))).isComplete();
    }

    /** Tells whether the spare numbers show by themselves that they are no tiles: by their number, size or spacing. */
    private boolean standsApart(Row row, int cells, int before, TextLine previous) {
        if (before == NEITHER || before == BOTH || row.count() > cells + 1) {
            return before == 0 || before == 1;
        } else if (before == 0) {
            boolean isSpaced = row.cell(cells).start() - row.cell(cells - 1).end() > 2;
            return isSpaced || (row.cell(cells).tile() > cells && lines.flat == null);
        }
        // An index is so common that it is doubted only among lines that have none.
        boolean isUsual =
                lines.flat == null && previous.count() != cells && lines.peek(1).count() != cells;
        return isUsual
                || row.cell(1).start() - row.cell(0).end() > 1
                || row.cell(0).tile() > cells;
    }
}
