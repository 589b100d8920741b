package org.slidingpuzzle.core.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Size;

/** Finds the board in a table that has it in one column: by the header, or as the one field that is a board. */
final class Columns {
    private static final char[] DELIMITERS = {'\t', ';', ',', '|'};
    private static final List<String> BOARD_NAMES =
            List.of("board", "start", "initial", "scramble", "tiles", "state", "puzzle", "instance", "position");
    private static final int MOST_COLUMNS = 64;

    /** A shorter field that is a board, such as 3021, is more likely a figure. */
    private static final int SHORTEST_BOARD = 7;

    private final @Nullable Size expected;
    private String header = "";
    private char delimiter;
    private int width;
    private int boardColumn = -1;
    private int goalColumn = -1;

    /** The board and the goal of one line, as text. The goal may be empty. */
    record Fields(String board, String goal) {}

    Columns(@Nullable Size expected) {
        this.expected = expected;
    }

    void noteHeader(String line) {
        header = line;
        boardColumn = -1;
    }

    /** Returns the fields of a line, or null if it is no row of such a table. */
    @Nullable
    Fields find(String line) {
        if (line.stripLeading().startsWith("{")) {
            return null;
        }
        if (boardColumn >= 0) {
            List<String> fields = split(line, delimiter);
            if (fields.size() == width && !line.equals(header)) {
                return pick(fields);
            }
        }
        for (char candidate : DELIMITERS) {
            List<String> fields = line.indexOf(candidate) < 0 ? List.of() : split(line, candidate);
            if (fields.size() > 1 && learn(fields, candidate)) {
                return pick(fields);
            }
        }
        return null;
    }

    private Fields pick(List<String> fields) {
        return new Fields(fields.get(boardColumn), goalColumn < 0 ? "" : fields.get(goalColumn));
    }

    private boolean learn(List<String> fields, char candidate) {
        List<String> names = split(header.toLowerCase(Locale.ROOT), candidate);
        int goal = -1;
        List<Integer> boards = new ArrayList<>();
        int lists = 0;
        for (int column = 0; column < fields.size(); column++) {
            if (names.size() == fields.size() && Prefixes.saysGoal(names.get(column))) {
                goal = column;
            } else if (isBoard(fields.get(column))) {
                boards.add(column);
            } else if (isList(fields.get(column))) {
                lists++;
            }
        }
        int named = names.size() == fields.size() ? named(names, fields, goal) : -1;
        // Beside other lists of numbers, a field that is a board may be just the first row of one.
        if (named < 0 && (boards.isEmpty() || lists > 0)) {
            return false;
        }
        if (named < 0 && boards.size() > 1) {
            throw new Fault("columns " + (boards.get(0) + 1) + " and " + (boards.get(1) + 1)
                    + " both hold a board: head one 'board', and the other 'goal' if it is that");
        }
        delimiter = candidate;
        width = fields.size();
        boardColumn = named < 0 ? boards.get(0) : named;
        goalColumn = goal;
        return true;
    }

    private int named(List<String> names, List<String> fields, int goal) {
        long headed = names.stream().filter(name -> !name.isBlank()).count();
        for (String wanted : BOARD_NAMES) {
            for (int column = 0; headed > 1 && column < names.size(); column++) {
                String field = fields.get(column);
                if (column != goal && names.get(column).contains(wanted) && (isBoard(field) || isList(field))) {
                    return column;
                }
            }
        }
        return -1;
    }

    private static boolean isList(String field) {
        int numbers = 0;
        for (Cell cell : Splitter.words(Brackets.asSpaces(field))) {
            numbers += cell.isNumber() ? 1 : 0;
        }
        return numbers > 1;
    }

    private boolean isBoard(String field) {
        if (field.strip().length() < SHORTEST_BOARD) {
            return false;
        }
        List<Row> rows = Splitter.rows(
                field.replaceAll("[\\])}]\\s*+,?\\s*+[\\[({]", "/").replaceAll("[\\[\\](){}]", " "));
        return !rows.isEmpty() && Grid.find(rows, expected) != null;
    }

    /** Cuts at each delimiter outside quotes and brackets. A line with too many fields for a table gives none. */
    private static List<String> split(String line, char delimiter) {
        List<String> fields = new ArrayList<>();
        StringBuilder field = new StringBuilder();
        boolean quoted = false;
        int depth = 0;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            quoted ^= c == '"';
            depth += quoted ? 0 : Brackets.depthChange(c);
            if (c == delimiter && !quoted && depth == 0) {
                fields.add(field.toString());
                field.setLength(0);
            } else if (c != '"') {
                field.append(c);
            }
            if (fields.size() > MOST_COLUMNS || depth < 0) {
                return List.of();
            }
        }
        fields.add(field.toString());
        return fields;
    }
}
