package org.slidingpuzzle.solver.census;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Metric;
import org.slidingpuzzle.core.Moves;

/**
 * Shortest solutions of one board. Those that meet in a position share a vertex, so the graph stays small while their
 * number multiplies. Immutable once made.
 */
public final class SolutionGraph {
    /** Knows no solution. */
    public static final SolutionGraph EMPTY = new SolutionGraph(new Vertex(), false);

    private final Vertex root;
    private final boolean isWhole;

    /** Takes vertices that all lead to a win. */
    SolutionGraph(Vertex root, boolean isWhole) {
        this.root = root;
        this.isWhole = isWhole;
        countFrom(root);
    }

    /** Returns the graph of one solution, which is whole only if that has no moves. */
    public static SolutionGraph of(Moves solution) {
        return new SolutionGraph(chain(solution), solution.isEmpty());
    }

    static Vertex chain(Moves solution) {
        Vertex first = new Vertex();
        Vertex last = first;
        for (Direction move : solution) {
            Vertex next = new Vertex();
            last.next[Vertex.edge(move)] = next;
            last = next;
        }
        last.isWin = true;
        return first;
    }

    /** Counts each vertex after its successors. A solution may be too long for recursion. */
    private static void countFrom(Vertex root) {
        Deque<Vertex> open = new ArrayDeque<>(List.of(root));
        while (!open.isEmpty()) {
            Vertex vertex = open.peek();
            BigInteger sum = vertex.isWin ? BigInteger.ONE : BigInteger.ZERO;
            int waiting = open.size();
            for (Vertex next : vertex.next) {
                if (next != null && next.count == null) {
                    open.push(next);
                } else if (next != null) {
                    sum = sum.add(next.count);
                }
            }
            if (open.size() == waiting) {
                open.pop().count = sum;
            }
        }
    }

    /** Tells whether it has every shortest solution. */
    public boolean isWhole() {
        return isWhole;
    }

    public BigInteger count() {
        return countOf(root);
    }

    private static BigInteger countOf(@Nullable Vertex vertex) {
        return vertex == null ? BigInteger.ZERO : Objects.requireNonNull(vertex.count);
    }

    /** Returns the different first moves, as a metric counts moves. */
    public List<Moves> firstMoves(Metric metric) {
        List<Moves> firsts = new ArrayList<>();
        for (Direction direction : Vertex.DIRECTIONS) {
            Vertex vertex = root.next[Vertex.edge(direction)];
            for (int tiles = 1; vertex != null; tiles++) {
                Vertex farther = metric == Metric.MULTI_TILE ? vertex.next[Vertex.edge(direction)] : null;
                // Some solution stops sliding here unless all of them go on.
                if (!countOf(vertex).equals(countOf(farther))) {
                    firsts.add(Moves.run(direction, tiles));
                }
                vertex = farther;
            }
        }
        return firsts;
    }

    /** Returns the solutions lazily, in the dictionary order of up, down, left, right. */
    public Stream<Moves> solutions() {
        return Stream.iterate(BigInteger.ZERO, number -> number.compareTo(count()) < 0, BigInteger.ONE::add)
                .map(this::solution);
    }

    /** Walks to one solution by its number, passing over the branches that have too few. */
    private Moves solution(BigInteger number) {
        List<Direction> moves = new ArrayList<>();
        Vertex vertex = root;
        BigInteger left = number;
        while (!vertex.isWin || left.signum() > 0) {
            left = vertex.isWin ? left.subtract(BigInteger.ONE) : left;
            int edge = 0;
            while (left.compareTo(countOf(vertex.next[edge])) >= 0) {
                left = left.subtract(countOf(vertex.next[edge++]));
            }
            moves.add(Vertex.DIRECTIONS[edge]);
            vertex = Objects.requireNonNull(vertex.next[edge]);
        }
        return Moves.of(moves);
    }
}
