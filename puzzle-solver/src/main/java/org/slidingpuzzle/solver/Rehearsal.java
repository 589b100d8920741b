package org.slidingpuzzle.solver;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.random.RandomGenerator;
import org.slidingpuzzle.core.Metric;
import org.slidingpuzzle.core.SeededRandom;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.phase.Incumbent;
import org.slidingpuzzle.solver.phase.Question;
import org.slidingpuzzle.solver.plan.Plan;
import org.slidingpuzzle.solver.plan.Resources;
import org.slidingpuzzle.solver.repository.Waiter;
import org.slidingpuzzle.solver.work.Budget;

/** Gets a solver ready for a goal: waits for its tables, then solves practice boards until the JVM has compiled the code. */
final class Rehearsal {
    private static final Limits EACH_BOARD = Limits.time(Duration.ofMillis(50));

    /** The rehearsal ends when it has searched for so long, or so many boards. */
    private static final long NANOS = Duration.ofMillis(1500).toNanos();

    private static final int MOST_BOARDS = 2_000;

    private final GoalModel goal;
    private final Metric metric;
    private final Resources resources;
    private final Dispatcher dispatcher;
    private final RandomGenerator random = new SeededRandom(0);
    private final AtomicBoolean hasStarted = new AtomicBoolean();
    private final CompletableFuture<Boolean> outcome = new CompletableFuture<>();

    /** It holds the tables that it waited for, so they stay in memory for as long as this rehearsal is kept. */
    private final Waiter waiter = Waiter.silent();

    Rehearsal(GoalModel goal, Metric metric, Resources resources, Dispatcher dispatcher) {
        this.dispatcher = dispatcher;
        this.goal = goal;
        this.metric = metric;
        this.resources = resources;
    }

    /** Starts, unless that has been done. Each caller gets a future of its own, which it is free to cancel. */
    @SuppressWarnings("FutureReturnValueIgnored") // That is the outcome itself.
    CompletableFuture<Void> start(Executor executor) {
        if (!hasStarted.getAndSet(true)) {
            try {
                outcome.completeAsync(() -> TableException.from(this::run), executor);
            } catch (RejectedExecutionException e) {
                outcome.completeExceptionally(e);
            }
        }
        return outcome.thenRun(() -> {});
    }

    boolean hasFailed() {
        return outcome.isCompletedExceptionally();
    }

    private boolean run() {
        new Plan(new Incumbent(nextQuestion(), () -> {}, bound -> {}), resources, waiter)
                .awaitTables(Budget.unlimited());
        Budget whole = new Budget(System::nanoTime, NANOS, Budget.UNLIMITED, () -> false);
        for (int board = 0; board < MOST_BOARDS && !whole.isSpent(); board++) {
            // These are whole calls, as code that is compiled for any other path would be thrown away at the first real
            // one.
            dispatcher.runHere(new Request(nextQuestion(), EACH_BOARD, SolveListener.silent(), 0), Dispatcher.NEVER);
        }
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("interrupted while preparing");
        }
        return true;
    }

    private Question nextQuestion() {
        return Question.fewestMoves(goal.drawStart(random), goal, metric);
    }
}
