package org.slidingpuzzle.solver.beam;

import java.util.ArrayList;
import java.util.List;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Moves;

/**
 * The parent of every board that a beam has kept. Children are kept in their parents' order, so four bits a parent,
 * one for each direction, are enough: the n-th set bit of a level is the n-th board of the next.
 */
final class Links {
    static final int PARENTS_PER_WORD = Long.SIZE / 4;

    private static final Direction[] DIRECTIONS = Direction.values();

    private final List<long[]> levels = new ArrayList<>();

    /** Starts the next level, and returns its bits for {@link #keep}. */
    long[] addLevel(int parents) {
        long[] bits = new long[(parents + PARENTS_PER_WORD - 1) / PARENTS_PER_WORD];
        levels.add(bits);
        return bits;
    }

    static void keep(long[] bits, int parent, int direction) {
        bits[parent / PARENTS_PER_WORD] |= 1L << (4 * parent + direction);
    }

    static boolean hasChild(long[] bits, int parent) {
        return (bits[parent / PARENTS_PER_WORD] >>> (4 * parent) & 0xF) != 0;
    }

    static Moves move(int direction) {
        return Moves.of(DIRECTIONS[direction]);
    }

    /** Returns the moves to one of the boards kept after so many moves. */
    Moves pathTo(int length, int board) {
        Direction[] path = new Direction[length];
        int child = board;
        for (int depth = length - 1; depth >= 0; depth--) {
            int bit = findSetBit(levels.get(depth), child);
            path[depth] = DIRECTIONS[bit % 4];
            child = bit / 4;
        }
        return Moves.of(path);
    }

    private static int findSetBit(long[] bits, int number) {
        int word = 0;
        int left = number;
        while (left >= Long.bitCount(bits[word])) {
            left -= Long.bitCount(bits[word++]);
        }
        long rest = bits[word];
        for (; left > 0; left--) {
            rest &= rest - 1;
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(rest);
    }
}
