package org.slidingpuzzle.solver.repository;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;
import org.slidingpuzzle.solver.work.Budget;
import org.slidingpuzzle.solver.work.Failures;

/**
 * Waits for tables on behalf of one call. It tells the call's listener how they are coming on, keeps the time that this
 * takes, and holds the tables in memory for as long as it lives. Only the calling thread uses it.
 */
public final class Waiter {
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    private final ObjDoubleConsumer<String> onProgress;
    private final Consumer<String> onNotice;

    @SuppressWarnings("ModifiedButNotUsed") // Being here is what keeps a table in memory.
    private final Set<Load<?>> held = new HashSet<>();

    private boolean isWaiting;
    private long waitedNanos;

    /**
     * @param onProgress hears the name of a table and the fraction of it that is built
     * @param onNotice hears sentences for the user
     */
    public Waiter(ObjDoubleConsumer<String> onProgress, Consumer<String> onNotice) {
        this.onProgress = onProgress;
        this.onNotice = onNotice;
    }

    public static Waiter silent() {
        return new Waiter((name, fraction) -> {}, notice -> {});
    }

    /** Returns a table as soon as it is ready, or nothing if the call must end first. Throws what its load threw. */
    public <T> Optional<T> await(Load<T> load, Budget budget) {
        return await(load, budget, () -> true);
    }

    /** As {@link #await(Load, Budget)}, but also gives up when {@code worthwhile} turns false. */
    public <T> Optional<T> await(Load<T> load, Budget budget, BooleanSupplier worthwhile) {
        held.add(load);
        if (!load.future().isDone()) {
            long start = budget.nanosUsed();
            isWaiting = true;
            try {
                watch(load, budget, worthwhile);
            } finally {
                isWaiting = false;
                waitedNanos += budget.nanosUsed() - start;
            }
        }
        load.progress().passOnNotices(onNotice);
        return load.future().isDone() ? get(load.future(), 0) : Optional.empty();
    }

    /**
     * Waits for a table that is itself what the caller asked for. A request to stop calls the build off, unless other
     * calls want the table too.
     *
     * @throws CancellationException if the wait was stopped
     */
    public <T> T awaitOrWithdraw(Load<T> load, Budget budget) {
        Optional<T> table = Optional.empty();
        try {
            table = await(load, budget);
        } finally {
            if (table.isEmpty()) {
                load.withdraw();
            }
        }
        return table.orElseThrow(() -> new CancellationException("stopped while building the " + load.name()));
    }

    private void watch(Load<?> load, Budget budget, BooleanSupplier worthwhile) {
        // This ends with the load, but never fails: a progress bar must be closed even after a failure.
        Future<Boolean> end = load.future().handle((table, failure) -> true);
        while (!load.future().isDone() && budget.allowsWaiting() && worthwhile.getAsBoolean()) {
            load.progress().passOnNotices(onNotice);
            double fraction = load.progress().fraction();
            if (fraction >= 0) {
                onProgress.accept(load.name(), Math.min(fraction, Math.nextDown(1.0)));
            }
            get(end, Math.min(POLL_NANOS, budget.nanosLeft()));
        }
        if (load.future().isDone() && load.progress().fraction() >= 0) {
            onProgress.accept(load.name(), 1);
        }
    }

    private static <T> Optional<T> get(Future<T> future, long nanos) {
        try {
            return Optional.of(future.get(nanos, TimeUnit.NANOSECONDS));
        } catch (TimeoutException e) {
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        } catch (ExecutionException e) {
            throw Failures.unchecked(e.getCause() == null ? e : e.getCause());
        }
    }

    public void notice(String sentence) {
        onNotice.accept(sentence);
    }

    public boolean isWaiting() {
        return isWaiting;
    }

    public long waitedNanos() {
        return waitedNanos;
    }
}
