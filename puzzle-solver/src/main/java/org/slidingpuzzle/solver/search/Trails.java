package org.slidingpuzzle.solver.search;

import java.util.Arrays;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Moves;

/**
 * How each node on a search's stack was reached from the root of its subtree. A node is two longs: its first moves,
 * two bits each; and its depth above its last {@link MoveAutomaton} move.
 */
final class Trails {
    static final int MOVES_KEPT = 32;

    private static final int NODE_LONGS = 2;
    private static final int DEPTH_SHIFT = 32;

    private final long[] batch = new long[Candidates.BATCH * NODE_LONGS];
    private long[] stack;
    private int deepest;

    Trails(int capacity) {
        stack = new long[capacity * NODE_LONGS];
    }

    void grow(int capacity) {
        stack = Arrays.copyOf(stack, capacity * NODE_LONGS);
    }

    void plantRoot(int move) {
        stack[0] = 0;
        stack[1] = Integer.toUnsignedLong(move);
    }

    /** Makes the one node on the stack the root of a subtree. */
    void forgetPrefix() {
        plantRoot((int) stack[1]);
    }

    /** Copies a stretch of the stack aside, as the children will take its room. */
    void takeBatch(int first, int count) {
        System.arraycopy(stack, first * NODE_LONGS, batch, 0, count * NODE_LONGS);
    }

    /** Lists the children of the batch. Writing every slot and counting only some saves a branch. */
    void listChildren(int parents, MoveAutomaton automaton, Candidates candidates) {
        int count = 0;
        for (int parent = 0; parent < parents; parent++) {
            int move = (int) batch[parent * NODE_LONGS + 1];
            for (int slot = 0; slot < MoveAutomaton.SLOTS; slot++) {
                candidates.alive[count + slot] = Candidates.of(parent, automaton.follower(move, slot));
            }
            count += MoveAutomaton.followerCount(move);
        }
        candidates.count = count;
    }

    void push(Candidates candidates, int firstNode) {
        int most = 0;
        for (int i = 0; i < candidates.count; i++) {
            long candidate = candidates.alive[i];
            int parent = Candidates.parent(candidate) * NODE_LONGS;
            int move = Candidates.move(candidate);
            int parentDepth = (int) (batch[parent + 1] >>> DEPTH_SHIFT);
            long kept = MoveAutomaton.directionCode(move) & (parentDepth - MOVES_KEPT) >> (Integer.SIZE - 1);
            int node = (firstNode + i) * NODE_LONGS;
            stack[node] = batch[parent] | kept << (2 * parentDepth);
            stack[node + 1] = (parentDepth + 1L) << DEPTH_SHIFT | Integer.toUnsignedLong(move);
            most = Math.max(most, parentDepth + 1);
        }
        deepest = most;
    }

    /** Returns the greatest depth among the nodes last pushed, 0 if there were none. */
    int deepest() {
        return deepest;
    }

    int depth(int node) {
        return (int) (stack[node * NODE_LONGS + 1] >>> DEPTH_SHIFT);
    }

    /** Returns the moves that lead to a node, cut after {@link #MOVES_KEPT}. */
    Moves firstMoves(int node) {
        Direction[] moves = new Direction[Math.min(depth(node), MOVES_KEPT)];
        Arrays.setAll(moves, i -> MoveAutomaton.direction((int) (stack[node * NODE_LONGS] >>> (2 * i))));
        return Moves.of(moves);
    }
}
