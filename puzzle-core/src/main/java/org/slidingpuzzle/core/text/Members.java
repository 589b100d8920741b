package org.slidingpuzzle.core.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.slidingpuzzle.core.text.Piece.Kind;

/**
 * What {@link Brackets} finds inside lists and objects. An object's size may come after its board, and a list may
 * turn out never to close, so pieces are held back until their bracket closes or they are too many for one board.
 */
final class Members {
    private static final int MOST_HELD = 256;
    private static final Set<String> WIDTHS = Set.of("width", "w", "columns", "cols");
    private static final Set<String> HEIGHTS = Set.of("height", "h", "rows");
    private static final List<String> BOARDS =
            List.of("board", "start", "initial", "scramble", "tiles", "state", "puzzle", "grid", "instance");

    private final Pieces pieces;
    private final List<Piece> held = new ArrayList<>();

    // By depth: the key last seen there, which is empty in a list, and whether rows were found directly in it.
    private final String[] keys = new String[Brackets.DEEPEST + 1];
    private final boolean[] hasRows = new boolean[Brackets.DEEPEST + 1];
    private int awaitingDepth = -1;
    private String width = "";
    private String height = "";

    Members(Pieces pieces) {
        this.pieces = pieces;
        Arrays.fill(keys, "");
    }

    boolean isInObject() {
        return Arrays.stream(keys).anyMatch(key -> !key.isEmpty());
    }

    boolean isInObject(int depth) {
        return !keys[depth].isEmpty();
    }

    boolean hasRowsAt(int depth) {
        return depth > 0 && hasRows[depth];
    }

    boolean awaitsValue(int depth) {
        return awaitingDepth == depth;
    }

    void open(int depth) {
        keys[depth] = "";
        hasRows[depth] = false;
        awaitingDepth = -1;
    }

    void key(String name, int depth, long line) {
        keys[depth] = name.isEmpty() ? " " : name.toLowerCase(Locale.ROOT);
        awaitingDepth = depth;
        if (Prefixes.saysGoal(name)) {
            hold(Piece.mark(Kind.GOAL, line));
        }
    }

    void value(String text, boolean isString, int depth, long line) {
        String key = keys[depth];
        awaitingDepth = -1;
        if (Prefixes.saysGoal(key)) {
            held.removeIf(piece -> piece.is(Kind.GOAL) && piece.rows().isEmpty() && piece.line() == line);
            if (isString && !text.isBlank()) {
                Piece goal = Prefixes.goal(text, line);
                hold(goal);
                if (goal.rows().isEmpty()) {
                    addText(text, depth, line);
                }
            }
        } else if (key.equals("size") && text.matches("\\d{1,3}x\\d{1,3}")) {
            width = text.substring(0, text.indexOf('x'));
            height = text.substring(text.indexOf('x') + 1);
        } else if (WIDTHS.contains(key) && text.matches("\\d{1,3}")) {
            width = text;
        } else if (HEIGHTS.contains(key) && text.matches("\\d{1,3}")) {
            height = text;
        } else if (isString && (isBoard(text) || (namesBoard(key) && isSeveralNumbers(text)))) {
            addText(text, depth, line);
        }
    }

    /** Takes a string in a list if it is a board or a row. Otherwise it is one cell. */
    boolean takesString(String text, int depth, long line) {
        boolean takes = isSeveralNumbers(text) || isBoard(text);
        if (takes) {
            addText(text, depth, line);
        }
        return takes;
    }

    private static List<Row> rows(String text) {
        return Splitter.rows(text.replace("\\n", "/").replace("\\/", "/"));
    }

    private static boolean isBoard(String text) {
        return text.length() > 4 && !rows(text).isEmpty() && Grid.find(rows(text), null) != null;
    }

    private static boolean isSeveralNumbers(String text) {
        return Splitter.words(text).stream().filter(Cell::isNumber).count() > 1;
    }

    private static boolean namesBoard(String key) {
        return BOARDS.stream().anyMatch(key::contains);
    }

    private void addText(String text, int depth, long line) {
        List<Row> rows = rows(text);
        if (!rows.isEmpty()) {
            add(Piece.ofRows(line, text, rows), depth);
        }
    }

    /** Takes rows found directly inside the bracket at a depth, or outside all at depth 0. */
    void add(Piece piece, int depth) {
        String key = "";
        for (int level = 1; level <= depth; level++) {
            key = keys[level].isEmpty() ? key : keys[level];
        }
        // An object's other lists, such as its moves or its statistics, are none of our business.
        boolean isWanted = key.isEmpty() || namesBoard(key) || Prefixes.saysGoal(key) || !isSmallList(piece, key);
        if (isWanted) {
            hasRows[depth] = true;
            hold(piece);
        }
        if (isWanted && isInObject(depth)) {
            hold(Piece.mark(Kind.CLOSE, piece.line()));
        }
        if (depth == 0) {
            release();
        }
    }

    private static boolean isSmallList(Piece piece, String key) {
        return key.matches(".*(size|shape|dim|move|solution|path|cycle|blank|gap|count|stat|tag).*")
                || piece.row().cell(0).isWord();
    }

    void close(int depth, long line) {
        boolean wasObject = isInObject(depth);
        if (wasObject && !width.isEmpty() && !height.isEmpty() && !held.isEmpty()) {
            held.add(0, Piece.size(held.get(0).line(), width, height));
            width = "";
            height = "";
        }
        if (wasObject || hasRows[depth]) {
            hold(Piece.mark(wasObject ? Kind.END : Kind.CLOSE, line));
        }
        boolean endsBoard = depth == 1 || (wasObject && hasRows[depth]);
        open(depth);
        if (endsBoard) {
            release();
        }
    }

    private void hold(Piece piece) {
        held.add(piece);
        if (held.size() > MOST_HELD) {
            release();
        }
    }

    private void release() {
        held.forEach(pieces::add);
        held.clear();
    }

    /** Lets go of the boards that were whole, and forgets the rows of the one that was not. */
    void abandon() {
        while (!held.isEmpty() && held.get(held.size() - 1).is(Kind.ROW) && !isWhole(held.get(held.size() - 1))) {
            held.remove(held.size() - 1);
        }
        release();
        Arrays.fill(keys, "");
        awaitingDepth = -1;
    }

    private static boolean isWhole(Piece piece) {
        return piece.row().count() > 4 && Grid.find(piece.rows(), null) != null;
    }
}
