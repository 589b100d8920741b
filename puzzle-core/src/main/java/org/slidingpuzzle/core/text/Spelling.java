package org.slidingpuzzle.core.text;

import java.util.List;
import java.util.regex.Pattern;

/** Takes off the text of one board what stands around its cells: typography, brackets and a language's trimmings. */
final class Spelling {
    /** R's indices, NumPy's types, and a remark such as "(hard)" at the end of a line. */
    private static final Pattern TRIMMING = Pattern.compile("(?m)^\\h*+\\[\\d++,?](?=[^\\[\\]\n]++$)|\\[,\\d++]"
            + "|,\\s?dtype=[\\w.'<]++|\\b[A-Za-z][\\w.]{0,20}+\\((\\d++)\\)"
            + "|(?<=[\\d\\]_])\\h++\\((?=\\p{L}|\\d++(?:\\)| \\p{L}))[^()\n]*+\\)\\h*+$");

    /** What stands between two cells that are drawn as boxes, as in {@code [7][ ][5]}. */
    private static final Pattern BETWEEN_BOXES = Pattern.compile("](?<=\\[ {0,2}[\\w.*-]{0,4} {0,2}])\\h*+\\[");

    private static final Pattern BETWEEN_ROWS = Pattern.compile("[\\])}]{1,16}+[\\h,;]*+[\\[({]{1,16}+");

    /** The brackets at either end of a line, with any name before them, as in {@code array([}. */
    private static final Pattern ENDS = Pattern.compile(
            "(?m)^[\\h\"']*+(?:- |[A-Za-z][\\w. ]{0,40}+(?:\\[])*+\\h*+)?[\\[({][\\[({\\h]*+|[\\])}][\\])}\\h,;\"']{0,60}+$");

    private Spelling() {}

    /** Returns the text with only cells and separators left. A bracket in any other place stays, and spoils its cell. */
    static String bare(String written) {
        String text = Typography.plain(written).replace("\\n", "\n");
        if (brackets(text).isEmpty()) {
            return text;
        }
        text = TRIMMING.matcher(text).replaceAll("$1");
        text = BETWEEN_BOXES.matcher(text).replaceAll("|");
        text = BETWEEN_ROWS.matcher(text).replaceAll("/");
        return ENDS.matcher(text).replaceAll("");
    }

    static List<Row> rows(String written) {
        // Where each row has its own brackets, a line break inside them only wraps the row.
        boolean wrapsRows = written.contains("\n") && isOpen(written.substring(0, written.indexOf('\n')));
        List<Row> rows = Row.split(bare(wrapsRows ? written.replaceAll("\n(?!\\h*+[\\[({])", " ") : written));
        // One list may be wrapped too. If its length is no square, its lines are all that can show its shape.
        if (wrapsRows && rows.size() == 1 && !Grid.fits(rows.get(0).count(), null)) {
            List<Row> lines = Row.split(bare(written));
            return lines.stream().allMatch(line -> line.count() == lines.get(0).count()) ? lines : rows;
        }
        return rows;
    }

    /** Returns the brackets of a text, all as square ones. */
    static String brackets(String text) {
        StringBuilder brackets = new StringBuilder(0);
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '[' || c == '(' || c == '{') {
                brackets.append('[');
            } else if (c == ']' || c == ')' || c == '}') {
                brackets.append(']');
            }
        }
        return brackets.toString();
    }

    /** Tells whether a text ends inside a list of cells. */
    static boolean isOpen(String text) {
        return brackets(text).endsWith("[");
    }

    /** Tells whether a line is mostly words. A date or a size may follow a word. */
    static boolean isProse(String line) {
        if (line.length() > 2000 || Name.letters(line).isEmpty()) {
            return false;
        }
        List<Cell> cells =
                Row.flat(Row.split(line.replaceAll("[\\[\\](){}]", " "))).cells();
        long words = cells.stream().filter(Cell::isWord).count();
        long others = cells.stream()
                .filter(cell -> !cell.isWord() && !Typography.isDrawing(cell.word()))
                .count();
        return words > 0 && others <= words + (cells.get(0).isWord() ? 2 : 0);
    }
}
