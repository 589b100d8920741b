package org.slidingpuzzle.core.text;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.text.Lines.Line;

/** Reads a text by the layout that recognises its start, and makes each of its records a board or a fault. */
public final class Entries {
    /** Comments, titles and headers are looked through for at most so many lines. */
    private static final int LONGEST_OPENING = 1000;

    private final Lines lines;
    private final @Nullable Size expected;
    private final Backlog backlog = new Backlog();
    private @Nullable Layout layout;
    private boolean ended;

    /** The goal of the last board, which is often that of the next. */
    private @Nullable KnownGoal known;

    private record KnownGoal(Draft stated, Size size, Goal goal) {}

    /**
     * A board or a fault.
     *
     * @param line where it starts
     * @param id the input's own id for it, or nothing
     * @param written how it was written
     * @param board the board, or null for a fault
     * @param goal the goal that the text gives it, if any
     * @param fault the cause, if there is no board
     */
    public record Entry(
            long line,
            String id,
            String written,
            @Nullable Board board,
            @Nullable Goal goal,
            String fault) {}

    public Entries(InputStream in, @Nullable Size expected) {
        lines = new Lines(in);
        this.expected = expected;
    }

    public Entries(String text, @Nullable Size expected) {
        lines = new Lines(text);
        this.expected = expected;
    }

    /** From here on, takes every second board as the goal of the one before. */
    public void pairUp() {
        backlog.pairUp();
    }

    /** The list of layouts. The first to recognise the start of the text has it. */
    private Layout layout() {
        List<String> opening = opening();
        return ForeignFile.recognise(opening, backlog)
                .or(() -> JsonLayout.recognise(opening, lines, backlog))
                .or(() -> PositionsLayout.recognise(opening, lines, backlog))
                .or(() -> TableLayout.recognise(opening, lines, backlog))
                .orElseGet(() -> new TextLayout(lines, backlog, expected));
    }

    /** Returns the lines up to the first that may be a board or a row of one, since a pipe may have no more. */
    private List<String> opening() {
        List<String> opening = new ArrayList<>();
        for (Line line = lines.peek(0); line != null; line = lines.peek(opening.size())) {
            String whole = Typography.plain(line.text());
            opening.add(whole);
            String text = Comment.in(whole).before();
            boolean hasNumbers =
                    text.replaceAll("\\b(?:\\p{L}++_?\\d{1,2}){1,2}\\b|\\D", "").length() >= 3;
            if (opening.size() == LONGEST_OPENING
                    || text.contains("{")
                    || (hasNumbers
                            && (!Spelling.isProse(text) || Csv.withoutHeader(line.number(), text, expected) != null))) {
                break;
            }
        }
        return opening;
    }

    /**
     * Returns the next entry, or null at the end.
     *
     * @throws Fault if the rest cannot be read at all
     */
    public @Nullable Entry next() throws IOException {
        layout = layout == null ? layout() : layout;
        for (Draft record = backlog.poll(); record != null || !ended; record = backlog.poll()) {
            if (record != null) {
                Entry entry = entry(record);
                if (backlog.dropIfNoneIsBoard()) {
                    ended = true;
                    String cause = "this is not a file of boards: nothing in it looks like one. To begin with, ";
                    return new Entry(entry.line, "", entry.written, null, null, cause + entry.fault);
                }
                return entry;
            } else if (!layout.read()) {
                ended = true;
                backlog.finish();
            } else if (backlog.isAnswerAwaited() && !layout.hasLinesInHand() && !lines.isReady()) {
                backlog.release();
            }
        }
        lines.throwIfCutShort();
        return null;
    }

    private Entry entry(Draft record) {
        for (Draft scope = record; scope != null; scope = scope.outer) {
            scope.isAnswered = true;
        }
        try {
            Board board = record.board(expected);
            Draft stated = record.statedGoal();
            if (stated != null && (known == null || known.stated != stated || !known.size.equals(board.size()))) {
                known = new KnownGoal(stated, board.size(), goal(stated, board.size()));
            }
            Goal goal = (stated == null || known == null) ? null : known.goal;
            String alike = record.statedAlike();
            goal = alike.isEmpty() ? goal : Goal.parse((goal == null ? Goal.classic() : goal) + alike, board.size());
            return new Entry(record.line, record.id, record.written, board, goal, "");
        } catch (IllegalArgumentException e) {
            return new Entry(record.line, record.id, record.written, null, null, String.valueOf(e.getMessage()));
        }
    }

    private static Goal goal(Draft stated, Size size) {
        String text = Typography.plain(stated.written);
        if (stated.fault.isEmpty() && text.chars().noneMatch(Character::isDigit)) {
            return Name.goal(text).orElseGet(() -> Goal.parse(text.strip(), size));
        } else if (stated.grid.isSound(null) && stated.grid.count != size.cells()) {
            throw new Fault("its goal is another size");
        }
        try {
            if (stated.fault.isEmpty() && (text.contains("?") || text.contains("alike"))) {
                return Goal.parse(Spelling.bare(text), size);
            }
            Board layout = stated.board(size);
            return Goal.named().stream()
                    .filter(goal -> !goal.isRising() && goal.isMetBy(layout))
                    .findFirst()
                    .orElseGet(() -> Goal.of(layout));
        } catch (IllegalArgumentException e) {
            throw new Fault("in its goal, " + e.getMessage());
        }
    }
}
