package org.slidingpuzzle.solver;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.PackedBoards;
import org.slidingpuzzle.solver.pattern.GoalClass;
import org.slidingpuzzle.solver.store.CacheFolder;
import org.slidingpuzzle.solver.store.TableDirectory;
import org.slidingpuzzle.solver.work.Workers;

/**
 * Finds fewest-move solutions. A solver is immutable and thread-safe, and needs no closing: its threads are daemons
 * that end when idle.
 *
 * <pre>{@code
 * Solution best = Solver.create().solve(Board.parse("8 6 7/2 5 4/3 0 1"), Goal.classic());
 * }</pre>
 *
 * <p>The solver picks the method. Up to 9 cells it looks the board up. Up to 16 it searches by IDA* with additive
 * pattern tables (Korf and Felner, 2002). Above that it starts from the {@link LayerMethod} and shortens the answer by
 * beam search while the limits allow. However early a call is stopped, it returns a winning sequence and a proved lower
 * bound.
 */
public final class Solver {
    private final TableTier tier;
    private final TableDirectory directory;
    private final Workers workers;

    /** Queued boards above 16 cells take turns here, so that each has all the workers and all the beam's memory. */
    private final Workers largeBoardLane = new Workers(1);

    private final Map<String, TableSupply> supplies = new ConcurrentHashMap<>();

    private Solver(Builder builder) {
        tier = builder.tier;
        directory = new TableDirectory(builder.directory == null ? CacheFolder.forTables() : builder.directory);
        workers = new Workers(builder.threads);
    }

    /** {@return a solver that uses every core and the small tier, and so writes nothing to disk} */
    public static Solver create() {
        return builder().build();
    }

