package org.slidingpuzzle.solver.repository;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.slidingpuzzle.solver.work.Daemons;
import org.slidingpuzzle.solver.work.Progress;

/**
 * A table that is built or read in the background: its future, and the progress towards it. Any number of calls may
 * {@linkplain Waiter wait} for it, and the work goes on when their time is up. The table stays in memory for as long as
 * anybody holds its load.
 *
 * <p>The work runs on the library's own threads. On a caller's executor it could wait for ever behind the very calls
 * that wait for it.
 */
public final class Load<T> {
    private final String name;
    private final Progress progress = new Progress();
    private final CompletableFuture<T> future;
    private final AtomicInteger claims = new AtomicInteger(1);
    private volatile boolean isDiscarded;

    private Load(String name, Function<Progress, T> work) {
        this.name = name;
        future = CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return work.apply(progress);
                    } catch (OutOfMemoryError e) {
                        throw new UnavailableTableException(
                                "there is not enough memory for the " + name + ": give Java a larger heap with -Xmx",
                                e);
                    }
                },
                Daemons.POOL);
    }

    /** Takes a name for users, such as {@code large tables for 4x4-gap0}. */
    static <T> Load<T> start(String name, Function<Progress, T> work) {
        return new Load<>(name, work);
    }

    String name() {
        return name;
    }

    CompletableFuture<T> future() {
        return future;
    }

    public Progress progress() {
        return progress;
    }

    /** Returns the table of a load that a wait has seen finish. */
    public T table() {
        return future.join();
    }

    /** Tells whether the table is there or on its way. If not, whoever needs it must start another load. */
    public boolean isLive() {
        return !isDiscarded && !future.isCompletedExceptionally();
    }

    /** Counts one more caller that wants the table, and tells whether it is still to be had from this load. */
    boolean claim() {
        return isLive() && (future.isDone() || claims.getAndUpdate(count -> count == 0 ? 0 : count + 1) > 0);
    }

    /** Withdraws one claim. If it was the last, the build stops. */
    public void withdraw() {
        if (claims.decrementAndGet() == 0) {
            discard();
            progress.callOff();
        }
    }

    /** Sees to it that no later call gets this table. */
    public void discard() {
        isDiscarded = true;
    }
}
