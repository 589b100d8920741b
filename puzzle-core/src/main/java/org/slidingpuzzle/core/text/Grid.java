package org.slidingpuzzle.core.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Size;

/** The cells of one record, in rows, and the board that they make. One row alone is a flat list. */
record Grid(List<Row> rows, List<Cell> cells) {
    private static final int UNKNOWN = -1;

    static Grid of(String text) {
        return of(Row.split(text));
    }

    static Grid of(List<Row> rows) {
        List<Row> spelt = rows.size() == 1 ? byCharacter(rows.get(0)) : rows;
        return new Grid(spelt, Row.cellsOf(spelt));
    }

    /** As {@link #of(String)}, for a text that may well be something else: one with too many words has no cells. */
    static Grid glance(String text) {
        try {
            return of(text);
        } catch (Fault e) {
            return of(List.of());
        }
    }

    /** Reads {@code 7245_6831} or {@code 724 5_6 831} at one character a tile, with a row for each word. */
    private static List<Row> byCharacter(Row words) {
        int width = words.cell(0).word().length();
        int count = width * words.count();
        List<Row> rows = new ArrayList<>();
        BitSet used = new BitSet();
        for (Cell word : words.cells()) {
            if (width < 2 || word.word().length() != width || count < 4 || count > Character.MAX_RADIX) {
                return List.of(words);
            }
            List<Cell> row = new ArrayList<>();
            for (char c : word.word().toCharArray()) {
                // Where there are tiles enough to reach it, x is one of them.
                int value = Character.digit(c, Character.MAX_RADIX);
                row.add((value > 0 && value < count) ? new Cell("" + c, 0, value) : Cell.of("" + c, 0));
                used.set(c);
            }
            rows.add(Row.of(row));
        }
        // Words such as 01 02 03 00 repeat their characters, and a word with no digit is language.
        boolean isSpelt = (words.count() == 1 || 4 * used.cardinality() >= 3 * count)
                && used.get('0', '9' + 1).cardinality() > 1;
        return isSpelt ? rows : List.of(words);
    }

    /** Tells whether a flat list of so many cells has a shape. */
    static boolean fits(int count, @Nullable Size size) {
        int side = (int) Math.sqrt(count);
        return size == null ? (side >= Size.MIN_SIDE && side * side == count) : count == size.cells();
    }

    static Size size(int width, int height) {
        try {
            return new Size(width, height);
        } catch (IllegalArgumentException e) {
            throw new Fault(String.valueOf(e.getMessage()));
        }
    }

    int count() {
        return cells.size();
    }

    boolean hasGap() {
        for (Cell cell : cells) {
            if (cell.isGap()) {
                return true;
            }
        }
        return false;
    }

    /** Tells whether this was meant as a board, sound or not: three quarters of its cells are different tiles of one. */
    boolean resemblesBoard() {
        BitSet tiles = new BitSet();
        for (Cell cell : cells) {
            if (cell.tile() != Cell.NO_TILE && cell.tile() <= count()) {
                tiles.set(cell.tile() + 1);
            }
        }
        return count() >= 4 && 4 * tiles.cardinality() >= 3 * count();
    }

    /** Returns the size of the board that this is, or null if it is none. {@code flat} shapes a flat list. */
    @Nullable
    Size soundSize(@Nullable Size flat) {
        try {
            return (count() >= 3 && (count() == 3 || resemblesBoard()))
                    ? board(rows.size() == 1 ? flat : null).size()
                    : null;
        } catch (Fault e) {
            return null;
        }
    }

    /** Returns the board, which must have the given size if there is one, or throws its fault. */
    Board board(@Nullable Size size) {
        if (cells.isEmpty()) {
            throw new Fault("the board is empty: write it like 1 2 3/4 5 6/7 8 0");
        }
        Grid grid = (hasGap() || (rows.size() == 1 && fits(count(), size))) ? this : withEmptyCell();
        int[] tiles = grid.tiles();
        Size shape = rows.size() == 1 ? sizeOfList(tiles.length, size) : grid.sizeOfRows();
        if (size != null && !size.equals(shape)) {
            throw new Fault("the board is " + shape + " where " + size + " is expected");
        }
        try {
            return Board.of(shape, tiles);
        } catch (IllegalArgumentException e) {
            throw new Fault(String.valueOf(e.getMessage()));
        }
    }

