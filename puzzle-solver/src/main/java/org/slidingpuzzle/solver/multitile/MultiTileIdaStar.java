package org.slidingpuzzle.solver.multitile;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.work.Budget;
import org.slidingpuzzle.solver.work.Workers;

/**
 * IDA* for the fewest multi-tile moves of one board, an iteration at a time. Only the calling thread uses it.
 *
 * <p>A solver's tables come from {@code resources.colourTablesFor(goal.goalClass()).next(0, budget, waiter)}, which gives
 * the strongest that its proofs have used so far, as a load whose {@code table()} is ready. Every method throws {@link org.slidingpuzzle.solver.pattern.LostTableException} if a stored table's file
 * is damaged under it.
 */
public final class MultiTileIdaStar {
    /** About how many times as many nodes each iteration takes as the one before. */
    public static final int GROWTH = 3;

    /** Most duplicates are met soon after the original, so a table that stays in the cache finds them. */
    private static final long MOST_TRANSPOSITIONS = 1 << 17;

    private static final int NODES_PER_TRANSPOSITION = 8;

    private static final Workers THIS_THREAD = new Workers(1);

    private final ColourTables tables;
    private final List<Ending> endings;
    private int bound = 1;
    private @Nullable Moves solution;

    private MultiTileIdaStar(ColourTables tables, List<Ending> endings) {
        this.tables = tables;
        this.endings = endings;
        while (endings.stream().allMatch(ending -> ending.root(bound).isEmpty())) {
            bound++;
        }
    }

    /** Takes a solvable board that has not yet won, and tables of the goal's class. */
    public static MultiTileIdaStar start(Board board, GoalModel goal, ColourTables tables) {
        List<Ending> endings = new ArrayList<>();
        tables.data().guard(() -> endings.addAll(Ending.both(board, goal, tables)));
        return new MultiTileIdaStar(tables, endings);
    }

    public boolean uses(ColourTables other) {
        return tables.equals(other);
    }

    /** Returns the length that no solution is shorter than. Before the first iteration it is the tables' estimate. */
    public int lowerBound() {
        return bound;
    }

    /** Skips the iterations below a bound that is already proved. */
    public void raiseBound(int proved) {
        bound = Math.max(bound, proved);
    }

    /** Returns a shortest solution, once there is one. */
    public Optional<Moves> solution() {
        return Optional.ofNullable(solution);
    }

    /**
     * Looks for a solution as long as the bound, and raises the bound if it has searched to the end and found none.
     *
     * @param expectedNodes about how many nodes that will take, which sets the room for transpositions
     * @return how many it took
     */
    public long iterate(long expectedNodes, Budget budget, Workers workers) {
        AtomicReference<@Nullable Moves> found = new AtomicReference<>();
        Transpositions known =
                new Transpositions(Math.min(expectedNodes / NODES_PER_TRANSPOSITION, MOST_TRANSPOSITIONS));
        Pass pass = new Pass(tables, known, budget, moves -> {
            found.compareAndSet(null, moves);
            return false;
        });
        // Threads that share transpositions race for them, so a count of nodes is the same each time only on one.
        boolean isWhole = pass.run(endings, bound, expectedNodes, budget.isRepeatable() ? THIS_THREAD : workers);
        solution = found.get();
        bound += isWhole ? 1 : 0;
        return pass.nodes();
    }

    /**
     * Hands every shortest solution to a consumer, each once, on this thread and in the same order every time. No path is
     * dropped as a duplicate. Two solutions differ if their single-tile moves do, so a last slide that can stop at either
     * of two wins makes two.
     *
     * @param distance the board's fewest multi-tile moves, which must have been proved
     * @return whether those were all, or else the budget ended first
     */
    public boolean forEachSolution(int distance, Budget budget, Consumer<Moves> solutions) {
        Pass pass = new Pass(tables, null, budget, moves -> {
            tables.data().check();
            solutions.accept(moves);
            return budget.allowsWaiting();
        });
        return pass.run(endings, distance, 0, THIS_THREAD);
    }
}
