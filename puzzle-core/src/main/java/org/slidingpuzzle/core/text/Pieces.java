package org.slidingpuzzle.core.text;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.text.Lines.Line;
import org.slidingpuzzle.core.text.Piece.Kind;
import org.slidingpuzzle.core.text.RawRecord.Role;
import org.slidingpuzzle.core.text.RawRecord.Timing;

/** Plain text as a queue of pieces, read only as far as they are looked at. A line's kind depends on it alone. */
final class Pieces {
    private static final Pattern LABEL = Pattern.compile(
            "[\\s\"*=-]*+(\\p{L}[\\p{L}\\d #_()-]{0,40}+)[\"*]*+[:=](.*+)|\\s*+(\\d{1,9})(?:[:)]|\\.(?=\\s[^.]*+$))(.*+)");
    private static final Pattern LATER_GOAL =
            Pattern.compile("(?i)(?<=[\\d\\])}\"])[\\s,;]++(?=(goal|target)\\w{0,6}+\\s*+[:=])");
    private static final Pattern R_INDEX = Pattern.compile("^\\s*+\\[\\d++,?](?=[^\\[\\]]++$)|\\[,\\d++]");
    private static final Pattern BOXED_CELLS = Pattern.compile("(?:\\s*+\\[\\s*+[\\w.*-]{0,4}+\\s*+]){2,100}+\\s*+");

    /** A line that opens an array, perhaps after a declaration or an index, and not one that ends with a remark. */
    private static final Pattern ARRAY = Pattern.compile("(?:[^\\[({\\d]*+\\d{1,9}+){0,3}+[^\\[({\\d]*+[\\[({].*+");

    private static final Pattern SMALL_NUMBERS = Pattern.compile("(?:[ /]*+\\d{1,6}+(?!\\d))++[ /]*+");
    private static final Pattern OPEN_LIST = Pattern.compile("[\\[({]([^\\[\\](){}]*+)$");

    private final Lines lines;
    private final @Nullable Size size;
    private final List<Piece> ahead = new ArrayList<>();
    private final Brackets brackets = new Brackets(this::add, list -> addRows(Kind.LIST, list));
    private final JsonLayout json;
    private int first;
    private long lineInHand;
    private boolean ended;

    /** Whether {@link #peek} waits for lines that have yet to arrive. */
    boolean waits = true;

    Pieces(Lines lines, @Nullable Size size) {
        this.lines = lines;
        this.size = size;
        json = new JsonLayout(lines, size);
    }

    /** Returns the piece so many ahead. Past the end, or past what has arrived if it does not wait, that is the end. */
    Piece peek(int index) {
        while (first + index >= ahead.size() && !ended && (waits || lines.isReady())) {
            scanNext();
        }
        return first + index < ahead.size() ? ahead.get(first + index) : Piece.END;
    }

    /** Scans one more line if no piece is in hand. Returns whether one is now. */
    boolean fetch() {
        if (first == ahead.size() && !ended) {
            scanNext();
        }
        return ended || first < ahead.size();
    }

    boolean hasAnyInHand() {
        return first < ahead.size() || json.hasLinesInHand();
    }

    /** Returns an index, or the next if a blank is there. */
    int skipBlank(int index) {
        return peek(index).is(Kind.BLANK) ? index + 1 : index;
    }

    void drop(int count) {
        first += count;
        if (2 * first >= ahead.size()) {
            ahead.subList(0, first).clear();
            first = 0;
        }
    }

    private void scanNext() {
        Line next = json.hasLinesInHand() ? null : lines.peek(0);
        Optional<String> label =
                (next == null || brackets.isOpen()) ? Optional.empty() : JsonLayout.labelBefore(lines, 0);
        if (json.hasLinesInHand() || label.isPresent()) {
            if (next != null && Name.of(label.orElse("")) == Name.GOAL) {
                add(Kind.GOAL_LABEL, next.number(), "goal");
            }
            List<RawRecord> found = new ArrayList<>();
            json.readValue(found);
            found.forEach(this::add);
        } else if (next == null) {
            brackets.abandon();
            ended = true;
        } else {
            lines.next();
            lineInHand = next.number();
            scanLine(next.number(), Comment.in(Typography.plain(next.text())));
        }
    }

