package org.slidingpuzzle.core.text;

import java.util.ArrayList;
import java.util.List;

/**
 * Reads JSON, and arrays as programming languages print them, over any number of lines. Each innermost list becomes a
 * row as soon as it closes, so an array of a million boards streams like a million lines.
 */
final class Brackets {
    static final int DEEPEST = 16;

    private static final String OPENERS = "[({";
    private static final String CLOSERS = "])}";

    /** Text this long is no title, and may have more words than one board has. */
    private static final int LONGEST_PROSE = 2000;

    private final Members members;

    /** The text of the innermost list so far. */
    private final StringBuilder list = new StringBuilder();

    private int depth;
    private boolean isInnermost;
    private long listLine;
    private long openedLine;

    Brackets(Pieces pieces) {
        members = new Members(pieces);
    }

    static int depthChange(char c) {
        return OPENERS.indexOf(c) >= 0 ? 1 : CLOSERS.indexOf(c) >= 0 ? -1 : 0;
    }

    static boolean isLong(String text) {
        return text.length() > LONGEST_PROSE;
    }

    static String asSpaces(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            characters[i] = depthChange(characters[i]) == 0 ? characters[i] : ' ';
        }
        return new String(characters);
    }

    /** Tells whether a line of mostly words is nevertheless the start of data. */
    static boolean begins(String line) {
        String text = line.strip();
        return !text.isEmpty()
                && (text.startsWith("{")
                        || text.startsWith("[{")
                        || depthChange(text.charAt(text.length() - 1)) > 0
                        || text.contains("[[")
                        || text.matches(".*[\\[({][\\s\"']*+\\w{1,4}+[\\s\"']*+,[\\s\"']*+\\d.*"));
    }

    /** Tells whether a line's numbers are in its brackets, as against a board with a remark after it. */
    static boolean holdsTheNumbers(String line) {
        int level = 0;
        int inside = 0;
        int outside = 0;
        boolean any = false;
        for (int i = 0; i < line.length(); i++) {
            int change = depthChange(line.charAt(i));
            any |= change != 0;
            level = Math.max(0, level + change);
            if (Cell.isDigit(line.charAt(i))) {
                inside += level > 0 ? 1 : 0;
                outside += level > 0 ? 0 : 1;
            }
        }
        return any && (inside >= outside || level > 0);
    }

    boolean isOpen() {
        return depth > 0;
    }

    /** Tells whether a line belongs to the open bracket. If it starts a board of its own, that one was left open. */
    boolean goesOnIn(String line) {
        String text = line.strip();
        boolean hasCells = isInnermost && !list.toString().isBlank() && !members.isInObject();
        boolean startsAfresh =
                text.startsWith("[[") ? (hasCells || members.hasRowsAt(depth)) : (hasCells && text.startsWith("["));
        boolean isPlainBoard = text.indexOf('/') > 0 && text.indexOf('"') < 0 && text.indexOf('\'') < 0;
        if (startsAfresh || isPlainBoard) {
            finish();
        }
        return isOpen();
    }

    /** Reports a bracket that is still open. */
    void finish() {
        if (isOpen()) {
            String text = list.toString();
            abandon();
            members.add(Piece.fault(openedLine, text, "a bracket is never closed"), 0);
        }
    }

    void abandon() {
        depth = 0;
        list.setLength(0);
        members.abandon();
    }

    void scan(String text, long line) {
        String rest = isOpen() ? Prefixes.withoutDecoration(text) : text;
        int index = 0;
        while (index < rest.length()) {
            char c = rest.charAt(index);
            int end = index + 1;
            if (depthChange(c) > 0) {
                open(line);
            } else if (depthChange(c) < 0) {
                close(line);
            } else if (isOpen() && Splitter.isQuote(c) && rest.indexOf(c, end) >= 0) {
                end = endOfString(rest, index);
                end = take(rest, rest.substring(index + 1, end - 1), end, true, line);
            } else if (isOpen() && !Splitter.endsWord(c)) {
                while (end < rest.length() && isInWord(rest.charAt(end))) {
                    end++;
                }
                end = take(rest, rest.substring(index, end), end, false, line);
            } else if (isOpen()) {
                append(String.valueOf(c));
            }
            index = end;
        }
        if (isOpen()) {
            append(" \n");
        }
    }

    private static boolean isInWord(char c) {
        return !Splitter.endsWord(c) && depthChange(c) == 0 && c != ':' && c != '=';
    }

    private static int endOfString(String text, int start) {
        int index = start + 1;
        while (index < text.length() - 1 && text.charAt(index) != text.charAt(start)) {
            index += text.charAt(index) == '\\' ? 2 : 1;
        }
        return Math.min(index + 1, text.length());
    }

    /** Takes a word or a string as a key, a value, a board or a cell. Returns where to go on. */
    private int take(String text, String word, int end, boolean isString, long line) {
        int next = end;
        while (next < text.length() && text.charAt(next) == ' ') {
            next++;
        }
        char after = next < text.length() ? text.charAt(next) : ' ';
        if (after == ':' || after == '=') {
            members.key(word, depth, line);
            return text.startsWith("=>", next) ? next + 2 : next + 1;
        }
        if (members.awaitsValue(depth)) {
            members.value(word, isString, depth, line);
        } else if (isString && members.takesString(word, depth, line)) {
            isInnermost = false;
        } else if (isString || depthChange(after) <= 0 || Cell.of(word, 0).isNumber()) {
            append(word);
        }
        return end;
    }

    private void append(String text) {
        if (isInnermost && !members.isInObject(depth) && list.append(text).length() > Lines.LONGEST) {
            throw Splitter.tooMany();
        }
    }

    private void open(long line) {
        openedLine = depth == 0 ? line : openedLine;
        if (++depth > DEEPEST) {
            throw new Fault("brackets are nested more than " + DEEPEST + " deep");
        }
        members.open(depth);
        list.setLength(0);
        listLine = line;
        isInnermost = true;
    }

    private void close(long line) {
        if (depth == 0) {
            return;
        }
        String text = list.toString().replaceFirst(",\\s*+$", "");
        List<Row> rows = isInnermost ? rows(text) : List.of();
        if (!rows.isEmpty() && (rows.size() > 1 || rows.get(0).count() > 1 || members.hasRowsAt(depth - 1))) {
            members.add(Piece.ofRows(listLine, text.replaceAll("\\s++", " "), rows), depth - 1);
        }
        members.close(depth--, line);
        list.setLength(0);
        isInnermost = false;
    }

    /** Lines within one list are its rows if they make a board that way, and otherwise only wrapping. */
    private static List<Row> rows(String text) {
        if (text.indexOf('\n') >= 0) {
            List<Row> rows = new ArrayList<>();
            int cells = 0;
            for (Row row : Splitter.rows(text.replace('\n', '/'))) {
                rows.add(row);
                cells += row.count();
            }
            if (rows.size() > 1 && !Grid.fits(cells, null) && Grid.find(rows, null) != null) {
                return rows;
            }
        }
        return Splitter.rows(text.replace('\n', ' '));
    }
}
