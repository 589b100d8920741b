package org.slidingpuzzle.solver.search;

import java.util.Arrays;
import org.slidingpuzzle.core.Direction;

/**
 * The children of one batch of nodes that are not yet pruned. A candidate is a long: its {@link MoveAutomaton} move in
 * the low half, then a byte for its parent's place in the batch, then a byte for its slot in each {@link Sieve}, and in the top byte its <em>promise</em>: the slack that it has in all views together.
 */
final class Candidates {
    /** Nodes expanded together: enough table reads to keep memory busy, and few enough to stay depth-first. */
    static final int BATCH = 32;

    static final int CAPACITY = BATCH * MoveAutomaton.SLOTS;

    private static final int PARENT_SHIFT = 32;

    private static final int PROMISE_SHIFT = 56;
    private static final int MOST_SLACK_COUNTED = 7;
    private static final int PROMISES = 16;

    long[] alive = new long[CAPACITY];
    private long[] sorted = new long[CAPACITY];
    private final int[] starts = new int[PROMISES];
    int count;

    static long of(int parent, int move) {
        return (long) parent << PARENT_SHIFT | Integer.toUnsignedLong(move);
    }

    static int move(long candidate) {
        return (int) candidate;
    }

    static int parent(long candidate) {
        return (int) (candidate >>> PARENT_SHIFT) & (BATCH - 1);
    }

    /** Returns where the first or the second sieve keeps its slot number. */
    static int slotShift(int sieve) {
        return PARENT_SHIFT + Byte.SIZE * (sieve + 1);
    }

    static int slot(long candidate, int slotShift) {
        return (int) (candidate >>> slotShift) & (CAPACITY - 1);
    }

    /** Returns what to add to a candidate for its slack in one view. */
    static long promise(int slack) {
        return (long) Math.min(slack, MOST_SLACK_COUNTED) << PROMISE_SHIFT;
    }

    /**
     * Puts the most promising last, to end on top of the stack. Solutions are likelier under them, which shortens the
     * last iteration and saves about a quarter of all nodes.
     */
    void sortByPromise() {
        Arrays.fill(starts, 0);
        for (int i = 0; i < count; i++) {
            starts[(int) (alive[i] >>> PROMISE_SHIFT)]++;
        }
        int before = 0;
        for (int promise = 0; promise < PROMISES; promise++) {
            int equals = starts[promise];
            starts[promise] = before;
            before += equals;
        }
        for (int i = 0; i < count; i++) {
            sorted[starts[(int) (alive[i] >>> PROMISE_SHIFT)]++] = alive[i];
        }
        long[] unsorted = alive;
        alive = sorted;
        sorted = unsorted;
    }

    /** Drops all the children of a lone parent but the one in a direction. */
    void keepOnly(Direction direction) {
        int chosen = 0;
        while (MoveAutomaton.direction(move(alive[chosen])) != direction) {
            chosen++;
        }
        alive[0] = alive[chosen];
        count = 1;
    }
}
