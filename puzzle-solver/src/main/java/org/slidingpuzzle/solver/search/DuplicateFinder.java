package org.slidingpuzzle.solver.search;

import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntHash;
import it.unimi.dsi.fastutil.ints.IntOpenCustomHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Size;

/**
 * Finds the short move sequences that duplicate an earlier one, by a breadth-first search from each cell of the gap,
 * and makes an Aho-Corasick automaton that rejects them. Searching on the real board keeps it exact at the edges.
 */
final class DuplicateFinder {
    private static final Direction[] DIRECTIONS = Direction.values();
    private static final int NONE = -1;

    private final Size size;

    // The sequences that contain no duplicate, shortest first. The first few are empty, one for each cell of the gap.
    private final IntArrayList withoutLast = new IntArrayList();
    private final IntArrayList withoutFirst = new IntArrayList();
    private final IntArrayList gaps = new IntArrayList();
    private final IntArrayList extensions = new IntArrayList();

    /** For each sequence, a stretch with the cell that each cell's content came from, and last the gap's first cell. */
    private byte[] effects = new byte[0];

    private final int effectBytes;

    /** The sequences that one more move makes a duplicate, although no shorter ending of it is. */
    private final IntArrayList nearDuplicates = new IntArrayList();

    private final IntSet seen = new IntOpenCustomHashSet(new SameEffect());

    /** Compares sequences by their effects. */
    private final class SameEffect implements IntHash.Strategy {
        @Override
        public int hashCode(int sequence) {
            int hash = 0;
            for (int i = sequence * effectBytes; i < (sequence + 1) * effectBytes; i++) {
                hash = 31 * hash + effects[i];
            }
            return hash;
        }

        @Override
        public boolean equals(int one, int other) {
            int start = one * effectBytes;
            int otherStart = other * effectBytes;
            return Arrays.equals(effects, start, start + effectBytes, effects, otherStart, otherStart + effectBytes);
        }
    }

    DuplicateFinder(Size size, int longest) {
        this.size = size;
        effectBytes = size.cells() + 1;
        for (int gap = 0; gap < size.cells(); gap++) {
            int effect = roomForNextEffect();
            for (int cell = 0; cell < size.cells(); cell++) {
                effects[effect + cell] = (byte) cell;
            }
            effects[effect + size.cells()] = (byte) gap;
            seen.add(add(NONE, NONE, gap));
        }
        int sequence = 0;
        for (int length = 1; length <= longest; length++) {
            for (int end = gaps.size(); sequence < end; sequence++) {
                for (int code = 0; code < DIRECTIONS.length; code++) {
                    extend(sequence, code);
                }
            }
        }
    }

    private int roomForNextEffect() {
        effects = ByteArrays.grow(effects, (gaps.size() + 1) * effectBytes);
        return gaps.size() * effectBytes;
    }

    private int add(int front, int back, int gap) {
        withoutLast.add(front);
        withoutFirst.add(back);
        gaps.add(gap);
        for (int code = 0; code < DIRECTIONS.length; code++) {
            extensions.add(NONE);
        }
        return gaps.size() - 1;
    }

    private int extension(int sequence, int code) {
        return extensions.getInt(sequence * DIRECTIONS.length + code);
    }

    private void extend(int sequence, int code) {
        int gap = gaps.getInt(sequence);
        int from = size.neighbour(gap, DIRECTIONS[code].opposite());
        int ending = sequence < size.cells() ? from : extension(withoutFirst.getInt(sequence), code);
        if (ending == NONE) {
            return;
        }
        int effect = roomForNextEffect();
        System.arraycopy(effects, sequence * effectBytes, effects, effect, effectBytes);
        effects[effect + gap] = effects[effect + from];
        effects[effect + from] = effects[effect + size.cells()];
        if (seen.add(gaps.size())) {
            extensions.set(sequence * DIRECTIONS.length + code, add(sequence, ending, from));
        } else {
            nearDuplicates.add(sequence);
        }
    }

    /**
     * Returns the state after each direction in each state, or -1 where the move is impossible or makes a duplicate.
     * The first states are those before any move, by the gap's cell, and each other is reached from an earlier one.
     */
    int[][] automaton() {
        // Only the beginnings of duplicates need remembering; any other sequence is known by such an ending.
        boolean[] remembered = new boolean[gaps.size()];
        Arrays.fill(remembered, 0, size.cells(), true);
        for (int i = 0; i < nearDuplicates.size(); i++) {
            for (int front = nearDuplicates.getInt(i); !remembered[front]; front = withoutLast.getInt(front)) {
                remembered[front] = true;
            }
        }
        int[] stateOf = new int[gaps.size()];
        int states = 0;
        for (int sequence = 0; sequence < stateOf.length; sequence++) {
            stateOf[sequence] = remembered[sequence] ? states++ : stateOf[withoutFirst.getInt(sequence)];
        }
        int[][] successors = new int[states][DIRECTIONS.length];
        for (int sequence = 0; sequence < stateOf.length; sequence++) {
            for (int code = 0; remembered[sequence] && code < DIRECTIONS.length; code++) {
                int longer = extension(sequence, code);
                successors[stateOf[sequence]][code] = longer == NONE ? NONE : stateOf[longer];
            }
        }
        return successors;
    }
}
