package org.slidingpuzzle.core.text;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.text.RawRecord.Role;
import org.slidingpuzzle.core.text.RawRecord.Timing;

/** Gives each record of a text its goal, and makes it a board or a fault. Boards are held back in case a goal follows. */
public final class Entries {

    private final Lines lines;
    private final @Nullable Size expected;
    private final List<RawRecord> held = new ArrayList<>();
    private final Queue<RawRecord> released = new ArrayDeque<>();
    private @Nullable Layout layout;
    private long heldCharacters;
    private boolean inPairs;
    private boolean ended;
    private boolean anyReleased;

    /** Whether a board was released that a goal after it would have applied to. */
    private boolean isTooLate;

    /** The goal of the boards to come, and whether it stood before the first board or has been used. */
    private @Nullable RawRecord standing;

    private boolean standingLed;
    private boolean standingIsUsed;

    /**
     * A board or a fault.
     *
     * @param line where it starts
     * @param id the input's own id for it, or nothing
     * @param text the start of how it was written
     * @param board the board, or null for a fault
     * @param goal the goal that the text gives it, if any
     * @param fault the cause, if there is no board
     */
    public record Entry(
            long line,
            String id,
            String text,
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
        // A board in our own spelling needs no layout, which spares a program's first call their patterns.
        if (Typography.consistsOf(text, "0123456789 /")
                && !text.contains("//")
                && text.length() <= Lines.LONGEST
                && Grid.glance(text).soundSize(expected) != null) {
            released.add(new RawRecord(1, text));
            ended = true;
        }
    }

    /** From here on, takes every second board as the goal of the one before. */
    public void pairUp() {
        inPairs = true;
    }

    /**
     * Returns the next entry, or null at the end.
     *
     * @throws Fault if the rest cannot be read at all
     */
    public @Nullable Entry next() throws IOException {
        while (released.isEmpty() && !ended) {
            layout = layout == null ? Layouts.of(lines, expected) : layout;
            List<RawRecord> found = new ArrayList<>();
            ended = !layout.read(found);
            found.forEach(this::take);
            if (ended) {
                finish();
            } else if (!held.isEmpty() && !awaitsPair() && isAnswerDue(layout)) {
                release();
            }
        }
        if (released.isEmpty()) {
            lines.throwIfCutShort();
            return null;
        }
        return entry(released.remove());
    }

    private boolean awaitsPair() {
        return inPairs && !held.isEmpty() && last().goal == null;
    }

    private RawRecord last() {
        return held.get(held.size() - 1);
    }

    private boolean isAnswerDue(Layout from) {
        return RawRecord.isTooMuchToHold(held.size(), heldCharacters)
                || last().timing == Timing.SETTLED
                || (last().timing == Timing.ONE_LINE
                        && !from.hasLinesInHand()
                        && !lines.isReady()
                        && (anyReleased || isMeantAsBoard(last())));
    }

    private void take(RawRecord record) {
        if (awaitsPair()) {
            last().goal = record;
            last().timing = record.timing;
        } else if (record.role == Role.BOARD) {
            record.standingGoal = standing;
            standingIsUsed = true;
            held.add(record);
            heldCharacters += record.written.length() + (record.goal == null ? 0 : record.goal.written.length());
        } else if (!held.isEmpty() && last().line == record.line && last().goal == null) {
            last().goal = record;
        } else {
            takeGoal(record);
        }
    }

    /** Goals stand before their boards if the first of their kind does. Otherwise they follow them. */
    private void takeGoal(RawRecord goal) {
        boolean leads =
                (held.isEmpty() && !anyReleased) || (standing != null && standingLed && standing.role == goal.role);
        List<RawRecord> waiting = leads
                ? List.of()
                : held.stream().filter(board -> board.goal == null).toList();
        waiting.forEach(board -> board.goal = goal);
        if (!leads && isTooLate) {
            held.add(unusable(goal, "this goal " + RawRecord.TOO_LATE));
        }
        boolean isUsed = !leads && (isTooLate || !waiting.isEmpty());
        if (!isUsed || goal.role == Role.GOAL_IN_COMMENT) {
            boolean repeats = standing != null && standing.text.strip().equals(goal.text.strip());
            refuseUnusedGoal(repeats);
            standingIsUsed = isUsed || (repeats && standingIsUsed);
            standing = goal;
            standingLed = leads;
        }
        if (!held.isEmpty()) {
            release();
        }
        isTooLate = false;
    }

    private void refuseUnusedGoal(boolean isRepeated) {
        if (standing != null
                && !standingIsUsed
                && !isRepeated
                && (standing.role == Role.GOAL || anyReleased || !held.isEmpty())) {
            held.add(unusable(standing, "this goal has no board: give it apart (--goal)"));
        }
    }

    private static RawRecord unusable(RawRecord goal, String cause) {
        RawRecord fault =
                new RawRecord(goal.line, goal.written).failing(goal.fault).failing(cause);
        fault.isNamed = true;
        fault.goal = goal;
        return fault;
    }

    private void finish() {
        if (awaitsPair()) {
            last().failing("this board has no goal after it, as boards in pairs must");
        }
        refuseUnusedGoal(false);
        release();
    }

    private static boolean isMeantAsBoard(RawRecord record) {
        return record.isNamed || Grid.glance(record.text).resemblesBoard();
    }

    /** A text that starts with many records, and none that looks like a board, is some other kind of file. */
    private void release() {
        if (!anyReleased
                && held.size() > 2
                && held.stream().noneMatch(Entries::isMeantAsBoard)
                && held.stream().allMatch(record -> entry(record).board() == null)) {
            RawRecord first = held.get(0);
            first.fault = "this is not a file of boards: nothing in it looks like one. To begin with, "
                    + entry(first).fault();
            held.subList(1, held.size()).clear();
            ended = true;
        }
        isTooLate |= held.stream().anyMatch(record -> record.goal == null);
        anyReleased |= !held.isEmpty();
        released.addAll(held);
        held.clear();
        heldCharacters = 0;
    }

    private Entry entry(RawRecord record) {
        String text = Fault.excerpt(record.written.strip().replace('\n', '/'), 200);
        try {
            Board board = board(record, expected);
            RawRecord goal = record.goal == null ? record.standingGoal : record.goal;
            return new Entry(record.line, record.id, text, board, goal == null ? null : goal(goal, board.size()), "");
        } catch (Fault e) {
            return new Entry(record.line, record.id, text, null, null, e.reason());
        }
    }

    private static Board board(RawRecord record, @Nullable Size size) {
        if (!record.fault.isEmpty()) {
            throw new Fault(record.fault);
        } else if (record.size != null && size != null && !size.equals(record.size)) {
            throw new Fault("the board is " + record.size + " where " + size + " is expected");
        }
        return Grid.of(record.text).board(record.size == null ? size : record.size);
    }

    private static Goal goal(RawRecord record, Size size) {
        if (record.fault.isEmpty() && record.text.chars().noneMatch(Character::isDigit)) {
            return Name.goal(record.text)
                    .orElseThrow(() -> new Fault(Fault.quote(record.written.strip())
                            + " is not a goal: use classic, rising, gap-first, snail, snake or a board"));
        }
        Board layout;
        try {
            layout = board(record, size);
        } catch (Fault e) {
            throw new Fault(
                    Grid.glance(record.text).soundSize(null) != null && record.fault.isEmpty()
                            ? "its goal is another size"
                            : "in its goal, " + e.reason());
        }
        return Goal.named().stream()
                .filter(goal -> !goal.isRising() && goal.isMetBy(layout))
                .findFirst()
                .orElseGet(() -> Goal.of(layout));
    }
}
