package org.slidingpuzzle.solver.heuristic;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.work.Budget;

/**
 * One run of IDA* as Korf (1985) has it. Its only pruning is never to undo the last move, and each bound is the least
 * total that passed the one before. It keeps its own stack, as a path on a large board is too deep for the thread's.
 */
public final class IterativeDeepening {
    /** The gap goes up, left, right, down. The count of the last iteration depends on this order, which gives Korf's. */
    static final List<Direction> ORDER = List.of(Direction.DOWN, Direction.RIGHT, Direction.LEFT, Direction.UP);

    /** A cell has up to four neighbours, and then comes {@link #END}. */
    private static final int SLOTS = 5;

    private static final int END = -1;

    /** A built-in heuristic makes this many nodes in microseconds. A caller's may be slow, so it makes one at a time. */
    private static final int NODES_PER_BURST = 1024;

    private final Size size;
    private final GoalModel goal;
    private final Tracker tracker;
    private final long mostDepth;
    private final int[] tiles;

    /** By the gap's cell and then slot, the cell of a tile that can slide. */
    private final int[] movers;

    // By level: the gap's cell, and the slot to try next. The start is at level 1, so that every node has a level
    // above.
    private int[] gaps = new int[128];
    private int[] slots = new int[128];
    private int level = 1;

    private long bound;
    private long nextBound = Long.MAX_VALUE;
    private long expanded = 1;
    private boolean hasWon;

    /** Takes a solvable board that has not won, a tracker that stands at it, and the longest path to allow. */
    public IterativeDeepening(Board start, GoalModel goal, Tracker tracker, long mostDepth) {
        this.goal = goal;
        this.tracker = tracker;
        this.mostDepth = mostDepth;
        size = start.size();
        tiles = start.tiles();
        movers = new int[size.cells() * SLOTS];
        Arrays.fill(movers, END);
        for (int gap = 0; gap < size.cells(); gap++) {
            int slot = gap * SLOTS;
            for (Direction direction : ORDER) {
                int from = size.neighbour(gap, direction.opposite());
                if (from >= 0) {
                    movers[slot++] = from;
                }
            }
        }
        gaps[0] = END;
        gaps[1] = start.gapCell();
        slots[1] = gaps[1] * SLOTS;
        bound = tracker.estimate();
    }

    public Outcome run(Budget budget) {
        int burst = tracker instanceof BoardTracker ? 1 : NODES_PER_BURST;
        while (!hasWon && level <= mostDepth && !budget.isSpent()) {
            long room = mostDepth - level + 1;
            budget.spend(generate((int) Math.min(burst, Math.min(room, budget.nodesLeft()))));
        }
        return new Outcome(path(), bound, expanded, budget.nodes(), !hasWon && level > mostDepth);
    }

    /** Goes on for so many nodes, or until a win. Returns how many it generated. */
    private int generate(int most) {
        int generated = 0;
        while (generated < most && !hasWon) {
            int gap = gaps[level];
            int from = movers[slots[level]++];
            if (from == END) {
                backUp(gap);
            } else if (from != gaps[level - 1]) {
                generated++;
                tryChild(from, gap);
            }
        }
        return generated;
    }

    private void tryChild(int from, int gap) {
        int tile = tiles[from];
        tracker.slide(tile, from, gap);
        long total = (long) level + tracker.estimate();
        if (total > bound) {
            nextBound = Math.min(nextBound, total);
            tracker.undo(tile, from, gap);
            return;
        }
        tiles[gap] = tile;
        tiles[from] = 0;
        if (++level == gaps.length) {
            gaps = Arrays.copyOf(gaps, 2 * level);
            slots = Arrays.copyOf(slots, 2 * level);
        }
        gaps[level] = from;
        slots[level] = from * SLOTS;
        hasWon = tracker.mayHaveWon() && goal.isWin(Board.of(size, tiles));
        expanded += hasWon ? 0 : 1;
    }

    /** Returns to the parent, or from the start begins the next iteration. */
    private void backUp(int gap) {
        if (level == 1) {
            bound = nextBound;
            nextBound = Long.MAX_VALUE;
            slots[1] = gap * SLOTS;
            expanded++;
            return;
        }
        int parentGap = gaps[--level];
        int tile = tiles[parentGap];
        tiles[gap] = tile;
        tiles[parentGap] = 0;
        tracker.undo(tile, gap, parentGap);
    }

    private @Nullable Moves path() {
        if (!hasWon) {
            return null;
        }
        Direction[] moves = new Direction[level - 1];
        Arrays.setAll(
                moves,
                made -> ORDER.stream()
                        .filter(direction -> size.neighbour(gaps[made + 2], direction) == gaps[made + 1])
                        .findFirst()
                        .orElseThrow());
        return Moves.of(moves);
    }
}
