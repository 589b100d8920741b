package org.slidingpuzzle.solver.heuristic;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.work.Budget;

/**
 * One run of A* (Hart, Nilsson and Raphael, 1968), which expands the open node with the least depth plus weight times
 * estimate. A board that is reached by a shorter path is reopened, so the heuristic need not be consistent.
 */
public final class BestFirst {
    /** What a node takes besides its tiles, with its board, its entry in the map and its place in the queue. */
    private static final int NODE_BYTES = 160;

    private final GoalModel goal;
    private final ToIntFunction<Board> heuristic;
    private final double weight;
    private final long mostNodes;
    private final PriorityQueue<Node> open = new PriorityQueue<>();

    /** The node with the shortest path to each board that has been seen. */
    private final Map<Board, Node> best = new HashMap<>();

    private long stored;
    private long expanded;

    /** The highest value of the least priority that was open. Divided by the weight, it bounds the distance. */
    private double highestPriority;

    /** A board, and the last move of a path to it. Ties go to the lower estimate, and then to the newer node. */
    private static final class Node implements Comparable<Node> {
        final Board board;
        final @Nullable Node parent;
        final @Nullable Direction move;
        final int depth;
        final int estimate;
        final double priority;
        final long number;

        /** Whether a shorter path to the board has been found since. */
        boolean isSuperseded;

        Node(Board board, @Nullable Node parent, @Nullable Direction move, int estimate, double weight, long number) {
            this.board = board;
            this.parent = parent;
            this.move = move;
            this.estimate = estimate;
            this.number = number;
            depth = parent == null ? 0 : parent.depth + 1;
            priority = depth + weight * estimate;
        }

        @Override
        public int compareTo(Node other) {
            int order = Double.compare(priority, other.priority);
            order = order != 0 ? order : Integer.compare(estimate, other.estimate);
            return order != 0 ? order : Long.compare(other.number, number);
        }
    }

    /** Takes the most nodes that it may hold. */
    public BestFirst(GoalModel goal, ToIntFunction<Board> heuristic, double weight, long mostNodes) {
        this.goal = goal;
        this.heuristic = heuristic;
        this.weight = weight;
        this.mostNodes = mostNodes;
    }

    /** Returns how many nodes fit in so many bytes. */
    public static long nodesIn(long bytes, Size size) {
        return bytes / (NODE_BYTES + 2L * size.cells());
    }

    /** Takes a solvable board. */
    public Outcome run(Board start, Budget budget) {
        try {
            return search(start, budget);
        } catch (OutOfMemoryError e) {
            // Other work shares the heap, so the room may have been less than it seemed.
            open.clear();
            best.clear();
            return outcome(null, true, budget);
        }
    }

    private Outcome search(Board start, Budget budget) {
        store(new Node(start, null, null, heuristic.applyAsInt(start), weight, stored));
        while (true) {
            Node node = open.remove();
            if (node.isSuperseded) {
                continue;
            }
            highestPriority = Math.max(highestPriority, node.priority);
            if (goal.isWin(node.board)) {
                return outcome(pathTo(node), false, budget);
            }
            if (budget.isSpent()) {
                return outcome(null, false, budget);
            }
            if (!expand(node, budget)) {
                return outcome(null, true, budget);
            }
        }
    }

    /** Returns whether there was room for the children. */
    private boolean expand(Node node, Budget budget) {
        expanded++;
        for (Direction move : IterativeDeepening.ORDER) {
            if (!node.board.canMove(move) || move.opposite() == node.move) {
                continue;
            }
            budget.spend(1);
            Board child = node.board.move(move);
            Node known = best.get(child);
            if (known == null || node.depth + 1 < known.depth) {
                if (stored >= mostNodes) {
                    return false;
                }
                int estimate = known == null ? heuristic.applyAsInt(child) : known.estimate;
                store(new Node(child, node, move, estimate, weight, stored));
            }
        }
        return true;
    }

    private void store(Node node) {
        stored++;
        Node older = best.put(node.board, node);
        if (older != null) {
            older.isSuperseded = true;
        }
        open.add(node);
    }

    private static Moves pathTo(Node last) {
        Deque<Direction> moves = new ArrayDeque<>();
        for (Node node = last; node != null && node.move != null; node = node.parent) {
            moves.addFirst(node.move);
        }
        return Moves.of(moves);
    }

    /**
     * Some node of a shortest path is always open, and its priority is at most the weight times the distance. The
     * quotient is taken a hair low, so that an error of rounding cannot raise the bound.
     */
    private Outcome outcome(@Nullable Moves moves, boolean isOutOfRoom, Budget budget) {
        long bound = (long) Math.ceil(highestPriority / weight - 1e-6);
        return new Outcome(moves, bound, expanded, budget.nodes(), isOutOfRoom);
    }
}
