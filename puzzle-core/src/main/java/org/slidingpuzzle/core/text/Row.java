package org.slidingpuzzle.core.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The cells of one row. An empty field is no cell: spreadsheets pad rows, and people leave a separator at the end.
 *
 * @param cells the words
 * @param separator what separates them, or a space if only spaces do
 * @param end where the row ends, in the measure of its cells
 */
record Row(List<Cell> cells, char separator, int end) {
    /** From the widest scope to the narrowest. */
    private static final String SEPARATORS = "\n/;|\t,";

    private static final Pattern HYPHENATED = Pattern.compile("\\s*+(?=.*\\w-\\w)(?:\\w{0,4}+[-/;\n])++\\w{0,4}+\\s*+");

    static Row of(List<Cell> cells) {
        return new Row(cells, ' ', 0);
    }

    /** Cuts a text into rows and cells. A separator divides rows if it has several words between, and else cells. */
    static List<Row> split(String text) {
        return split((text.contains("-") && HYPHENATED.matcher(text).matches()) ? text.replace('-', ',') : text, 0);
    }

    private static List<Row> split(String text, int rank) {
        if (rank == SEPARATORS.length()) {
            return words(text);
        }
        char separator = SEPARATORS.charAt(rank);
        if (text.indexOf(separator) < 0) {
            return split(text, rank + 1);
        }
        String[] fields = text.split("\\" + separator, -1);
        List<Row> rows = new ArrayList<>();
        List<Cell> cells = new ArrayList<>();
        boolean areAlike = true;
        for (int field = 0; field < fields.length; field++) {
            for (Row row : split(fields[field], rank + 1)) {
                rows.add(row);
                areAlike &= row.count() == rows.get(0).count();
                for (Cell cell : row.cells) {
                    cells.add(new Cell(cell.word(), cell.tile(), field, field));
                }
            }
        }
        boolean dividesRows = cells.size() > rows.size() && (areAlike || rank <= SEPARATORS.indexOf(';'));
        return (dividesRows || cells.isEmpty()) ? rows : List.of(new Row(cells, separator, fields.length));
    }

    private static List<Row> words(String text) {
        List<Cell> words = new ArrayList<>();
        int start = 0;
        for (int index = 0; index <= text.length(); index++) {
            char c = index < text.length() ? text.charAt(index) : ' ';
            if (c == ' ' || c == '"' || c == '\'' || c == '`') {
                if (index > start) {
                    words.add(Cell.of(text.substring(start, index), start));
                }
                start = index + 1;
            }
        }
        return words.isEmpty() ? List.of() : List.of(new Row(words, ' ', text.length()));
    }

    /** Joins rows into one. */
    static Row flat(List<Row> rows) {
        if (rows.size() == 1) {
            return rows.get(0);
        }
        List<Cell> cells = new ArrayList<>();
        rows.forEach(row -> cells.addAll(row.cells));
        return of(cells);
    }

    int count() {
        return cells.size();
    }

    Cell cell(int index) {
        return cells.get(index);
    }

    /** Returns a row for each word of this one, at one character a tile, for a board of so many cells. */
    List<Row> byCharacter(int cellsInBoard) {
        List<Row> rows = new ArrayList<>();
        for (Cell word : cells) {
            List<Cell> row = new ArrayList<>();
            for (char c : word.word().toCharArray()) {
                // Where there are tiles enough to reach it, x is one of them.
                int tile = Character.digit(c, Character.MAX_RADIX);
                row.add((tile > 0 && tile < cellsInBoard) ? new Cell("" + c, tile, 0, 0) : Cell.of("" + c, 0));
            }
            rows.add(of(row));
        }
        return rows;
    }

    /** Returns the rows of {@code 7245_6831} or {@code 724 5_6 831}, or else this row, as for {@code 01 02} or a phrase. */
    List<Row> spelt() {
        int length = cell(0).word().length();
        int count = length * count();
        if (length < 2
                || count < 4
                || count > Character.MAX_RADIX
                || cells.stream().anyMatch(cell -> cell.word().length() != length)) {
            return List.of(this);
        }
        int[] different = cells.stream()
                .flatMapToInt(cell -> cell.word().chars())
                .distinct()
                .toArray();
        boolean hasDigits = Arrays.stream(different).filter(Character::isDigit).count() > 1;
        return (hasDigits && (count() == 1 || different.length >= count - count / 8))
                ? byCharacter(count)
                : List.of(this);
    }

    boolean hasGap() {
        for (Cell cell : cells) {
            if (cell.isGap()) {
                return true;
            }
        }
        return false;
    }

    /** Returns before which cell this row has an empty place that a full row fills, or -1 if that is not certain. */
    int emptyPlace(Row full) {
        int place = 0;
        while (place < count() && cell(place).start() <= full.cell(place).end()) {
            place++;
        }
        for (int index = 0; index < count(); index++) {
            Cell own = cell(index);
            Cell other = full.cell(index < place ? index : index + 1);
            if (own.start() != other.start() && own.end() != other.end()) {
                return -1;
            }
        }
        // A row that merely stops early may as well have lost a number from its middle. But editors trim a last tab.
        boolean reaches = full.separator == ' ' ? end > full.cell(place).start() : separator != ' ' && end >= full.end;
        return (place < count() || reaches || full.separator == '\t') ? place : -1;
    }

    /** Returns before which cell a flat list has its one empty field, or -1. */
    int emptyPlace() {
        int first = cell(0).start();
        int last = cell(count() - 1).start();
        int inner = last - first + 1 - count();
        int place = 0;
        while (place < count() && cell(place).start() == place + (inner > 0 ? first : 0)) {
            place++;
        }
        return (separator != ' ' && (inner == 1 || end == count() + 1)) ? place : -1;
    }
}
