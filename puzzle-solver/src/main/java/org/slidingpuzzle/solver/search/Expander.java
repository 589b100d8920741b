package org.slidingpuzzle.solver.search;

/**
 * Generates the children of a batch of {@linkplain Node nodes}, and keeps those that the tables put within a bound.
 *
 * <p>The work is several short loops without branches, so that each fits the processor's registers and its table reads
 * overlap. A child is looked up first in the view in which its move is sideways: that changes no order, and so finds
 * its entry next to its parent's. Only the children that pass are worth the other view's cache miss.
 */
abstract class Expander {
    /** The most nodes expanded together. */
    static final int BATCH = 64;

    static final int MOST_CHILDREN = BATCH * Node.DIRECTIONS;

    /** The longs in a node. */
    final int width;

    /** The nodes to expand. Afterwards each has left untried exactly the directions that were past the bound. */
    final long[] batch;

    /** For each child not yet pruned, its parent's place in the batch times four, plus its direction. */
    final int[] children = new int[MOST_CHILDREN];

    /** The children generated so far. */
    long generated;

    Expander(int width) {
        this.width = width;
        batch = new long[BATCH * width];
    }

    static Expander of(Root root, MoveAutomaton automaton) {
        return HalvesExpander.suits(root) ? new HalvesExpander(root, automaton) : new GeneralExpander(root, automaton);
    }

    /** Returns the node of the starting board. */
    abstract long[] root();

    /** Expands the first nodes of the batch onto a stack that has room, and returns the stack's new end. */
    abstract int expand(int parents, int bound, long[] stack, int end);

    /** Tells whether a node whose estimate is 0 has won. */
    abstract boolean isWin(long[] stack, int node);

    /** Fills {@link #children} and returns their number. Writing every slot and counting only some saves a branch. */
    final int listChildren(int parents) {
        int count = 0;
        for (int parent = 0; parent < parents; parent++) {
            int untried = (int) batch[parent * width + Node.HEAD];
            for (int direction = 0; direction < Node.DIRECTIONS; direction++) {
                children[count] = parent * Node.DIRECTIONS + direction;
                count += untried >>> direction & 1;
            }
        }
        generated += count;
        return count;
    }
}
