package org.slidingpuzzle.core.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.slidingpuzzle.core.Size;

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
    static final int MOST_CELLS = Size.MAX_SIDE * Size.MAX_SIDE;

    /** From the widest scope to the narrowest. */
    private static final String SEPARATORS = "\n/;|\t,";

    static Row of(List<Cell> cells) {
        return new Row(cells, List.of(), ' ', 0);
    }

    /** Cuts a text into rows and cells. A separator divides rows if it has several words between, and else cells. */
    static List<Row> split(String text) {
        boolean isHyphenated =
                text.indexOf('-') != text.lastIndexOf('-') && text.strip().matches("(?:\\w{0,4}+[-/;\n])++\\w{0,4}+");
        String line = isHyphenated ? text.replace('-', ',') : text;
        return split(line, 0, line.length(), 0);
    }

    private static List<Row> split(String text, int from, int to, int rank) {
        if (rank == SEPARATORS.length()) {
            List<Cell> words = words(text, from, to);
            return words.isEmpty() ? List.of() : List.of(new Row(words, List.of(), ' ', to));
        }
        char separator = SEPARATORS.charAt(rank);
        if (find(text, separator, from, to) == to) {
            return split(text, from, to, rank + 1);
        }
        List<Row> parts = new ArrayList<>();
        List<Cell> cells = new ArrayList<>();
        List<Integer> holes = new ArrayList<>();
        boolean areAlike = true;
        for (int start = from; start <= to; start = find(text, separator, start, to) + 1) {
            int end = find(text, separator, start, to);
            // Each line is a text of its own, so that the places of words in different lines can be compared.
            List<Row> inner = separator == '\n'
                    ? split(text.substring(start, end), 0, end - start, 1)
                    : split(text, start, end, rank + 1);
            if (inner.isEmpty() && separator != '\n') {
                holes.add(cells.size());
            }
            for (Row row : inner) {
                parts.add(row);
                cells.addAll(row.cells);
                areAlike &= row.count() == parts.get(0).count();
            }
            requireFew(cells.size() + holes.size());
        }
        boolean dividesRows = cells.size() > parts.size() && (areAlike || rank <= SEPARATORS.indexOf(';'));
        return (dividesRows || cells.isEmpty()) ? parts : List.of(new Row(cells, holes, separator, to));
    }

    private static int find(String text, char c, int from, int to) {
        int index = from;
        while (index < to && text.charAt(index) != c) {
            index++;
        }
        return index;
    }

    private static List<Cell> words(String text, int from, int to) {
        List<Cell> words = new ArrayList<>();
        int start = from;
        for (int index = from; index <= to; index++) {
            if (index == to || " \"'`".indexOf(text.charAt(index)) >= 0) {
                if (index > start) {
                    words.add(Cell.of(text.substring(start, index), start));
                    requireFew(words.size());
                }
                start = index + 1;
            }
        }
        return words;
    }

    /** Allows for an index, a length and padding around the largest board. */
    private static void requireFew(int count) {
        if (count > 2 * MOST_CELLS) {
            throw new Fault("there are more than " + MOST_CELLS + " numbers, the most a board holds");
        }
    }

    static List<Cell> cellsOf(List<Row> rows) {
        List<Cell> cells = new ArrayList<>();
        for (Row row : rows) {
            cells.addAll(row.cells);
        }
        return cells;
    }

    int count() {
        return cells.size();
    }

    Cell cell(int index) {
        return cells.get(index);
    }

    int holesAt(int place) {
        return Collections.frequency(holes, place);
    }

    /** Tells whether a line is mostly words. A date or a size may follow a word. */
    static boolean isProse(String line) {
        if (line.length() > 2000 || line.chars().noneMatch(Character::isLetter)) {
            return false;
        }
        List<Cell> cells = cellsOf(split(line.replaceAll("[\\[\\](){}]", " ")));
        long words = cells.stream().filter(Cell::isWord).count();
        long others = cells.stream()
                .filter(cell -> !cell.isWord() && !Typography.isDrawing(cell.word()))
                .count();
        return words > 0 && others <= words + (cells.get(0).isWord() ? 2 : 0);
    }
}
