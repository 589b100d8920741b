package org.slidingpuzzle.core.text;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Size;

/** Makes a board of rows that are known to belong together. One row alone is a flat list. */
final class Grid {
    private Grid() {}

    /** Returns the board, or null if the rows are none. */
    static @Nullable Board find(List<Row> rows, @Nullable Size expected) {
        try {
            return read(rows, expected);
        } catch (Fault e) {
            return null;
        }
    }

    /** Returns the board, or throws the fault of the likeliest reading. */
    static Board read(List<Row> rows, @Nullable Size expected) {
        List<Row> spelt = byCharacter(rows);
        if (!spelt.isEmpty()) {
            try {
                return readWords(spelt, expected);
            } catch (Fault e) {
                // Words of two digits are more likely tiles than rows.
                if (spelt.get(0).count() > 2 && !rows.get(0).cell(0).isWord()) {
                    throw e;
                }
            }
        }
        List<Row> filled = EmptyCell.fill(rows);
        if (rows.size() == 1 && fits(rows.get(0).count(), expected)) {
            return readWords(rows, expected);
        }
        return readWords(filled, expected);
    }

    /** Returns the reading at one character a tile, or an empty list if there is none. */
    static List<Row> byCharacter(List<Row> rows) {
        List<Row> spelt = new ArrayList<>();
        for (Row row : rows) {
            List<Row> more = (rows.size() == 1 || row.count() == 1) ? row.byCharacter() : List.of();
            if (more.isEmpty()) {
                return more;
            }
            spelt.addAll(more);
        }
        return spelt;
    }

    /** Tells whether a flat list of so many cells has a shape. */
    static boolean fits(int count, @Nullable Size expected) {
        int side = (int) Math.sqrt(count);
        return expected == null ? (side >= Size.MIN_SIDE && side * side == count) : count == expected.cells();
    }

    private static Board readWords(List<Row> rows, @Nullable Size expected) {
        int count = 0;
        for (Row row : rows) {
            count += row.count();
        }
        if (count > Splitter.MOST_CELLS) {
            throw Splitter.tooMany();
        }
        int[] tiles = tiles(rows, count);
        Size size = rows.size() == 1 ? sizeOfList(count, expected) : sizeOfRows(rows, expected);
        try {
            return Board.of(size, tiles);
        } catch (IllegalArgumentException e) {
            throw new Fault(String.valueOf(e.getMessage()));
        }
    }

    private static int[] tiles(List<Row> rows, int count) {
        int[] tiles = new int[count];
        int next = 0;
        boolean hasGap = false;
        boolean hasTwoDigits = false;
        for (Row row : rows) {
            for (Cell cell : row.cells()) {
                hasGap |= cell.tile() == 0;
                hasTwoDigits |= cell.isNumber() && cell.tile() > 9;
            }
        }
        for (int index = 0; index < rows.size(); index++) {
            for (Cell cell : rows.get(index).cells()) {
                if (cell.tile() == Cell.NO_TILE || (cell.isLetter() && (hasTwoDigits || cell.tile() > count))) {
                    throw new Fault(Fault.quote(cell.word()) + (rows.size() > 1 ? " in row " + (index + 1) : "")
                            + " is not a tile number");
                }
                tiles[next++] = (!hasGap && cell.tile() == count) ? 0 : cell.tile();
            }
        }
        return tiles;
    }

    private static Size sizeOfList(int count, @Nullable Size expected) {
        if (expected != null) {
            return expected;
        }
        if (!fits(count, null)) {
            throw new Fault("there " + (count == 1 ? "is 1 number" : "are " + count + " numbers")
                    + " in one row, which is no square board: put / between the rows, or give the size"
                    + " (--size WxH)");
        }
        int side = (int) Math.sqrt(count);
        return new Size(side, side);
    }

    static Size size(int width, int height) {
        try {
            return new Size(width, height);
        } catch (IllegalArgumentException e) {
            throw new Fault(String.valueOf(e.getMessage()));
        }
    }

    private static Size sizeOfRows(List<Row> rows, @Nullable Size expected) {
        int width = likeliestWidth(rows);
        for (int row = 0; row < rows.size(); row++) {
            int count = rows.get(row).count();
            if (count != width) {
                throw new Fault("row " + (row + 1) + " is " + (count < width ? "short" : "long") + ": it has " + count
                        + (count == 1 ? " number" : " numbers") + " where " + width + (width == 1 ? " is" : " are")
                        + " expected");
            }
        }
        Size size = size(width, rows.size());
        if (expected != null && !size.equals(expected)) {
            throw new Fault("the board is " + size + " where " + expected + " is expected");
        }
        return size;
    }

    /** The commonest row length, so that the odd row gets the blame. On a tie, the one that fits the highest tile. */
    private static int likeliestWidth(List<Row> rows) {
        int longest = 0;
        int highest = 0;
        for (Row row : rows) {
            longest = Math.max(longest, row.count());
            for (Cell cell : row.cells()) {
                highest = Math.max(highest, cell.tile());
            }
        }
        int[] votes = new int[longest + 1];
        for (Row row : rows) {
            votes[row.count()] += row.count() * rows.size() == highest + 1 ? 3 : 2;
        }
        int width = rows.get(0).count();
        for (Row row : rows) {
            width = votes[row.count()] > votes[width] ? row.count() : width;
        }
        return width;
    }
}
