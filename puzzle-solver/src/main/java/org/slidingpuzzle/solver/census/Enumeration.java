package org.slidingpuzzle.solver.census;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Metric;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.bound.Movers;
import org.slidingpuzzle.solver.bound.RunningBound;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.goal.TileKinds;
import org.slidingpuzzle.solver.work.Budget;

/**
 * Finds every shortest solution by one depth-first search under the board's distance, with any bound and in either
 * metric. It remembers positions by a Zobrist hash of 64 bits, in which tiles of one kind count as the same, and so
 * searches below each only once.
 */
public final class Enumeration {
    private static final int NODES_BETWEEN_CHECKS = 1024;
    private static final int NO_MOVE = -1;

    /** Dead ends only save time, so they are forgotten when there are this many. They then take 12 MB. */
    private static final int MOST_DEAD_ENDS = 700_000;

    /** A graph of more positions would take over 60 MB, and is left unfinished. */
    private static final int MOST_VERTICES = 400_000;

    /** A position on the path that is being searched. */
    private static final class Step {
        final int gap;
        final int lastMove;
        final int length;
        final long key;
        int movesTried;

        /** Made when the position turns out to lie on a solution. */
        @Nullable
        Vertex vertex;

        Step(int gap, int lastMove, int length, long key) {
            this.gap = gap;
            this.lastMove = lastMove;
            this.length = length;
            this.key = key;
        }

        Vertex onSolution() {
            vertex = vertex == null ? new Vertex() : vertex;
            return vertex;
        }
    }

    private final RunningBound bound;
    private final boolean isMultiTile;
    private final Moves known;
    private final int distance;
    private final int[] movers;

    /** The kind of tile in each cell. */
    private final int[] kinds;

    private final Deque<Step> path = new ArrayDeque<>();

    // By position: its vertex, and the least length at which it has been searched.
    private final Long2ObjectMap<Vertex> vertices = new Long2ObjectOpenHashMap<>();
    private final Long2IntOpenHashMap deadEnds = new Long2IntOpenHashMap();

    /**
     * Takes a board that has not won.
     *
     * @param bound one in the metric, that stands at the board
     * @param known a shortest solution
     */
    public Enumeration(Board board, GoalModel goal, Metric metric, RunningBound bound, Moves known) {
        this.bound = bound;
        this.known = known;
        isMultiTile = metric == Metric.MULTI_TILE;
        distance = metric.length(known);
        movers = Movers.table(board.size());
        TileKinds alike = goal.openKinds();
        kinds = Arrays.stream(board.tiles())
                .map(tile -> alike == null ? tile : alike.kindOf(tile))
                .toArray();
        deadEnds.defaultReturnValue(Integer.MAX_VALUE);
        path.push(new Step(board.gapCell(), NO_MOVE, 0, 0));
    }

    /** Searches to the end, or until the budget is spent. It can be called once. */
    public SolutionGraph run(Budget budget) {
        Step start = path.element();
        boolean goesOn = true;
        while (goesOn && !isOver(start)) {
            int generated = 0;
            while (generated < NODES_BETWEEN_CHECKS && !isOver(start)) {
                generated += takeOneStep();
            }
            budget.spend(generated);
            goesOn = !budget.isSpent() && vertices.size() < MOST_VERTICES;
        }
        boolean isWhole = isOver(start);
        while (path.size() > 1) {
            backUp();
        }
        int first = Vertex.edge(known.get(0));
        if (start.onSolution().next[first] == null) {
            if (isWhole) {
                throw new IllegalStateException("the search for every solution missed " + known);
            }
            start.onSolution().next[first] = SolutionGraph.chain(known).next[first];
        }
        return new SolutionGraph(start.onSolution(), isWhole);
    }

    private boolean isOver(Step start) {
        return path.size() == 1 && start.movesTried == Vertex.DIRECTIONS.length;
    }

    /** Tries the next move, or backs up when there is none. Returns the number of nodes generated. */
    private int takeOneStep() {
        Step step = path.element();
        if (step.movesTried == Vertex.DIRECTIONS.length) {
            backUp();
            return 0;
        }
        int move = step.movesTried++;
        int from = movers[step.gap * Vertex.DIRECTIONS.length + move];
        if (from < 0 || (move ^ 1) == step.lastMove) {
            return 0;
        }
        int length = step.length + (isMultiTile && move == step.lastMove ? 0 : 1);
        Step next = new Step(from, move, length, step.key ^ part(kinds[from], from) ^ part(kinds[from], step.gap));
        slide(from, step.gap);
        // The multi-tile move that is under way may be the first that the bound counts.
        boolean isWithin = length + Math.max(0, bound.value() - (isMultiTile ? 1 : 0)) <= distance;
        Vertex met = isWithin ? vertices.get(keyAtLength(next)) : null;
        if (met != null) {
            step.onSolution().next[move] = met;
        } else if (isWithin && length < deadEnds.get(keyOf(next))) {
            if (bound.value() == 0) {
                next.onSolution().isWin = true;
            }
            path.push(next);
            return 1;
        }
        slide(step.gap, from);
        return 1;
    }

    private void backUp() {
        Step done = path.pop();
        slide(path.element().gap, done.gap);
        if (deadEnds.size() == MOST_DEAD_ENDS) {
            deadEnds.clear();
        }
        // Even a position on a solution is a dead end when it is reached again by a longer path.
        deadEnds.put(keyOf(done), done.vertex == null ? done.length : done.length + 1);
        if (done.vertex != null) {
            vertices.put(keyAtLength(done), done.vertex);
            path.element().onSolution().next[done.lastMove] = done.vertex;
        }
    }

    private void slide(int from, int to) {
        kinds[to] = kinds[from];
        bound.slide(from, to);
    }

    private long keyOf(Step step) {
        return isMultiTile ? step.key ^ part(-1, step.lastMove) : step.key;
    }

    private long keyAtLength(Step step) {
        return keyOf(step) ^ part(-2, step.length);
    }

    /** Returns the random number of a kind in a cell. Negative kinds give numbers for other things. */
    private static long part(int kind, int cell) {
        return HashCommon.murmurHash3((long) kind << Integer.SIZE | cell);
    }
}