    private int[] tiles() {
        BitSet words = new BitSet();
        boolean hasTwoDigits = false;
        for (Cell cell : cells) {
            words.set(cell.isNumber() && cell.tile() <= 0 ? cell.tile() + 1 : 2);
            hasTwoDigits |= cell.isNumber() && cell.tile() > 9;
        }
        // Beside -1 for the gap, 0 is a tile: they are numbered from 0.
        int shift = (words.get(0) && words.get(1)) ? 1 : 0;
        int highestAsGap = hasGap() ? UNKNOWN : count();
        int[] tiles = new int[count()];
        int next = 0;
        for (int index = 0; index < rows.size(); index++) {
            for (Cell cell : rows.get(index).cells()) {
                boolean isLetter = cell.tile() > 0 && !cell.isNumber();
                if (cell.tile() == Cell.NO_TILE && Typography.depthChange(cell.word()) > 0) {
                    throw new Fault(Fault.NEVER_CLOSED + ", in " + Fault.quote(cell.word()));
                } else if (cell.tile() == Cell.NO_TILE || (isLetter && (hasTwoDigits || cell.tile() > count()))) {
                    throw new Fault(Fault.quote(cell.word()) + (rows.size() > 1 ? " in row " + (index + 1) : "")
                            + " is not a tile number");
                }
                tiles[next++] = (cell.tile() == -1 || cell.tile() == highestAsGap) ? 0 : cell.tile() + shift;
            }
        }
        return tiles;
    }

    private static Size sizeOfList(int count, @Nullable Size size) {
        if (size == null && !fits(count, null)) {
            throw new Fault("there " + (count == 1 ? "is 1 number" : "are " + count + " numbers")
                    + " in one row, which is no square board: put / between the rows, or give the size (--size WxH)");
        }
        return size == null ? size((int) Math.sqrt(count), (int) Math.sqrt(count)) : size;
    }

    private Size sizeOfRows() {
        // The mean length, so that the odd row gets the blame.
        int width = Math.round((float) count() / rows.size());
        for (int row = 0; row < rows.size(); row++) {
            int count = rows.get(row).count();
            if (count != width) {
                throw new Fault("row " + (row + 1) + " is " + (count < width ? "short" : "long") + ": it has " + count
                        + (count == 1 ? " number" : " numbers") + " where " + width + (width == 1 ? " is" : " are")
                        + " expected"
                        + ((count == width - 1 && !hasGap()) ? ". Where is the gap? Write it as 0" : ""));
            }
        }
        return size(width, rows.size());
    }

    /** Writes in a gap that was written as nothing, if separators or alignment show exactly one place for it. */
    private Grid withEmptyCell() {
        int shortest = 0;
        Row full = rows.get(0);
        for (int index = 0; index < rows.size(); index++) {
            shortest = rows.get(index).count() < rows.get(shortest).count() ? index : shortest;
            full = rows.get(index).count() > full.count() ? rows.get(index) : full;
        }
        Row row = rows.get(shortest);
        int place = (rows.size() == 1 || row.count() == full.count() - 1) ? emptyPlace(row, full) : UNKNOWN;
        if (place == UNKNOWN) {
            return this;
        }
        List<Row> filled = new ArrayList<>(rows);
        filled.set(shortest, Row.of(new ArrayList<>(row.cells())));
        filled.get(shortest).cells().add(place, Cell.of("0", 0));
        return new Grid(filled, Row.cellsOf(filled));
    }

    private int emptyPlace(Row row, Row full) {
        List<Integer> inner = new ArrayList<>(row.holes());
        inner.removeAll(List.of(0, row.count()));
        if (!inner.isEmpty() || rows.size() == 1) {
            List<Integer> holes = inner.isEmpty() ? row.holes() : inner;
            return holes.size() == 1 ? holes.get(0) : UNKNOWN;
        } else if (full.separator() == ' ') {
            return placeByAlignment(row, full);
        } else if (row.holesAt(0) > full.holesAt(0)) {
            return 0;
        }
        // Editors trim a tab from the end of a line.
        boolean isTrimmed = full.separator() == '\t' && row.holesAt(0) == full.holesAt(0);
        return (isTrimmed || row.holesAt(row.count()) > full.holesAt(full.count())) ? row.count() : UNKNOWN;
    }

    /** Finds the column of a full row under which a short row has only spaces, and all its words in line. */
    private static int placeByAlignment(Row row, Row full) {
        int place = 0;
        while (place < row.count()
                && row.cell(place).start() <= full.cell(place).end()) {
            place++;
        }
        for (int index = 0; index < row.count(); index++) {
            Cell cell = row.cell(index);
            Cell above = full.cell(index < place ? index : index + 1);
            if ((cell.start() != above.start() && cell.end() != above.end())
                    || (index < place && cell.end() >= full.cell(place).start())) {
                return UNKNOWN;
            }
        }
        // A row that merely stops early may as well have lost a number from its middle.
        return (place < row.count() || row.end() > full.cell(place).start()) ? place : UNKNOWN;
    }
}
