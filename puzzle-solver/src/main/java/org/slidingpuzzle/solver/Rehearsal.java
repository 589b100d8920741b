package org.slidingpuzzle.solver;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.random.RandomGenerator;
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
    private static final long NANOS_PER_BOARD = Duration.ofMillis(50).toNanos();

    /** The rehearsal ends when it has searched for so long, or so many boards. */
    private static final long NANOS = Duration.ofMillis(1500).toNanos();

    private static final int MOST_BOARDS = 2_000;

    private final GoalModel goal;
    private final Resources resources;
    private final RandomGenerator random = new SeededRandom(0);
    private final AtomicBoolean hasStarted = new AtomicBoolean();
    private final CompletableFuture<Boolean> outcome = new CompletableFuture<>();

    /** It holds the tables that it waited for, so they stay in memory for as long as this rehearsal is kept. */
    private final Waiter waiter = Waiter.silent();

    Rehearsal(GoalModel goal, Resources resources) {
        this.goal = goal;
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
        nextPlan().awaitTables(Budget.unlimited());
        Budget whole = ofNanos(NANOS);
        for (int board = 0; board < MOST_BOARDS && !whole.isSpent(); board++) {
            nextPlan().solve(ofNanos(NANOS_PER_BOARD), false);
        }
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("interrupted while preparing");
        }
        return true;
    }

    private static Budget ofNanos(long nanos) {
        return new Budget(System::nanoTime, nanos, Budget.UNLIMITED, () -> false);
    }

    private Plan nextPlan() {
        Question question = Question.fewestMoves(goal.drawStart(random), goal);
        return new Plan(new Incumbent(question, () -> {}, bound -> {}), resources, waiter);
    }
}
