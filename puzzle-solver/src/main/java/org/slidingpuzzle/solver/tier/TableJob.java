package org.slidingpuzzle.solver.tier;

import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.solver.work.Budget;
import org.slidingpuzzle.solver.work.Workers;

/**
 * A table on its way, made on a thread of its own. Any number of calls may wait for it, each only as long as its
 * budget allows, and the work goes on when they give up.
 */
public final class TableJob<T> {
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    private final String name;
    private final CountDownLatch done = new CountDownLatch(1);
    private final Queue<String> notices = new ConcurrentLinkedQueue<>();
    private volatile double fraction = -1;
    private volatile @Nullable T result;
    private volatile @Nullable Throwable failure;

    private TableJob(String name) {
        this.name = name;
    }

    static <T> TableJob<T> start(String name, Function<TableJob<T>, T> work) {
        TableJob<T> job = new TableJob<>(name);
        Workers.daemon(() -> job.run(work)).start();
        return job;
    }

    private void run(Function<TableJob<T>, T> work) {
        try {
            result = work.apply(this);
        } catch (OutOfMemoryError e) {
            failure = new TierException(
                    "there is not enough memory for the " + name + ": give Java a larger heap with -Xmx", e);
        } catch (RuntimeException | Error e) {
            failure = e;
        } finally {
            done.countDown();
        }
    }

    /** Records how far the build is. A job that only loads a file never calls this. */
    void setProgress(double fraction) {
        this.fraction = fraction;
    }

    /** Leaves a notice for the next call that looks in. */
    void announce(String notice) {
        notices.add(notice);
    }

    /** Returns how far the build is, or a negative number if none has begun. */
    public double progress() {
        return fraction;
    }

    public boolean hasFailed() {
        return failure != null;
    }

    /** Returns the table as soon as it is ready, or nothing if the budget ends first. Throws what the job threw. */
    public Optional<T> await(Budget budget, Watcher watcher) {
        return await(budget, watcher, () -> true);
    }

    /** As {@link #await(Budget, Watcher)}, but also gives up when {@code worthwhile} turns false. */
    public Optional<T> await(Budget budget, Watcher watcher, BooleanSupplier worthwhile) {
        boolean reported = false;
        while (done.getCount() > 0 && !budget.isSpent() && worthwhile.getAsBoolean()) {
            passOnNotices(watcher);
            if (fraction >= 0) {
                watcher.progress().accept(name, Math.min(fraction, Math.nextDown(1.0)));
                reported = true;
            }
            try {
                done.await(Math.min(POLL_NANOS, budget.nanosLeft()), TimeUnit.NANOSECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
        if (done.getCount() > 0) {
            passOnNotices(watcher);
            return Optional.empty();
        }
        if (reported) {
            watcher.progress().accept(name, 1);
        }
        passOnNotices(watcher);
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
        return Optional.of(Objects.requireNonNull(result));
    }

    private void passOnNotices(Watcher watcher) {
        for (String notice = notices.poll(); notice != null; notice = notices.poll()) {
            watcher.notices().accept(notice);
        }
    }
}