    private void scanLine(long number, Comment comment) {
        String line = comment.before();
        Optional<RawRecord> goal = comment.goal(number, lines);
        if (goal.isEmpty() && comment.labelsGoal()) {
            ahead.add(Piece.of(Kind.GOAL_LABEL, new RawRecord(number, "").as(Role.GOAL_IN_COMMENT)));
        }
        if (brackets.isOpen() && brackets.goesOnIn(line)) {
            brackets.read(number, line);
        } else if (Typography.isBlank(line) && comment.remark().isEmpty()) {
            add(Kind.BLANK, number, "");
        } else if (Typography.consistsOf(line, "0123456789 /\t,;") && !Typography.isDrawing(line)) {
            scanCells(new RawRecord(number, line));
        } else {
            for (String part : LATER_GOAL.split(line.replace("N/A", "NA").replace("DIV/0", "DIV0"), 2)) {
                scanLabelled(number, part);
            }
        }
        goal.ifPresent(this::add);
    }

    private void scanLabelled(long number, String line) {
        Matcher label = LABEL.matcher(line);
        boolean isLabelled = label.matches() && Spelling.sizeBefore(line) == null;
        boolean isIndex = isLabelled && label.group(1) == null;
        String key = isLabelled ? label.group(isIndex ? 3 : 1) : line.matches("\\D{3,40}+") ? line : "";
        String rest = isLabelled ? label.group(isIndex ? 4 : 2) : "";
        Name name = key.isEmpty() ? Name.OTHER : Name.of(key);
        Grid grid = Grid.glance(Spelling.record(number, rest).text);
        boolean opens = Typography.depthChange(rest) > 0;
        boolean isFigure =
                name != Name.BOARD && name != Name.GOAL && rest.strip().matches("\\S{0,6}+|\\d++\\.\\d++\\w*+");
        boolean isRow = grid.count() > 1 && !isFigure && !Row.isProse(rest);
        boolean isGoal = name == Name.GOAL
                || (name == Name.PERHAPS_GOAL
                        && (Name.goal(rest).isPresent()
                                || grid.soundSize(size) != null
                                || (isLabelled && Typography.isDrawing(rest))));
        // Spaces stand in for the label, so that a row stays in line with those under it.
        RawRecord record = new RawRecord(number, " ".repeat(line.length() - rest.length()) + rest);
        record.id = isIndex ? key : "";
        if (isGoal && !isRow && !opens && !Typography.isDrawing(rest)) {
            add(Spelling.record(number, rest.strip()).as(Role.GOAL));
        } else if (isGoal) {
            add(Kind.GOAL_LABEL, number, name == Name.GOAL ? "goal" : "");
            scanData(record);
        } else if (isLabelled
                && name != Name.UNRELATED
                && name != Name.PERHAPS_GOAL
                && (opens
                        || (grid.resemblesBoard() && !isFigure)
                        || (isRow
                                && (grid.count() >= 4 || name == Name.BOARD || isIndex || key.matches("(?i)row.*"))))) {
            scanData(record);
        } else if (isLabelled
                && !isIndex
                && (name != Name.BOARD || Typography.isDrawing(rest) || key.matches(".*\\d.*"))) {
            add(Kind.NOTE, number, line);
        } else {
            scanData(new RawRecord(number, line));
        }
    }

