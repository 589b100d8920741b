package org.slidingpuzzle.solver;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.PackedBoards;
import org.slidingpuzzle.solver.pattern.GoalClass;
import org.slidingpuzzle.solver.pattern.PatternTables;
import org.slidingpuzzle.solver.store.TableDirectory;
import org.slidingpuzzle.solver.tier.LargeTier;
import org.slidingpuzzle.solver.tier.SmallTier;
import org.slidingpuzzle.solver.tier.TableJob;
import org.slidingpuzzle.solver.tier.TierException;
import org.slidingpuzzle.solver.tier.Watcher;
import org.slidingpuzzle.solver.work.Budget;

/** Chooses the tables for one solver's searches of one class of goals, as its {@link TableTier} says. */
final class TableSupply {
    /** Under this much searching, no tier's difference is worth a file. */
    private static final long LEAST_NANOS_WORTH_A_FILE = 1_000_000_000;

    /** One hard board says little of a batch, so the first few are averaged as if there were this many. */
    private static final int LEAST_SAMPLE = 8;

    private final GoalClass goalClass;
    private final TableTier tier;
    private final int threads;
    private final LargeTier large;

    private final AtomicLong searchNanos = new AtomicLong();
    private final AtomicInteger boardsStarted = new AtomicInteger();
    private final AtomicInteger boardsWaiting = new AtomicInteger();
    private final AtomicBoolean gaveUpOnLarge = new AtomicBoolean();
    private final long buildNanos;

    /** Above 16 cells the tiers have the same tables, and differ only in whether those are stored. */
    private final boolean tiersAreAlike;

    private @Nullable TableJob<PatternTables> largeJob;

    TableSupply(GoalClass goalClass, TableTier tier, TableDirectory directory, int threads) {
        this.goalClass = goalClass;
        this.tier = tier;
        this.threads = threads;
        large = new LargeTier(directory, goalClass, threads);
        tiersAreAlike = goalClass.size().cells() > PackedBoards.MAX_CELLS;
        buildNanos = large.buildNanos();
    }

    /** Counts boards that join or leave the solver's queue, as search time still to come. */
    void addWaiting(int boards) {
        boardsWaiting.addAndGet(boards);
    }

    void addSearchTime(long nanos) {
        searchNanos.addAndGet(nanos);
    }

    /** Returns the tables to start a search with, or nothing if the budget ends before any are ready. */
    Optional<PatternTables> first(Budget budget, Watcher watcher) {
        boardsStarted.incrementAndGet();
        boolean autoTakesLarge =
                tier == TableTier.AUTO && currentLargeJob() == null && (tiersAreAlike || large.isStored());
        if (tier == TableTier.LARGE || autoTakesLarge) {
            startLarge();
        }
        return next(0, budget, watcher);
    }

    /** Returns the tables to go on with, given what the search expects its next step to take. */
    Optional<PatternTables> next(long expectedNanos, Budget budget, Watcher watcher) {
        if (tier == TableTier.AUTO && repaysBuilding(Math.min(expectedNanos, budget.nanosLeft()))) {
            startLarge();
        }
        Optional<PatternTables> tables = awaitLarge(budget, watcher);
        return (tables.isPresent() || (tiersAreAlike && budget.isSpent()))
                ? tables
                : SmallTier.patterns(goalClass, threads).await(budget, watcher);
    }

    private boolean repaysBuilding(long expectedNanos) {
        double spent = (double) searchNanos.get();
        double queued = spent / Math.max(LEAST_SAMPLE, boardsStarted.get()) * boardsWaiting.get();
        // The boards of a batch run side by side, so their times add up to more than the wall time.
        double wall = (spent + queued) / Math.min(threads, boardsWaiting.get() + 1) + (double) expectedNanos;
        return wall > (double) Math.max(buildNanos, LEAST_NANOS_WORTH_A_FILE);
    }

    private synchronized @Nullable TableJob<PatternTables> currentLargeJob() {
        return largeJob;
    }

    private synchronized void startLarge() {
        if (largeJob == null || (largeJob.hasFailed() && tier == TableTier.LARGE)) {
            largeJob = large.start();
        }
    }

    private Optional<PatternTables> awaitLarge(Budget budget, Watcher watcher) {
        TableJob<PatternTables> job = currentLargeJob();
        if (job == null || gaveUpOnLarge.get()) {
            return Optional.empty();
        }
        try {
            // A call whose time would run out during the build does better to search with the small tables.
            return job.await(
                    budget,
                    watcher,
                    () -> tiersAreAlike
                            || job.progress() < 0
                            || (double) budget.nanosLeft() > 2 * (1 - job.progress()) * buildNanos);
        } catch (TierException e) {
            if (tier == TableTier.LARGE) {
                throw e;
            }
            if (!gaveUpOnLarge.getAndSet(true)) {
                watcher.notices().accept("Going on with the small tables: " + e.getMessage() + ".");
            }
            return Optional.empty();
        }
    }
}
