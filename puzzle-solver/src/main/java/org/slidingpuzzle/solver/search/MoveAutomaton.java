package org.slidingpuzzle.solver.search;

import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.bound.Movers;

/**
 * Generates the moves worth trying after those already made. It leaves out a move that ends a short sequence whose
 * effect another sequence has in fewer moves, or in as many and earlier in the alphabet (Taylor and Korf, 1993). The
 * alphabetically first of the shortest solutions contains no such sequence, so it always survives.
 */
public final class MoveAutomaton {
    /** By {@link Node#transition}, the low bits of the child's head. */
    private final int[] arrivals;

    private final int depth;
    private final int[] starts;
    private final int[] movers;

    /** Builds the automaton that knows the duplicates of up to {@code depth} moves. */
    public MoveAutomaton(Size size, int depth) {
        this.depth = depth;
        int[][] successors = new DuplicateFinder(size, depth).automaton();
        if (successors.length > Node.MOST_STATES) {
            throw new IllegalStateException("too many states for a depth of " + depth + " moves on " + size);
        }
        arrivals = new int[successors.length * Node.DIRECTIONS];
        movers = Movers.table(size);
        starts = new int[size.cells()];
        int[] gaps = new int[successors.length];
        for (int cell = 0; cell < size.cells(); cell++) {
            gaps[cell] = cell;
            starts[cell] = arrival(successors, cell, cell);
        }
        for (int state = 0; state < successors.length; state++) {
            for (int code = 0; code < Node.DIRECTIONS; code++) {
                int next = successors[state][code];
                if (next >= 0) {
                    gaps[next] =
                            size.neighbour(gaps[state], Node.direction(code).opposite());
                    arrivals[state * Node.DIRECTIONS + code] = arrival(successors, next, gaps[next]);
                }
            }
        }
    }

    private static int arrival(int[][] successors, int state, int gap) {
        int untried = 0;
        for (int code = 0; code < Node.DIRECTIONS; code++) {
            untried |= successors[state][code] >= 0 ? 1 << code : 0;
        }
        return state << Node.STATE_SHIFT | gap << Node.GAP_SHIFT | untried;
    }

    /** Returns the length of the longest sequence that it knows for a duplicate. */
    public int depth() {
        return depth;
    }

    /** Returns, by {@link Node#move}, the cell of the tile that slides, or -1. */
    int[] movers() {
        return movers;
    }

    /** Returns the head of a {@link Node} before any move. */
    long start(int gapCell) {
        return starts[gapCell];
    }

    /** Returns what {@link Node#deeper} needs for a move that a head allows. A deep automaton misses the nearest caches. */
    int arrival(long head, int direction) {
        return arrivals[Node.transition(head, direction)];
    }

    /** Returns a head after a move that it allows, with its estimates as they are. */
    long follow(long head, int direction) {
        return Node.deeper(head, arrivals[Node.transition(head, direction)]);
    }
}
