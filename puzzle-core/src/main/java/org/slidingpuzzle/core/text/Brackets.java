package org.slidingpuzzle.core.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Size;

/**
 * Reads arrays of numbers as programming languages print them, over any number of lines. An innermost list is a row or
 * a flat board. A bracket in the middle of one is a slip that spoils only that list.
 */
final class Brackets {
    static final int DEEPEST = 16;
    static final String TOO_DEEP = "brackets are nested more than " + DEEPEST + " deep";

    /** What NumPy, C and Java put around the numbers, such as {@code np.int64(7)} and {@code int a[3][3] =}. */
    private static final Pattern TRIMMINGS = Pattern.compile(
            "\\b[A-Za-z][\\w.]{0,20}+\\((\\d++)\\)|,\\s*+dtype=[\\w.']++|^\\s*+\\p{L}[^={]{0,80}+=(?=[^\\[]*+$)|\\bnew \\w++(?:\\[\\d*+])++|\\b[A-Za-z][\\w.]{0,20}+(?=[(\\[])");

    /** Cells that go on after a closing bracket. In a nested list, one number may be a figure beside the board. */
    private static final Pattern ONE_MORE = Pattern.compile("[\\s,]*+\\d[^\\[\\](){}]*+[\\])}]");

    private static final Pattern TWO_MORE = Pattern.compile("[\\s,]*+\\d++" + ONE_MORE);

    private final Consumer<RawRecord> boards;
    private final Consumer<RawRecord> loneLists;
    private final List<RawRecord> rows = new ArrayList<>();
    private final StringBuilder cells = new StringBuilder();
    private @Nullable RawRecord list;
    private char opener;
    private int depth;

    /** A list that stands in no other goes to {@code loneLists}, since it may be a row of a grid. */
    Brackets(Consumer<RawRecord> boards, Consumer<RawRecord> loneLists) {
        this.boards = boards;
        this.loneLists = loneLists;
    }

    /** Returns the rows of a text that is one array, without the brackets. Any fault goes to the record. */
    static String flatten(String text, RawRecord record) {
        if (text.chars().noneMatch(c -> Typography.OPENERS.indexOf(c) >= 0)) {
            return text;
        }
        List<RawRecord> found = new ArrayList<>();
        Brackets brackets = new Brackets(found::add, found::add);
        text.lines().forEach(line -> brackets.read(record.line, line));
        brackets.abandon();
        found.forEach(part -> record.failing(part.fault));
        String outside = text.replaceFirst("\\([^()]*+\\)\\s*+$", "");
        return Grid.glance(outside).soundSize(null) != null
                ? outside
                : found.stream().map(part -> part.text).collect(Collectors.joining("\n"));
    }

    /** Returns the rows of a list as one board, unless they are boards themselves. */
    static List<RawRecord> boardsOf(List<RawRecord> rows) {
        if (rows.size() < 2 || rows.size() > Size.MAX_SIDE) {
            return List.copyOf(rows);
        }
        RawRecord whole = new RawRecord(
                rows.get(0).line, rows.stream().map(row -> row.text).collect(Collectors.joining("\n")));
        rows.forEach(row -> whole.failing(row.fault));
        Grid grid = Grid.glance(whole.text);
        List<Grid> boards = rows.stream()
                .map(row -> Grid.glance(row.text))
                .filter(Grid::resemblesBoard)
                .toList();
        // The first row of a grid that is nearly solved looks like a board too.
        boolean isGrid = boards.isEmpty()
                || grid.soundSize(null) != null
                || (boards.size() == 1
                        && grid.resemblesBoard()
                        && boards.get(0).count() <= grid.count() / rows.size() + 1);
        return isGrid ? List.of(whole) : List.copyOf(rows);
    }

    boolean isOpen() {
        return depth > 0;
    }

