package org.slidingpuzzle.solver.phase;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.bound.QuickBound;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.work.Budget;

/**
 * Hands a caller's solution to the incumbent, in one step that searches no node. It first cuts off what follows the
 * first win, and cuts out every loop: a stretch that ends on the board it began with. Neither cut can add to the
 * length in any metric.
 */
public final class KnownMovesPhase implements Phase {
    /** Loops are sought in so many moves at a time, which bounds the memory and the time between looks at the budget. */
    private static final int STRETCH = 1 << 16;

    /** So many cells are looked at for an early win even if the budget is spent. */
    private static final int CELLS_ALWAYS_TESTED = 20_000;

    private final Incumbent incumbent;
    private final Moves known;

    /** Takes moves that win the incumbent's board. */
    public KnownMovesPhase(Incumbent incumbent, Moves known) {
        this.incumbent = incumbent;
        this.known = known;
    }

    @Override
    public boolean advance(Budget budget) {
        Board board = incumbent.board();
        Moves moves = known.slice(0, movesToFirstWin(board, incumbent.goal(), known, budget));
        incumbent.offer(withoutLoops(board, moves, budget).simplified());
        return false;
    }

    /** Returns how many of some legal moves are made at their first win; all of them if none is found in the budget. */
    public static int movesToFirstWin(Board start, GoalModel goal, Moves moves, Budget budget) {
        QuickBound.Rule rule = goal.quickBound();
        Board board = start;
        int made = 0;
        for (long cellsTested = 0;
                !goal.isWin(board);
                cellsTested += board.size().cells()) {
            // No board nearer than the lower bound can be a win, so those need no test.
            int next = made + Math.max(1, QuickBound.of(board, rule));
            if (next >= moves.length() || (cellsTested > CELLS_ALWAYS_TESTED && budget.isSpent())) {
                return moves.length();
            }
            board = board.apply(moves.slice(made, next));
            made = next;
        }
        return made;
    }

    private static Moves withoutLoops(Board start, Moves moves, Budget budget) {
        Moves kept = Moves.none();
        Board board = start;
        int made = 0;
        while (made < moves.length() && (made == 0 || !budget.isSpent())) {
            Moves stretch = moves.slice(made, Math.min(moves.length(), made + STRETCH));
            kept = kept.then(cutLoops(board, stretch));
            board = board.apply(stretch);
            made += stretch.length();
        }
        return kept.then(moves.slice(made, moves.length()));
    }

    /** Loops may overlap, so that cutting one spoils another. Dynamic programming picks those that leave the least. */
    private static Moves cutLoops(Board start, Moves moves) {
        long[] hashes = hashesAlong(start, moves);
        // By the number of moves made: the visit to that board which the fewest kept moves reach, and how many they
        // are.
        int[] bestVisit = new int[hashes.length];
        int[] fewest = new int[hashes.length];
        Long2IntMap bestVisitOfBoard = new Long2IntOpenHashMap(hashes.length);
        bestVisitOfBoard.put(hashes[0], 0);
        for (int made = 1; made < hashes.length; made++) {
            fewest[made] = fewest[made - 1] + 1;
            int earlier = bestVisitOfBoard.getOrDefault(hashes[made], made);
            bestVisit[made] = fewest[earlier] <= fewest[made] ? earlier : made;
            fewest[made] = fewest[bestVisit[made]];
            bestVisitOfBoard.put(hashes[made], bestVisit[made]);
        }
        Direction[] kept = new Direction[fewest[moves.length()]];
        for (int made = bestVisit[moves.length()]; made > 0; made = bestVisit[made - 1]) {
            kept[fewest[made] - 1] = moves.get(made - 1);
        }
        return Moves.of(kept);
    }

    /** Returns the 64-bit Zobrist hash of the board after each number of moves, relative to the first. */
    private static long[] hashesAlong(Board start, Moves moves) {
        long[] hashes = new long[moves.length() + 1];
        int[] tiles = start.tiles();
        int gap = start.gapCell();
        for (int made = 0; made < moves.length(); made++) {
            int from = start.size().neighbour(gap, moves.get(made).opposite());
            tiles[gap] = tiles[from];
            hashes[made + 1] = hashes[made] ^ key(tiles[gap], from) ^ key(tiles[gap], gap);
            gap = from;
        }
        return hashes;
    }

    private static long key(int tile, int cell) {
        return HashCommon.murmurHash3((long) tile << Integer.SIZE | cell);
    }
}
