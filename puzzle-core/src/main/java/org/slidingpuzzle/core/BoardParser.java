package org.slidingpuzzle.core;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** Reads the text of one board. */
final class BoardParser {
    private static final String ROW_ENDS = "/;\r\n";
    private static final String TILE_SEPARATORS = " \t,\u00a0";
    private static final int MOST_CELLS = Size.MAX_SIDE * Size.MAX_SIDE;
    private static final int MOST_DIGITS = 9;

    private BoardParser() {}

    static Board parse(String text, @Nullable Size expected) {
        List<int[]> rows = readRows(text);
        if (rows.isEmpty()) {
            throw new NotationException("the board is empty: write it like 1 2 3/4 5 6/7 8 0");
        }
        Size size = rows.size() == 1 ? sizeOfList(rows.get(0).length, expected) : sizeOfRows(rows, expected);
        int[] tiles = new int[rows.size() * rows.get(0).length];
        for (int row = 0; row < rows.size(); row++) {
            int[] line = rows.get(row);
            System.arraycopy(line, 0, tiles, row * line.length, line.length);
        }
        TileCheck.findFault(size, tiles).ifPresent(fault -> {
            throw new NotationException(fault);
        });
        return new Board(size, tiles);
    }

    private static List<int[]> readRows(String text) {
        List<int[]> rows = new ArrayList<>();
        int cells = 0;
        for (StringTokenizer lines = new StringTokenizer(text, ROW_ENDS); lines.hasMoreTokens(); ) {
            StringTokenizer words = new StringTokenizer(lines.nextToken(), TILE_SEPARATORS);
            int count = words.countTokens();
            cells += count;
            if (cells > MOST_CELLS) {
                throw new NotationException("there are more than " + MOST_CELLS + " numbers, the most a board holds");
            }
            int[] row = new int[count];
            for (int i = 0; i < count; i++) {
                row[i] = readTile(words.nextToken(), rows.size() + 1);
            }
            if (count > 0) {
                rows.add(row);
            }
        }
        return rows;
    }

    private static int readTile(String word, int rowNumber) {
        if (word.equals(".") || word.equals("_")) {
            return 0;
        }
        boolean isNumber = word.length() <= MOST_DIGITS;
        for (int i = 0; isNumber && i < word.length(); i++) {
            isNumber = word.charAt(i) >= '0' && word.charAt(i) <= '9';
        }
        if (!isNumber) {
            throw new NotationException(
                    NotationException.quote(word) + " in row " + rowNumber + " is not a tile number");
        }
        return Integer.parseInt(word);
    }

    private static Size sizeOfList(int count, @Nullable Size expected) {
        if (expected != null) {
            return expected;
        }
        int side = (int) Math.sqrt(count);
        if (side < Size.MIN_SIDE || side * side != count) {
            throw new NotationException("there " + TileCheck.numbers(count)
                    + " in one row, which is no square board: put / between the rows, or give the size");
        }
        return new Size(side, side);
    }

    private static Size sizeOfRows(List<int[]> rows, @Nullable Size expected) {
        int width = expected == null ? likeliestWidth(rows) : expected.width();
        for (int row = 0; row < rows.size(); row++) {
            int count = rows.get(row).length;
            if (count != width) {
                throw new NotationException("row " + (row + 1) + " is " + (count < width ? "short" : "long")
                        + ": it has " + count + (count == 1 ? " number" : " numbers") + " where " + width
                        + (width == 1 ? " is" : " are") + " expected");
            }
        }
        Size size = Size.read(width, rows.size());
        if (expected != null && !size.equals(expected)) {
            throw new NotationException("the board is " + size + " where " + expected + " is expected");
        }
        return size;
    }

    /** The commonest row length, so that the odd row gets the blame. On a tie, the one that fits the highest tile. */
    private static int likeliestWidth(List<int[]> rows) {
        int longest = 0;
        int highest = 0;
        for (int[] row : rows) {
            longest = Math.max(longest, row.length);
            for (int tile : row) {
                highest = Math.max(highest, tile);
            }
        }
        int[] votes = new int[longest + 1];
        for (int[] row : rows) {
            votes[row.length] += row.length * rows.size() == highest + 1 ? 3 : 2;
        }
        int width = rows.get(0).length;
        for (int[] row : rows) {
            width = votes[row.length] > votes[width] ? row.length : width;
        }
        return width;
    }
}
