package org.slidingpuzzle.core.text;

import java.util.ArrayList;
import java.util.List;
import org.slidingpuzzle.core.Size;

/** Cuts a line into rows and cells. A separator divides rows if it has several words between, and otherwise cells. */
final class Splitter {
    static final int MOST_CELLS = Size.MAX_SIDE * Size.MAX_SIDE;

    /** From the widest scope to the narrowest. */
    private static final String SEPARATORS = "/;|\t,";

    /** Allows for an index, a length and padding around the largest board. */
    private static final int MOST_PARTS = 2 * MOST_CELLS;

    private Splitter() {}

    static List<Row> rows(String line) {
        return rows(line, 0, line.length());
    }

    /** Returns the words of a line, whatever separates them. */
    static List<Cell> words(String line) {
        return words(line, 0, line.length());
    }

    static Fault tooMany() {
        return new Fault("there are more than " + MOST_CELLS + " numbers, the most a board holds");
    }

    private static List<Row> rows(String line, int from, int to) {
        for (int rank = 0; rank < SEPARATORS.length(); rank++) {
            if (find(line, SEPARATORS.charAt(rank), from, to) < to) {
                return rows(line, from, to, SEPARATORS.charAt(rank));
            }
        }
        List<Cell> words = words(line, from, to);
        return words.isEmpty() ? List.of() : List.of(new Row(words, List.of(), ' ', to));
    }

    private static List<Row> rows(String line, int from, int to, char separator) {
        List<Row> parts = new ArrayList<>();
        List<Cell> cells = new ArrayList<>();
        List<Integer> holes = new ArrayList<>();
        int start = from;
        while (start <= to) {
            int end = find(line, separator, start, to);
            List<Row> inner = rows(line, start, end);
            if (inner.isEmpty()) {
                holes.add(cells.size());
            }
            for (Row row : inner) {
                parts.add(row);
                cells.addAll(row.cells());
            }
            if (cells.size() + holes.size() > MOST_PARTS) {
                throw tooMany();
            }
            start = end + 1;
        }
        boolean dividesRows = cells.size() > parts.size() && (separator == '/' || separator == ';' || areAlike(parts));
        return (dividesRows || cells.isEmpty()) ? parts : List.of(new Row(cells, holes, separator, to));
    }

    private static boolean areAlike(List<Row> rows) {
        for (Row row : rows) {
            if (row.count() != rows.get(0).count()) {
                return false;
            }
        }
        return true;
    }

    private static int find(String line, char c, int from, int to) {
        int index = from;
        while (index < to && line.charAt(index) != c) {
            index++;
        }
        return index;
    }

    private static List<Cell> words(String line, int from, int to) {
        List<Cell> words = new ArrayList<>();
        int start = from;
        for (int index = from; index <= to; index++) {
            if (index == to || endsWord(line.charAt(index))) {
                if (index > start) {
                    words.add(Cell.of(line.substring(start, index), start));
                }
                if (words.size() > MOST_PARTS) {
                    throw tooMany();
                }
                start = index + 1;
            }
        }
        return words;
    }

    static boolean endsWord(char c) {
        return !Cell.isDigit(c) && (c == ' ' || isQuote(c) || SEPARATORS.indexOf(c) >= 0);
    }

    static boolean isQuote(char c) {
        return c == '"' || c == '\'' || c == '`';
    }
}
