package org.slidingpuzzle.core.text;

import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Size;

/** What a layout finds in a file: the text of one board or goal, and what the file says about it. */
final class RawRecord {
    private static final int MOST_HELD = 10_000;
    private static final int MOST_HELD_CHARACTERS = 4_000_000;

    static final String TOO_LATE = "comes too late, after boards that have been answered (at most " + MOST_HELD
            + " are held back): put it first";

    long line;

    /** The cells, in ASCII, or the name of a goal. */
    String text;

    /** How the record was written, to show beside a fault. */
    String written;

    /** Why it is no board, if the layout knows already. */
    String fault = "";

    String id = "";

    /** The size that the file declares for it. */
    @Nullable
    Size size;

    @Nullable
    RawRecord goal;

    /** The goal that the file has stated for all its boards so far. The record's own comes before it. */
    @Nullable
    RawRecord standingGoal;

    Role role = Role.BOARD;
    Timing timing = Timing.WAITS;

    /** Whether a key or a heading calls it a board, so that it is one however little it looks it. */
    boolean isNamed;

    /** What a record stands for. */
    enum Role {
        BOARD,
        GOAL,
        GOAL_IN_COMMENT
    }

    /** How long a board is held back in case a goal follows. */
    enum Timing {
        /** Until the text ends, or there are too many to hold. */
        WAITS,
        /** As well until a pipe has no more, since whoever sends a board on one line may be waiting for the answer. */
        ONE_LINE,
        /** Not at all: the value that it came from has been read to its end. */
        SETTLED
    }

    RawRecord(long line, String text) {
        this.line = line;
        this.text = text;
        written = text;
    }

    RawRecord failing(String cause) {
        fault = fault.isEmpty() ? cause : fault;
        return this;
    }

    RawRecord from(long firstLine) {
        line = firstLine;
        return this;
    }

    RawRecord as(Role what) {
        role = what;
        return this;
    }

    RawRecord timed(Timing when) {
        timing = when;
        return this;
    }

    RawRecord sized(int width, int height) {
        try {
            size = Grid.size(width, height);
            return this;
        } catch (Fault e) {
            return failing(e.reason());
        }
    }

    /** Gives it the size of two bare numbers. Programs differ on which comes first, so its rows must show it. */
    RawRecord sizedEitherWay(int one, int other, @Nullable Size expected) {
        Grid grid = Grid.glance(text);
        boolean isFlat = grid.rows().size() <= 1;
        if (isFlat && expected == null && one != other && grid.count() == one * other) {
            return failing(
                    "the size may be " + one + "x" + other + " or " + other + "x" + one + ": give it (--size WxH)");
        }
        boolean isTurned = expected != null
                ? expected.width() == other
                : (!isFlat && grid.rows().size() == one);
        return isTurned ? sized(other, one) : sized(one, other);
    }

    static boolean isTooMuchToHold(int records, long characters) {
        return records > MOST_HELD || characters > MOST_HELD_CHARACTERS;
    }
}
