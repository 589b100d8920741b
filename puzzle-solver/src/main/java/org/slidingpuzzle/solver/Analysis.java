package org.slidingpuzzle.solver;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Metric;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.census.SolutionGraph;

/**
 * Every shortest solution of a board, as {@link Solver#analyse} finds them. Immutable.
 *
 * <pre>{@code
 * Analysis all = solver.analyse(board, Goal.classic());
 * boolean isUnique = all.isComplete() && all.solutionCount().equals(BigInteger.ONE);
 * boolean wasBest = all.bestMoves().contains(played);
 * }</pre>
 *
 * <p>A limit may end the work early, and everything here is still true. Until the {@link #distance()} is proved no
 * solution is listed. After that, those listed are shortest, and {@link #isComplete()} says whether they are all.
 */
public final class Analysis {
    private final Solution solution;
    private final SolutionGraph graph;
    private final Metric metric;
    private final Supplier<Map<String, Integer>> estimates;

    Analysis(Solution solution, SolutionGraph graph, Metric metric, Supplier<Map<String, Integer>> estimates) {
        this.solution = solution;
        this.graph = graph;
        this.metric = metric;
        this.estimates = estimates;
    }

    /** {@return the best solution found and the proved lower bound, with the nodes and the time of the whole analysis} */
    public Solution solution() {
        return solution;
    }

    /** {@return the fewest moves that win, in the solver's metric, or nothing if a limit came before the proof} */
    public OptionalInt distance() {
        return solution.isOptimal() ? OptionalInt.of(solution.lowerBound()) : OptionalInt.empty();
    }

    /** {@return whether every shortest solution was found} Otherwise there may be more, and more best moves. */
    public boolean isComplete() {
        return graph.isWhole();
    }

    /** {@return the directions in which shortest solutions start, in the order up, down, left, right} */
    public List<Direction> bestMoves() {
        return bestSlides().stream().map(slide -> slide.get(0)).distinct().toList();
    }

    /**
     * {@return the same first moves with the number of tiles that each slides} That is always one unless the metric is
     * {@link Metric#MULTI_TILE}.
     */
    public List<Moves> bestSlides() {
        return List.copyOf(graph.firstMoves(metric));
    }

    /** {@return how many different move sequences are shortest solutions} A board that has won has one, with no moves. */
    public BigInteger solutionCount() {
        return graph.count();
    }

    /**
     * {@return those solutions, in the dictionary order of up, down, left, right} The stream is lazy and needs no
     * search: each solution takes a few microseconds.
     */
    public Stream<Moves> solutions() {
        return graph.solutions();
    }

    /**
     * {@return what each built-in {@link Heuristic} estimates for the board, by the name of its factory method} Those that
     * do not serve the size or the goal are left out, and so are the pattern tables above 16 cells. All count
     * single-tile moves, so the map is empty in the multi-tile metric. The first call for a size and goal may take a
     * second to build their tables.
     */
    public Map<String, Integer> estimates() {
        return metric == Metric.SINGLE_TILE ? estimates.get() : Map.of();
    }

    @Override
    public String toString() {
        if (!solution.isOptimal()) {
            return "distance not proved: " + solution;
        }
        return "distance " + solution.lowerBound() + ", " + (isComplete() ? "" : "at least ") + solutionCount()
                + " shortest " + (solutionCount().equals(BigInteger.ONE) ? "solution" : "solutions");
    }
}