    private void scanData(RawRecord record) {
        Matcher sides = Spelling.sizeBefore(record.text);
        if (sides != null) {
            ahead.add(Piece.of(
                    Kind.SIZE,
                    new RawRecord(record.line, sides.group().strip())
                            .sized(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)))));
            record.text = record.text.substring(sides.end());
        }
        String text = BOXED_CELLS.matcher(record.text).matches()
                ? record.text.replaceAll("]\\s*+\\[|[\\[\\]]", "|")
                : R_INDEX.matcher(record.text).replaceAll("");
        boolean endsOpen =
                Typography.depthChange(text) > 0 && text.stripTrailing().matches(".*[\\[{,]");
        boolean isArray = ARRAY.matcher(text).matches() && (endsOpen || !Row.isProse(text.replaceFirst("^.*=", "")));
        if (isArray && !isLeftOpen(text)) {
            Optional<RawRecord> inFields = text.matches("\\s*+\"?[\\w#-]++\"?[,;|\t].*")
                    ? Fields.inLine(record.line, text, size)
                    : Optional.empty();
            int start = ahead.size();
            inFields.ifPresentOrElse(this::add, () -> brackets.read(record.line, text));
            if (ahead.size() == start + 1 && !record.id.isEmpty()) {
                ahead.get(start).record().id = record.id;
            }
        } else if (!Typography.isDrawing(text.replaceAll("[\\])}]", ""))) {
            record.text =
                    text.replaceFirst("(?<=\\S)\\s*+\\([^()]*+\\)\\s*+$", "").replace("\\n", "/");
            scanCells(record);
        }
    }

    /** Tells whether a line ends inside a list that the next lines do not close. Its bracket is then just a slip. */
    private boolean isLeftOpen(String line) {
        Matcher list = OPEN_LIST.matcher(line);
        if (!list.find()) {
            return false;
        }
        Set<Integer> seen = new HashSet<>();
        String text = list.group(1);
        for (int ahead = 0; ahead <= Row.MOST_CELLS; ahead++) {
            List<Integer> tiles =
                    Grid.glance(text).cells().stream().map(Cell::tile).toList();
            Line next = lines.peek(ahead);
            if (next == null
                    || (tiles.size() > 1
                            && 2 * tiles.stream().filter(seen::contains).count() > tiles.size())
                    || (next.text().isBlank() && !tiles.isEmpty())) {
                return true;
            }
            seen.addAll(tiles);
            text = Comment.in(Typography.plain(next.text())).before();
            String brackets = text.replaceAll("[^\\[\\](){}]", "");
            if (!brackets.isEmpty()) {
                return !seen.isEmpty() && Typography.depthChange(brackets.substring(0, 1)) > 0;
            }
        }
        return true;
    }

    private void scanCells(RawRecord record) {
        String line = record.text;
        if (SMALL_NUMBERS.matcher(line).matches()) {
            addRows(Kind.ROW, record);
            return;
        }
        Grid grid = Grid.glance(line);
        boolean mayHaveFields = (grid.count() >= 6
                        || grid.cells().stream().anyMatch(cell -> cell.word().length() >= 7))
                && grid.soundSize(size) == null;
        Optional<RawRecord> inFields =
                (mayHaveFields && line.matches(".*\\d.*")) ? Fields.inLine(record.line, line, size) : Optional.empty();
        inFields.ifPresentOrElse(
                this::add,
                () -> addRows(
                        Row.isProse(line)
                                ? Kind.WORDS
                                : line.matches("\\s*+\\d{1,3} ?[xX] ?\\d{1,3}[\\s,;]*+") ? Kind.SIZE : Kind.ROW,
                        record));
    }

    private void addRows(Kind kind, RawRecord record) {
        try {
            List<Row> rows = Row.split(record.text);
            boolean isWhole = !record.fault.isEmpty() || rows.isEmpty() || (rows.size() > 1 && kind != Kind.WORDS);
            if (kind == Kind.WORDS && Grid.of(rows).soundSize(null) == null) {
                // A slash in a sentence divides no rows, so its fault names none.
                record.text = record.text.replace('/', ' ');
            }
            ahead.add(isWhole ? Piece.of(Kind.RECORD, timed(record), rows) : Piece.of(kind, record, rows));
        } catch (Fault e) {
            add(record.failing(e.reason()));
        }
    }

    private void add(RawRecord record) {
        ahead.add(Piece.of(Kind.RECORD, timed(record)));
    }

    private RawRecord timed(RawRecord record) {
        return (record.timing == Timing.WAITS && record.line == lineInHand) ? record.timed(Timing.ONE_LINE) : record;
    }

    private void add(Kind kind, long number, String text) {
        if (kind != Kind.BLANK
                || first == ahead.size()
                || !ahead.get(ahead.size() - 1).is(Kind.BLANK)) {
            ahead.add(Piece.of(kind, new RawRecord(number, text).as(kind == Kind.GOAL_LABEL ? Role.GOAL : Role.BOARD)));
        }
    }
}
