package org.slidingpuzzle.solver.multitile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.work.Budget;

/**
 * Brings the tiles of a huge board near their homes, by a narrow beam of long slides that lowers the sum of their squared
 * distances. The layer method takes several moves for each step of one tile, while a long slide carries many tiles at once.
 * It works a <em>leg</em> of moves at a time, until layers would do better.
 */
public final class RoughSort {
    /** A wider beam gains next to nothing. */
    public static final int MOST_WIDTH = 1 << 8;

    private static final int MOVES_PER_LEG = 200;

    // About how many multi-tile moves each step of a tile's distance takes: by layers, and by this method.
    private static final double LAYER_MOVES_PER_STEP = 2.6;
    private static final double OWN_MOVES_PER_STEP = 0.25;

    /** A board passes on only its best few children, or the beam would soon be one board's. */
    private static final int MOST_CHILDREN = 3;

    // A candidate is a long that sorts by its score: that, then its parent's number, then where its slide ends.
    private static final int SCORE_SHIFT = 24;
    private static final int PARENT_SHIFT = 8;

    /** Where the gap stands after a move. */
    private record Stop(int gap, @Nullable Stop before) {}

    /** A board of the beam, with the sum of its squared distances less the start's. */
    private record Path(HomeGrid grid, long squares, Stop last) {}

    private final Size size;
    private final GapTolls tolls;
    private final Deque<HomeGrid> spare = new ArrayDeque<>();
    private final long[] candidates = new long[MOST_WIDTH * MOST_CHILDREN];
    private List<Path> paths;
    private Axis axis = Axis.ROW;
    private int movesMade;
    private long distance;
    private boolean isStuck;

    // The best point so far at which to hand over to layers, and the moves that the whole solution would then take.
    private Stop best;
    private int movesAtBest;
    private double leastTotal;

    public RoughSort(Board board, Board layout) {
        size = board.size();
        HomeGrid grid = new HomeGrid(board, layout);
        best = new Stop(board.gapCell(), null);
        paths = List.of(new Path(grid, 0, best));
        tolls = new GapTolls(size);
        distance = grid.distance();
        leastTotal = LAYER_MOVES_PER_STEP * (double) distance;
    }

    /** Returns about how many more moves it will make. */
    public double movesLeft() {
        return OWN_MOVES_PER_STEP * (double) distance + size.cells();
    }

    /** Makes a leg of moves with a beam of some width, and returns whether it is worth going on. */
    public boolean advance(int width, Budget budget) {
        tolls.startLeg(paths.get(0).grid(), (double) distance / size.cells(), isStuck);
        for (int move = 0; move < MOVES_PER_LEG && !budget.isSpent(); move++) {
            tolls.visit(paths.get(0).last().gap());
            moveAll(width);
            budget.spend((long) paths.size() * (paths.get(0).grid().length(axis) - 1));
            axis = axis.other();
            movesMade++;
        }
        long before = distance;
        distance = paths.get(0).grid().distance();
        isStuck = LAYER_MOVES_PER_STEP * (double) (before - distance) < MOVES_PER_LEG;
        double total = movesMade + LAYER_MOVES_PER_STEP * (double) distance;
        if (total < leastTotal) {
            leastTotal = total;
            best = paths.get(0).last();
            movesAtBest = movesMade;
        }
        return movesMade - movesAtBest < size.cells() / 2;
    }

    private void moveAll(int width) {
        int count = paths.size() * MOST_CHILDREN;
        Arrays.fill(candidates, 0, count, Long.MAX_VALUE);
        for (int parent = 0; parent < paths.size(); parent++) {
            listBestChildren(parent);
        }
        Arrays.sort(candidates, 0, count);
        List<Path> next = new ArrayList<>();
        for (int place = 0; place < Math.min(count, width) && candidates[place] != Long.MAX_VALUE; place++) {
            Path parent = paths.get((int) (candidates[place] >> PARENT_SHIFT) & (MOST_WIDTH - 1));
            HomeGrid grid = parent.grid().copyInto(spare.poll());
            long change = grid.slide(axis, (int) candidates[place] & ((1 << PARENT_SHIFT) - 1));
            next.add(new Path(grid, parent.squares() + change, new Stop(grid.gap(), parent.last())));
        }
        paths.forEach(path -> spare.push(path.grid()));
        paths = next;
    }

    /** Keeps them in order in the parent's own stretch of the candidates. */
    private void listBestChildren(int parent) {
        HomeGrid grid = paths.get(parent).grid();
        int first = parent * MOST_CHILDREN;
        int length = grid.length(axis);
        int stride = grid.stride(axis);
        int start = grid.gapPlace(axis);
        for (int way = -1; way <= 1; way += 2) {
            long squares = paths.get(parent).squares();
            int cell = grid.gap();
            for (int place = start + way; place >= 0 && place < length; place += way) {
                cell += way * stride;
                squares += grid.changeOfSquare(axis, cell, place, way);
                long candidate = (squares + tolls.at(cell)) << SCORE_SHIFT | (long) parent << PARENT_SHIFT | place;
                for (int rank = first + MOST_CHILDREN - 1; rank >= first && candidate < candidates[rank]; rank--) {
                    candidates[Math.min(rank + 1, first + MOST_CHILDREN - 1)] = candidates[rank];
                    candidates[rank] = candidate;
                }
            }
        }
    }

    /** Returns the moves up to the best point at which layers could take over. */
    public Moves moves() {
        List<Direction> moves = new ArrayList<>();
        Stop stop = best;
        for (Stop before = stop.before(); before != null; before = stop.before()) {
            moves.addAll(Ending.slide(size, before.gap(), stop.gap()).asList());
            stop = before;
        }
        Collections.reverse(moves);
        return Moves.of(moves);
    }
}
