package org.slidingpuzzle.core.text;

import java.util.ArrayList;
import java.util.List;

/**
 * The words of one row, and where it has empty cells. An empty cell is the gap only if nothing else is, as
 * spreadsheets pad rows and people leave a separator at the end.
 *
 * @param cells the words
 * @param holes for each empty cell, the number of words before it
 * @param separator what separates the cells, or a space if only spaces do
 * @param end where the row ends in its line
 */
record Row(List<Cell> cells, List<Integer> holes, char separator, int end) {
    /** Digits and letters name 35 tiles, which with the gap is 6x6. */
    private static final int MOST_CHARACTER_CELLS = Character.MAX_RADIX;

    static Row of(List<Cell> cells) {
        return new Row(cells, List.of(), ' ', 0);
    }

    int count() {
        return cells.size();
    }

    Cell cell(int index) {
        return cells.get(index);
    }

    int holesAt(int place) {
        int count = 0;
        for (int hole : holes) {
            count += hole == place ? 1 : 0;
        }
        return count;
    }

    /** Returns the reading at one character a tile, with a row for each word; empty if the words do not allow it. */
    List<Row> byCharacter() {
        List<Row> rows = new ArrayList<>();
        int width = cells.isEmpty() ? 0 : cell(0).word().length();
        if (width < 2 || width * count() > MOST_CHARACTER_CELLS) {
            return rows;
        }
        for (Cell cell : cells) {
            if (cell.word().length() != width) {
                return List.of();
            }
            List<Cell> row = new ArrayList<>();
            for (int i = 0; i < width; i++) {
                String word = cell.word().substring(i, i + 1);
                // Where there are tiles enough to reach it, x is one of them.
                int value = Character.digit(word.charAt(0), Character.MAX_RADIX);
                boolean isTile = word.equalsIgnoreCase("x") && value < width * count();
                row.add(isTile ? new Cell(word, i, value) : Cell.of(word, i));
            }
            rows.add(of(row));
        }
        return rows;
    }
}
