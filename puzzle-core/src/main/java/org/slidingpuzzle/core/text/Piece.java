package org.slidingpuzzle.core.text;

import java.util.List;

/**
 * What a line of plain text, or a part of one, contributes to a board.
 *
 * @param kind what it is
 * @param record its line, its text, and what is known of it
 * @param row its cells, if it may be a row
 * @param grid what it comes to if it stands alone
 */
record Piece(Kind kind, RawRecord record, Row row, Grid grid) {
    private static final Row NO_ROW = Row.of(List.of());

    static final Piece END = of(Kind.END, new RawRecord(0, ""));

    /** The kinds of piece. */
    enum Kind {
        /** One or more empty lines. */
        BLANK,
        /** A row of a grid, a flat board, or a header of numbers. Its neighbours decide. */
        ROW,
        /** The same, in brackets, so with no index or length in it. */
        LIST,
        /** A row that is mostly words: a title, unless it turns out to be letters for tiles. */
        WORDS,
        /** A label with a figure or a remark after it, such as {@code moves: 20}. */
        NOTE,
        /** A size for what follows, such as {@code 4x2}. */
        SIZE,
        /** Says that the next board is a goal. */
        GOAL_LABEL,
        /** A whole board, a goal or a fault. */
        RECORD,
        /** Stands for whatever is past the end of the text. */
        END
    }

    static Piece of(Kind kind, RawRecord record) {
        return new Piece(kind, record, NO_ROW, Grid.glance(kind == Kind.RECORD ? record.text : ""));
    }

    static Piece of(Kind kind, RawRecord record, List<Row> rows) {
        Row row = kind == Kind.RECORD ? NO_ROW : rows.size() == 1 ? rows.get(0) : Row.of(Row.cellsOf(rows));
        return new Piece(kind, record, row, Grid.of(rows));
    }

    boolean is(Kind other) {
        return kind == other;
    }

    int count() {
        return row.count();
    }

    String text() {
        return record.text;
    }

    /** Tells whether this is a row, even if a faulty one. */
    boolean isNumbers() {
        return kind == Kind.ROW
                || kind == Kind.LIST
                || (kind == Kind.WORDS
                        && row.cells().stream().filter(Cell::isNumber).count() > 1);
    }
}
