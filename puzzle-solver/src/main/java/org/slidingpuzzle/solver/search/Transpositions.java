package org.slidingpuzzle.solver.search;

import java.util.Arrays;
import org.slidingpuzzle.core.PackedBoards;
import org.slidingpuzzle.core.SeededRandom;
import org.slidingpuzzle.core.Size;

/**
 * Recent positions of a depth-first search, each overwriting the last in its slot. A position is the kind of tile in
 * each cell. Up to 16 cells its key is the position itself; above that it is a Zobrist hash of 64 bits.
 */
final class Transpositions {
    private static final long SPREAD = 0x9e3779b97f4a7c15L;
    private static final int BITS_PER_CELL = 4;

    private final int cells;

    /** By kind and then cell. The gap's are 0. */
    private final long[] parts;

    /** Pairs: a key, and then the depth of its visit above the bound of that iteration. */
    private final long[] slots;

    private final int slotShift;

    Transpositions(Size size, int positions) {
        cells = size.cells();
        parts = new long[cells * cells];
        SeededRandom random = new SeededRandom(0);
        Arrays.setAll(
                parts,
                part -> (cells <= PackedBoards.MAX_CELLS || part < cells)
                        ? (long) (part / cells) << (BITS_PER_CELL * (part % cells))
                        : random.nextLong());
        int count = Integer.highestOneBit(Math.max(2, positions));
        slots = new long[2 * count];
        slotShift = Long.SIZE - Integer.numberOfTrailingZeros(count);
    }

    long keyOf(int[] kinds) {
        long key = 0;
        for (int cell = 0; cell < cells; cell++) {
            key ^= parts[kinds[cell] * cells + cell];
        }
        return key;
    }

    long afterSlide(long key, int kind, int from, int to) {
        return key ^ parts[kind * cells + from] ^ parts[kind * cells + to];
    }

    /**
     * Tells whether a position was reached in fewer moves before, or in as many within this iteration. Either way no
     * shortest solution is lost by leaving it. Otherwise it notes this visit.
     */
    boolean isRepeat(long key, int depth, int bound) {
        int slot = 2 * (int) (((key ^ (key >>> Integer.SIZE)) * SPREAD) >>> slotShift);
        // The bound is negated, so that a visit in an earlier iteration counts as the worse.
        long visit = ((long) depth << Integer.SIZE) - bound;
        if (slots[slot] == key && slots[slot + 1] <= visit) {
            return true;
        }
        slots[slot] = key;
        slots[slot + 1] = visit;
        return false;
    }
}
