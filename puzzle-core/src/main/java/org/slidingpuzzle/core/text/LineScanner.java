package org.slidingpuzzle.core.text;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.text.Piece.Kind;

/** Turns each line into pieces. */
final class LineScanner {
    private static final String PADDING = " \t,;\"'";
    private static final String DRAWING = PADDING + "+-=|_:*~./\\`";

    private static final List<String> SPREADSHEET_ERRORS =
            List.of("#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!");

    private final Pieces pieces;
    private final Brackets brackets;
    private final Columns columns;

    LineScanner(Pieces pieces, @Nullable Size expected) {
        this.pieces = pieces;
        brackets = new Brackets(pieces);
        columns = new Columns(expected);
    }

    void scan(String whole, long number) {
        String line = withoutComment(whole);
        try {
            if (brackets.isOpen() && brackets.goesOnIn(line)) {
                brackets.scan(line, number);
            } else if (consistsOf(line, PADDING)) {
                if (line.length() == whole.length()) {
                    pieces.add(Piece.mark(Kind.BLANK, number));
                }
            } else if (!consistsOf(line, DRAWING) && !scanRecord(line, number)) {
                scanText(line, number);
            }
        } catch (Fault e) {
            brackets.abandon();
            pieces.add(Piece.fault(number, line, e.reason()));
        }
    }

    void finish() {
        brackets.finish();
    }

    private static String withoutComment(String line) {
        boolean quoted = false;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            quoted ^= c == '"';
            boolean afterSpace = i == 0 || line.charAt(i - 1) <= ' ';
            boolean isHash = c == '#' && (!quoted || i == 1) && !isSpreadsheetError(line, i);
            if (isHash || (!quoted && afterSpace && (c == '%' || (c == '/' && line.startsWith("//", i))))) {
                return line.substring(0, i);
            }
        }
        return line;
    }

    private static boolean isSpreadsheetError(String line, int start) {
        return SPREADSHEET_ERRORS.stream().anyMatch(error -> line.startsWith(error, start));
    }

    private static boolean consistsOf(String line, String characters) {
        for (int i = 0; i < line.length(); i++) {
            if (characters.indexOf(line.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }

    private boolean scanRecord(String line, long number) {
        Columns.Fields fields = columns.find(line);
        if (fields == null) {
            return false;
        }
        scanField(fields.board(), number);
        if (!fields.goal().isBlank()) {
            scanGoal(fields.goal(), number);
        }
        pieces.add(Piece.mark(Kind.END, number));
        return true;
    }

    private void scanField(String field, long number) {
        if (consistsOf(field, DRAWING)) {
            throw new Fault("the board's column is empty");
        }
        scanData(field, number);
        brackets.finish();
    }

    private void scanGoal(String text, long number) {
        Piece goal = Prefixes.goal(text, number);
        pieces.add(goal);
        if (goal.rows().isEmpty()) {
            scanField(text, number);
        }
    }

    private void scanText(String line, long number) {
        if (consistsOf(line, "0123456789 /\t,;")) {
            pieces.add(Piece.ofRows(number, line, Splitter.rows(line)));
            return;
        }
        String lower = line.toLowerCase(Locale.ROOT).strip();
        if (lower.contains("starting positions")
                || lower.contains("for each tile")
                || lower.contains("goal positions")) {
            if (lower.contains("goal")) {
                pieces.add(Piece.mark(Kind.GOAL, number));
            }
            pieces.add(Piece.mark(Kind.POSITIONS, number));
            String rest = line.substring(line.indexOf(':') + 1);
            if (line.contains(":") && !consistsOf(rest, DRAWING)) {
                scanData(rest, number);
            }
            return;
        }
        String rest = Prefixes.withoutLabel(line.replace("N/A", "NA").replace("DIV/0", "DIV0"), number, pieces);
        if (consistsOf(rest, DRAWING)) {
            return;
        }
        if (isProse(rest) && !Brackets.begins(rest)) {
            columns.noteHeader(rest);
            pieces.add(Piece.of(Kind.PROSE, number, rest, List.of(Row.of(Splitter.words(rest)))));
        } else {
            scanData(rest, number);
        }
    }

    private void scanData(String text, long number) {
        String rest = Prefixes.withoutDecoration(Prefixes.withoutSize(text, number, pieces));
        if (Brackets.holdsTheNumbers(rest)) {
            brackets.scan(rest, number);
        } else if (!consistsOf(rest, DRAWING)) {
            String bare = Prefixes.withoutRemark(rest).replace("\\n", "/");
            List<Row> rows = Splitter.rows(bare);
            if (!rows.isEmpty()) {
                pieces.add(Piece.ofRows(number, text, rows));
            }
        }
    }

    private static boolean isProse(String line) {
        if (Brackets.isLong(line)) {
            return false;
        }
        List<Cell> cells = Splitter.words(Brackets.asSpaces(line));
        int words = 0;
        int others = 0;
        for (Cell cell : cells) {
            words += cell.isWord() ? 1 : 0;
            others += (cell.isWord() || consistsOf(cell.word(), DRAWING)) ? 0 : 1;
        }
        // A date or a size may follow a word.
        return words > 0 && others <= words + (cells.get(0).isWord() ? 2 : 0);
    }
}