    /** Tells whether a line belongs to the open array. If it starts something else, what is open was left open. */
    boolean goesOnIn(String line) {
        String text = line.strip();
        boolean opens = !text.isEmpty() && Typography.OPENERS.indexOf(text.charAt(0)) >= 0;
        boolean startsGrid = opens && text.length() > 1 && Typography.OPENERS.indexOf(text.charAt(1)) >= 0;
        boolean hasCells = list != null && !cells.toString().isBlank();
        if (hasCells && opens) {
            endList(Fault.NEVER_CLOSED);
        }
        if (startsGrid && depth > 0 && !rows.isEmpty()) {
            endRows(Fault.NEVER_CLOSED);
        }
        if (opens && depth > 0 && (depth > 1 || rows.size() != 1)) {
            return true;
        }
        boolean hasBrackets = text.matches(".*[\\[\\](){}].*");
        Grid grid = Grid.glance(text.replaceAll("[\\[\\](){}]", " "));
        boolean isFlatBoard = grid.count() >= 9 && grid.resemblesBoard();
        boolean isPlainBoard = !hasBrackets && (text.contains("/") || (hasCells && isFlatBoard));
        boolean isOutside = !hasBrackets && list == null && (Row.isProse(text) || text.matches("\\d.*"));
        // With one flat board a line and no commas between, an outer bracket on the first is stray.
        boolean followsBoard = opens
                && isFlatBoard
                && depth == 1
                && rows.size() == 1
                && !cells.toString().endsWith(",")
                && Grid.glance(rows.get(0).text).count() >= 9;
        if (isPlainBoard || isOutside || followsBoard || cells.length() > 10 * Row.MOST_CELLS) {
            abandon();
        }
        return isOpen();
    }

    /** Reports what is still open. */
    void abandon() {
        boolean isReported = list != null && !cells.toString().isBlank();
        long line = list == null ? 0 : list.line;
        if (isReported) {
            endList(Fault.NEVER_CLOSED);
        }
        if (isOpen() && !rows.isEmpty()) {
            endRows(isReported ? "" : Fault.NEVER_CLOSED);
        } else if (isOpen() && !isReported && line > 0) {
            boards.accept(new RawRecord(line, "").failing(Fault.NEVER_CLOSED));
        }
        list = null;
        depth = 0;
    }

    void read(long number, String line) {
        String text =
                TRIMMINGS.matcher(line).replaceAll(trimming -> trimming.group(1) == null ? "" : trimming.group(1));
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean opens = Typography.OPENERS.indexOf(c) >= 0;
            boolean closes = Typography.CLOSERS.indexOf(c) >= 0;
            // In a tuple such as (7, [1, 2, 3, 0]), the list is the board.
            boolean isSlip = list != null
                    && (opens
                            ? !Typography.isBlank(cells.toString().strip())
                                    && !(opener == '(' && c == '[' && cells.length() < 8)
                            : closes
                                    && (depth == 1 ? ONE_MORE : TWO_MORE)
                                            .matcher(text)
                                            .region(i + 1, text.length())
                                            .lookingAt());
            if (list != null && isSlip) {
                list.failing("the bracket " + c + " is out of place");
            } else if (opens && ++depth > DEEPEST) {
                boards.accept(new RawRecord(number, line).failing(TOO_DEEP));
                list = null;
                depth = 0;
                return;
            } else if (opens) {
                list = new RawRecord(number, "");
                opener = c;
                cells.setLength(0);
            } else if (closes && list != null) {
                endList("");
            } else if (closes && isOpen()) {
                endRows("");
            }
            if (!(opens || closes) && (list != null || c == ',')) {
                cells.append(c);
            }
        }
        cells.append(list == null ? "" : "\n");
    }

    private void endList(String fault) {
        RawRecord row = Objects.requireNonNull(list).failing(fault);
        String text = cells.toString().replaceFirst(",\\s*+$", "").stripTrailing();
        // Lines within one list are its rows, unless they only wrap a square or ragged list.
        Grid grid = Grid.glance(text.indexOf('\n') < 0 ? "" : text);
        row.text = (Grid.fits(grid.count(), null) || grid.soundSize(null) == null) && !text.contains(";")
                ? text.replace('\n', ' ')
                : text;
        row.written = row.text;
        list = null;
        cells.setLength(0);
        if (--depth == 0) {
            loneLists.accept(row);
        } else if (rows.add(row) && rows.size() > 2 * Size.MAX_SIDE + 1) {
            // So many rows are boards. Enough stay behind to show that for the rest too.
            rows.subList(0, Size.MAX_SIDE).forEach(boards);
            rows.subList(0, Size.MAX_SIDE).clear();
        }
    }

    private void endRows(String fault) {
        List<RawRecord> found = boardsOf(rows);
        if (found.size() > 1 && !fault.isEmpty()) {
            found.forEach(boards);
            boards.accept(new RawRecord(rows.get(rows.size() - 1).line, "").failing(fault));
        } else {
            found.forEach(board -> boards.accept(board.failing(fault)));
        }
        rows.clear();
        depth--;
    }
}
