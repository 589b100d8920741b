package org.slidingpuzzle.core.text;

import java.util.List;

/**
 * What a line, or part of one, contributes to a file of boards.
 *
 * @param kind what it is
 * @param line the number of its line
 * @param text how it was written; for a fault, a size or a goal, see the kind
 * @param rows its rows, if it has any
 * @param fault for {@link Kind#FAULT}, the cause
 */
record Piece(Kind kind, long line, String text, List<Row> rows, String fault) {
    private static final int LONGEST_ECHO = 200;

    /** The kinds of piece. */
    enum Kind {
        /** One row: of a grid, or a flat board, or a size line. Its neighbours decide. */
        ROW,
        /** A row that is mostly words: a title, unless it turns out to be letters for tiles. */
        PROSE,
        /** All the rows of one board. */
        BOARD,
        /** A size for what follows, as a row of its width and height. */
        SIZE,
        /** Says that a goal follows, or, if it has a row, names one. */
        GOAL,
        /** Says that a list of each tile's cell follows. */
        POSITIONS,
        /** One or more empty lines. */
        BLANK,
        /** The end of a bracket that held rows. No board goes on past it. */
        CLOSE,
        /** The end of an object or of a table's row. No size or goal applies past it. */
        END,
        FAULT
    }

    static Piece of(Kind kind, long line, String text, List<Row> rows) {
        return new Piece(kind, line, echo(text), rows, "");
    }

    static Piece mark(Kind kind, long line) {
        return new Piece(kind, line, "", List.of(), "");
    }

    static Piece fault(long line, String text, String fault) {
        return new Piece(Kind.FAULT, line, echo(text), List.of(), fault);
    }

    static Piece size(long line, String width, String height) {
        Row sides = Row.of(List.of(Cell.of(width, 0), Cell.of(height, 0)));
        return of(Kind.SIZE, line, width + "x" + height, List.of(sides));
    }

    /** Returns the piece for rows found together: a board if there are several, and otherwise one row. */
    static Piece ofRows(long line, String text, List<Row> rows) {
        return of(rows.size() > 1 ? Kind.BOARD : Kind.ROW, line, text, rows);
    }

    static String echo(String text) {
        return Fault.excerpt(text.strip(), LONGEST_ECHO);
    }

    boolean is(Kind other) {
        return kind == other;
    }

    /** Tells whether this may be a row of a grid. */
    boolean isRow() {
        return kind == Kind.ROW || kind == Kind.PROSE;
    }

    Row row() {
        return rows.get(0);
    }
}
