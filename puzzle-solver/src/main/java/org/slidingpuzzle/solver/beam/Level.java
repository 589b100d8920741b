package org.slidingpuzzle.solver.beam;

/**
 * The boards that a beam holds at one depth. Each has a {@link Scorer} state and a <em>node</em>: a long with its hash
 * in the high half, then its score, the gap's cell, and the direction of its last move.
 */
final class Level {
    /** Scores are kept relative to the best of the level before, in this many steps. */
    static final int SCORES = 1 << 12;

    /** As a last move: there is none. */
    static final int NO_MOVE = 4;

    private static final int GAP_SHIFT = 3;
    private static final int SCORE_SHIFT = 11;
    private static final int HASH_SHIFT = 32;

    byte[] states = new byte[0];
    long[] nodes = new long[0];
    int count;

    /** Makes room, and discards the contents. Room is made for {@code expected}, if that is more, to grow seldom. */
    void reset(int boards, int expected, int stateBytes) {
        if (boards > nodes.length) {
            nodes = new long[Math.max(boards, expected)];
            states = new byte[nodes.length * stateBytes];
        }
        count = boards;
    }

    int firstWithScore(int score) {
        int board = 0;
        while (score(nodes[board]) != score) {
            board++;
        }
        return board;
    }

    static long node(int hash, int score, int gap, int direction) {
        return (long) hash << HASH_SHIFT | score << SCORE_SHIFT | gap << GAP_SHIFT | direction;
    }

    static int hash(long node) {
        return (int) (node >>> HASH_SHIFT);
    }

    static int score(long node) {
        return (int) node >>> SCORE_SHIFT & (SCORES - 1);
    }

    static int gap(long node) {
        return (int) node >>> GAP_SHIFT & 0xFF;
    }

    static int direction(long node) {
        return (int) node & 7;
    }
}
