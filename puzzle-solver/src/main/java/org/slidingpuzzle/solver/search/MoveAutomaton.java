package org.slidingpuzzle.solver.search;

import java.util.Optional;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.work.Budget;
import org.slidingpuzzle.solver.work.Prepared;

/**
 * Generates the moves worth trying after those already made. It leaves out a move that ends a short sequence whose
 * effect another sequence has in fewer moves, or in as many and earlier in the alphabet (Taylor and Korf, 1993). The
 * alphabetically first of the shortest solutions contains no such sequence, so it always survives.
 *
 * <p>A move is an int: direction (2 bits), the tile's cell before (5) and after (5), and then where in the table the
 * moves that may follow start (17) and how many they are (3).
 */
final class MoveAutomaton {
    /** The slots that each state has in the table. */
    static final int SLOTS = 4;

    private static final int FROM_SHIFT = 2;
    private static final int TO_SHIFT = 7;
    private static final int STATE_SHIFT = 12;
    private static final int COUNT_SHIFT = 29;
    private static final int CELL_MASK = 31;
    private static final int STATE_MASK = (1 << (COUNT_SHIFT - STATE_SHIFT)) - 1;
    private static final Direction[] DIRECTIONS = Direction.values();
    private static final Prepared<MoveAutomaton> BUILT = new Prepared<>();

    private final int[] table;
    private final int[] starts;

    /** Builds the automaton that knows the duplicates of up to {@code memory} moves. */
    MoveAutomaton(Size size, int memory) {
        int[][] successors = new DuplicateFinder(size, memory).automaton();
        if (successors.length > STATE_MASK) {
            throw new IllegalStateException("too many states for a memory of " + memory + " moves on " + size);
        }
        table = new int[successors.length * SLOTS];
        starts = new int[size.cells()];
        int[] gaps = new int[successors.length];
        for (int cell = 0; cell < size.cells(); cell++) {
            gaps[cell] = cell;
            starts[cell] = arrival(successors, cell);
        }
        for (int state = 0; state < successors.length; state++) {
            int slot = state * SLOTS;
            for (int code = 0; code < DIRECTIONS.length; code++) {
                int next = successors[state][code];
                if (next >= 0) {
                    gaps[next] = size.neighbour(gaps[state], DIRECTIONS[code].opposite());
                    table[slot++] =
                            arrival(successors, next) | gaps[state] << TO_SHIFT | gaps[next] << FROM_SHIFT | code;
                }
            }
        }
    }

    /** Returns a shared automaton, or nothing if the budget ends before it is ready. */
    static Optional<MoveAutomaton> shared(Size size, int memory, Budget budget) {
        return BUILT.await(size + " " + memory, () -> new MoveAutomaton(size, memory), budget);
    }

    private static int arrival(int[][] successors, int state) {
        int count = 0;
        for (int next : successors[state]) {
            count += next >= 0 ? 1 : 0;
        }
        return count << COUNT_SHIFT | state << STATE_SHIFT;
    }

    /** Returns a stand-in for the move before the first: only what follows it has meaning. */
    int start(int gapCell) {
        return starts[gapCell];
    }

    /** Returns one of the moves that may follow a move. Slots from {@link #followerCount} on hold nothing. */
    int follower(int move, int slot) {
        return table[(move >>> STATE_SHIFT & STATE_MASK) * SLOTS + slot];
    }

    static int followerCount(int move) {
        return move >>> COUNT_SHIFT;
    }

    static Direction direction(int move) {
        return DIRECTIONS[directionCode(move)];
    }

    static int directionCode(int move) {
        return move & 3;
    }

    /** Returns the cell that the tile leaves, where the gap then is. */
    static int from(int move) {
        return move >>> FROM_SHIFT & CELL_MASK;
    }

    static int to(int move) {
        return move >>> TO_SHIFT & CELL_MASK;
    }
}
