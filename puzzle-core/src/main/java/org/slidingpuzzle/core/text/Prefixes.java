package org.slidingpuzzle.core.text;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slidingpuzzle.core.text.Piece.Kind;

/** Takes off a line what stands around its tiles: a label, a size, a remark, a programming language's trimmings. */
final class Prefixes {
    private static final Pattern SIZE = Pattern.compile(
            "(?i)[\\s\"']*+(?:size\\s*+[:=]?\\s*+)?[(\\[]?\\s*+(\\d{1,3})( ?x ?)(\\d{1,3})(?![\\w*.])\\s*+[)\\]]?\\s*+[:,;]?");
    private static final Pattern LABEL =
            Pattern.compile("\\s*+(\\p{L}[\\p{L}\\d _-]{0,40}[:=]|\\d{1,9}[:)]|\\d{1,9}\\.(?=\\s[^.]*+$))(.*+)");
    private static final Pattern GOAL_WORD = Pattern.compile(
            "(?i)[\\W_]*+(?:goal|target|final|end)(?:[ _-]?(?:state|board|layout|position|configuration))?[\\W_]*+");
    private static final Pattern GOAL_NAME = Pattern.compile("\\s*+\\p{L}[\\p{L}_-]*+\\s*+");
    private static final Pattern R_INDEX = Pattern.compile("^\\s*+\\[\\d++,?](?=[^\\[\\]]++$)|\\[,\\d++]");
    private static final Pattern WRAPPED_NUMBER = Pattern.compile("\\b[A-Za-z][\\w.]{0,20}+\\((\\d++)\\)");
    private static final Pattern BOXED_CELLS = Pattern.compile("(?:\\s*+\\[\\s*+[\\w.*-]{0,4}+\\s*+]){2,100}+\\s*+");
    private static final Pattern REMARK = Pattern.compile("\\([^()]*+\\)\\s*+$");
    private static final int FEWEST_CELLS = 4;
    private static final int SHORTEST_WORD_BOARD = 9;

    private Prefixes() {}

    static boolean saysGoal(String label) {
        return GOAL_WORD.matcher(label).matches();
    }

    /** Returns the piece for a goal's text. It has a row if the text is a name, and otherwise a board is to follow. */
    static Piece goal(String text, long number) {
        boolean isName = GOAL_NAME.matcher(text).matches();
        return isName
                ? Piece.of(Kind.GOAL, number, text, List.of(Row.of(Splitter.words(text))))
                : Piece.mark(Kind.GOAL, number);
    }

    /** Takes off a label such as {@code start:} or {@code 3)}, and a size such as {@code Size: 4x2}. */
    static String withoutLabel(String line, long number, Pieces pieces) {
        if (saysGoal(line)) {
            pieces.add(Piece.mark(Kind.GOAL, number));
            return "";
        }
        Matcher size = SIZE.matcher(line);
        if (size.lookingAt() && !startsWithWord(line.substring(size.end()))) {
            return withoutSize(line, number, pieces);
        }
        Matcher label = LABEL.matcher(line);
        if (!label.matches()) {
            return line;
        }
        String rest = label.group(2);
        if (saysGoal(label.group(1))) {
            Piece goal = goal(rest, number);
            if (!goal.rows().isEmpty() || holdsTiles(rest) || Brackets.begins(rest)) {
                pieces.add(goal);
                return goal.rows().isEmpty() ? rest : "";
            }
        }
        return holdsTiles(rest) ? rest : line;
    }

    private static boolean startsWithWord(String text) {
        String first = text.strip().split(" ", 2)[0];
        return first.length() > 1 && Cell.of(first, 0).isWord() && !Brackets.holdsTheNumbers(first);
    }

    private static boolean holdsTiles(String text) {
        List<Cell> cells = Brackets.isLong(text) ? List.of() : Splitter.words(Brackets.asSpaces(text));
        int tiles = 0;
        for (Cell cell : cells) {
            tiles += cell.tile() == Cell.NO_TILE ? 0 : 1;
        }
        boolean isOneWord = cells.size() == 1 && cells.get(0).word().length() >= SHORTEST_WORD_BOARD;
        return tiles >= FEWEST_CELLS || (isOneWord && Grid.find(List.of(Row.of(cells)), null) != null);
    }

    static String withoutSize(String text, long number, Pieces pieces) {
        Matcher size = SIZE.matcher(text);
        if (!size.lookingAt()) {
            return text;
        }
        // With x for the gap, 3 x 1 is a row, and at one character a tile so may 3x1 be. Its neighbours then decide.
        String found = size.group().strip();
        String rest = text.substring(size.end());
        boolean isMarked = found.matches("(?i).*(size|[:)\\]]).*");
        boolean isBeforeBoard =
                size.group(2).length() == 1 && !rest.stripLeading().startsWith("/") && holdsTiles(rest);
        boolean isRowInBrackets = found.startsWith("[") && size.group(2).length() > 1;
        if (isRowInBrackets || !(isMarked || isBeforeBoard)) {
            return text;
        }
        pieces.add(Piece.size(number, size.group(1), size.group(3)));
        return rest;
    }

    /** Undoes what R and NumPy add to the numbers they print, and turns cells drawn as {@code [7]} into bars. */
    static String withoutDecoration(String text) {
        if (BOXED_CELLS.matcher(text).matches()) {
            return text.replaceAll("]\\s*+\\[|[\\[\\]]", "|");
        }
        return WRAPPED_NUMBER.matcher(R_INDEX.matcher(text).replaceAll("")).replaceAll("$1");
    }

    static String withoutRemark(String text) {
        return text.indexOf('(') < 0 ? text : REMARK.matcher(text).replaceFirst("");
    }
}
