package org.slidingpuzzle.solver;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.solver.anytime.Incumbent;
import org.slidingpuzzle.solver.tier.Watcher;
import org.slidingpuzzle.solver.work.Budget;

/** One board being solved: its budget, its clock and its best answer so far, and what the listener is told of them. */
final class Call {
    private static final long PROGRESS_NANOS = 250_000_000;

    private final Thread caller = Thread.currentThread();
    private final Budget budget;
    private final SolveListener listener;
    private final Watcher watcher;
    private final BooleanSupplier cancelled;
    private final Incumbent incumbent;
    private volatile boolean stopped;
    private boolean waiting;
    private long waitedNanos;
    private long reportedNanos;

    Call(Board board, Goal goal, Limits limits, SolveListener listener, BooleanSupplier cancelled) {
        this.listener = listener;
        this.cancelled = cancelled;
        watcher = new Watcher(listener::onTableProgress, listener::onNotice);
        budget = new Budget(limits.mostNanos(board.size()), limits.mostNodes(), this::checkIn);
        incumbent = new Incumbent(board, goal, () -> listener.onSolution(result()), listener::onLowerBound);
    }

    /** Every searching thread passes here often, which gives the calling one its moment to report progress. */
    private boolean checkIn() {
        if (stopped || cancelled.getAsBoolean() || listener.shouldStop()) {
            stopped = true;
        } else if (Thread.currentThread().equals(caller) && !waiting) {
            reportIfDue();
        }
        return stopped;
    }

    private void reportIfDue() {
        long searched = searchNanos();
        if (searched - reportedNanos > PROGRESS_NANOS) {
            reportedNanos = searched;
            try {
                listener.onProgress(incumbent.lowerBound(), budget.nodes(), Duration.ofNanos(searched));
            } catch (RuntimeException | Error e) {
                stopped = true;
                throw e;
            }
        }
    }

    Budget budget() {
        return budget;
    }

    Watcher watcher() {
        return watcher;
    }

    Incumbent incumbent() {
        return incumbent;
    }

    boolean goesOn() {
        return !incumbent.isProved() && !budget.isSpent();
    }

    /** Waits for a table without counting the time as search. */
    <T> T waitFor(Supplier<T> table) {
        long start = System.nanoTime();
        waiting = true;
        try {
            return TableException.from(table);
        } finally {
            waiting = false;
            waitedNanos += System.nanoTime() - start;
        }
    }

    private long searchNanos() {
        return budget.nanosUsed() - waitedNanos;
    }

    Solution result() {
        return new Solution(incumbent.best(), incumbent.lowerBound(), budget.nodes(), Duration.ofNanos(searchNanos()));
    }
}
