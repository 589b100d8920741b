package org.slidingpuzzle.solver.search;

import org.slidingpuzzle.core.Direction;

/**
 * The children of one batch of nodes that are not yet pruned. A candidate is a long: its {@link MoveAutomaton} move in
 * the low half, then a byte for its parent's place in the batch, then a byte for its slot in each {@link Sieve}.
 */
final class Candidates {
    /** Nodes expanded together: enough table reads to keep memory busy, and few enough to stay depth-first. */
    static final int BATCH = 32;

    static final int CAPACITY = BATCH * MoveAutomaton.SLOTS;

    private static final int PARENT_SHIFT = 32;

    final long[] alive = new long[CAPACITY];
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

    /** Returns where the first, second or third sieve keeps its slot number. */
    static int slotShift(int sieve) {
        return PARENT_SHIFT + Byte.SIZE * (sieve + 1);
    }

    static int slot(long candidate, int slotShift) {
        return (int) (candidate >>> slotShift) & (CAPACITY - 1);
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