    /** {@return a builder with the settings of {@link #create()}} */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Solves a board within the {@linkplain Limits#standard() standard limits}.
     *
     * @param board the board to start from
     * @param goal what counts as a win
     * @return the shortest solution found, with a proved lower bound
     */
    public Solution solve(Board board, Goal goal) {
        return solve(board, goal, Limits.standard());
    }

    /**
     * As {@link #solve(Board, Goal, Limits, SolveListener)}, with no listener.
     *
     * @param board the board to start from
     * @param goal what counts as a win
     * @param limits when to stop short of a proof
     * @return the shortest solution found, with a proved lower bound
     */
    public Solution solve(Board board, Goal goal, Limits limits) {
        return solve(board, goal, limits, SolveListener.silent());
    }

    /**
     * Solves a board on this thread, with help from the solver's own if the board is hard. Interrupting this thread
     * ends the search as a limit does, and leaves the interrupt flag set.
     *
     * @param board the board to start from
     * @param goal what counts as a win
     * @param limits when to stop short of a proof
     * @param listener hears how the work is going
     * @return the shortest solution found, with a proved lower bound
     * @throws UnsolvableException if the board cannot reach the goal
     * @throws IllegalArgumentException if the goal is a board of another size
     * @throws TableException if tables that the call cannot do without cannot be built
     */
    public Solution solve(Board board, Goal goal, Limits limits, SolveListener listener) {
        return run(board, goal, limits, listener, () -> false);
    }

    /**
     * As {@link #solveAsync(Board, Goal, Limits, SolveListener)}, with no listener.
     *
     * @param board the board to start from
     * @param goal what counts as a win
     * @param limits when to stop short of a proof
     * @return the solution to come; cancelling it stops the search
     */
    public CompletableFuture<Solution> solveAsync(Board board, Goal goal, Limits limits) {
        return solveAsync(board, goal, limits, SolveListener.silent());
    }

    /**
     * Queues a board for the solver's threads. Boards of up to 16 cells run side by side, one to a thread, and threads
     * that are left over help with the hard ones. Larger boards take turns on all the threads. The time limit starts
     * when the board does.
     *
     * @param board the board to start from
     * @param goal what counts as a win
     * @param limits when to stop short of a proof
     * @param listener hears how the work is going
     * @return the outcome of {@link #solve(Board, Goal, Limits, SolveListener)}; cancelling it stops the search
     */
    public CompletableFuture<Solution> solveAsync(Board board, Goal goal, Limits limits, SolveListener listener) {
        return queue(board, goal, Objects.requireNonNull(limits), Objects.requireNonNull(listener), () -> false);
    }

    private CompletableFuture<Solution> queue(
            Board board, Goal goal, Limits limits, SolveListener listener, BooleanSupplier stopped) {
        Optional<TableSupply> supply = supplyFor(board, goal);
        supply.ifPresent(tables -> tables.addWaiting(1));
        CompletableFuture<Solution> outcome = new CompletableFuture<>();
        (board.size().cells() > PackedBoards.MAX_CELLS ? largeBoardLane : workers).execute(() -> {
            supply.ifPresent(tables -> tables.addWaiting(-1));
            try {
                if (!outcome.isDone()) {
                    outcome.complete(
                            run(board, goal, limits, listener, () -> outcome.isDone() || stopped.getAsBoolean()));
                }
            } catch (RuntimeException | Error e) {
                outcome.completeExceptionally(e);
            }
        });
        return outcome;
    }

    /**
     * Solves boards side by side, each within the limits, and returns their solutions in order. For a batch that is
     * long, or may hold unsolvable boards, use {@link #solveAsync(Board, Goal, Limits) solveAsync}.
     *
     * @param boards the boards to start from
     * @param goal what counts as a win
     * @param limits when to stop short of a proof
     * @return a solution for each board
     * @throws UnsolvableException before any search, if a board cannot reach the goal
     */
    public List<Solution> solveAll(Collection<Board> boards, Goal goal, Limits limits) {
        List<Board> all = List.copyOf(boards);
        all.forEach(board -> UnsolvableException.check(board, goal));
        AtomicBoolean stopped = new AtomicBoolean();
        List<CompletableFuture<Solution>> outcomes = new ArrayList<>();
        try {
            all.forEach(board -> outcomes.add(queue(board, goal, limits, SolveListener.silent(), stopped::get)));
            return outcomes.stream().map(outcome -> await(outcome, stopped)).toList();
        } finally {
            outcomes.forEach(outcome -> outcome.cancel(false));
        }
    }

    /** An interrupt stops every search of the batch, and each then answers with what it has. */
    private static Solution await(CompletableFuture<Solution> outcome, AtomicBoolean stopped) {
        try {
            return outcome.get();
        } catch (InterruptedException e) {
            stopped.set(true);
            Thread.currentThread().interrupt();
            return outcome.join();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new CompletionException(e.getCause());
        }
    }

    private Solution run(Board board, Goal goal, Limits limits, SolveListener listener, BooleanSupplier cancelled) {
        Call call = new Call(board, goal, limits, listener, cancelled);
        UnsolvableException.check(board, goal);
        new Strategy(call, workers).run(supplyFor(board, goal), limits.seeksProof());
        return call.result();
    }

    private Optional<TableSupply> supplyFor(Board board, Goal goal) {
        if (!GoalClass.hasTables(board.size(), goal) || !goal.appliesTo(board.size())) {
            return Optional.empty();
        }
        GoalClass goalClass = GoalClass.of(board.size(), goal);
        return Optional.of(supplies.computeIfAbsent(
                goalClass.name(), name -> new TableSupply(goalClass, tier, directory, workers.threads())));
    }

    /** The settings of a solver. Each method rejects a bad value at once. */
    public static final class Builder {
        private int threads = Runtime.getRuntime().availableProcessors();
        private TableTier tier = TableTier.SMALL;
        private @Nullable Path directory;

        private Builder() {}

        /**
         * Sets how many threads search and build tables. The default is one a core.
         *
         * @param threads how many may work at once
         * @return this builder
         * @throws IllegalArgumentException unless the number is 1 to 1,024
         */
        public Builder threads(int threads) {
            this.threads = Workers.checkThreads(threads);
            return this;
        }

        /**
         * Sets the tables to search with. The default is {@link TableTier#SMALL}.
         *
         * @param tier small, large or automatic
         * @return this builder
         */
        public Builder tables(TableTier tier) {
            this.tier = Objects.requireNonNull(tier);
            return this;
        }

        /**
         * Sets the folder of the large tier. The default is that of {@link TableStore#standard()}.
         *
         * @param directory the folder of the table files
         * @return this builder
         */
        public Builder tableDirectory(Path directory) {
            this.directory = Objects.requireNonNull(directory);
            return this;
        }

        /** {@return a solver with these settings} It builds and loads nothing until a board needs it. */
        public Solver build() {
            return new Solver(this);
        }
    }
}
