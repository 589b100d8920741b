package org.slidingpuzzle.solver.multitile;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * Remembers nodes that one iteration has taken on, so that other paths to them are dropped. It forgets freely, but never
 * mistakes one node for another. Threads share it without locks, as an entry is one word.
 */
final class Transpositions {
    private static final VarHandle ENTRY = MethodHandles.arrayElementVarHandle(long[].class);

    /** Odd, so that different nodes have different hashes. */
    private static final long MULTIPLIER = 0x9E37_79B9_7F4A_7C15L;

    private static final int FEWEST_BITS = 8;
    private static final int STEPS_MASK = (1 << FEWEST_BITS) - 1;

    /** The top bits of a hash choose the entry, which holds the other bits above 1 more than the steps left. */
    private final long[] entries;

    private final int bits;

    /** Makes a table of about so many entries. */
    Transpositions(long size) {
        bits = Math.max(FEWEST_BITS, Long.SIZE - 1 - Long.numberOfLeadingZeros(size));
        entries = new long[1 << bits];
    }

    /** Drops those of a level's nodes that were met with at least as many steps left, and remembers the others. */
    void dropKnown(Level level) {
        long[] nodes = level.nodes;
        long[] states = level.states;
        int steps = level.stepsLeft + 1;
        int kept = 0;
        for (int i = 0; i < level.count; i++) {
            long node = nodes[i];
            long hash = node * MULTIPLIER;
            int slot = (int) (hash >>> -bits);
            long entry = hash << bits | steps;
            long old = (long) ENTRY.getOpaque(entries, slot);
            boolean isKnown = Long.compareUnsigned(old - entry, STEPS_MASK - steps) <= 0;
            ENTRY.setOpaque(entries, slot, isKnown ? old : entry);
            nodes[kept] = node;
            states[kept] = states[i];
            kept += isKnown ? 0 : 1;
        }
        level.count = kept;
    }
}
