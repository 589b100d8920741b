package org.slidingpuzzle.solver.work;

import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A job that helpers may join while its owner works on it. The first failure on any thread is thrown to the owner. */
final class SharedJob {
    private final Runnable job;
    private final Runnable abort;

    /** Has a party for the owner and for each helper that has joined. */
    private final Phaser working = new Phaser(1);

    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    SharedJob(Runnable job, Runnable abort) {
        this.job = job;
        this.abort = abort;
    }

    /** Adds a helper, which must then {@link #work}. Nobody may join once the owner has begun to {@link #finish}. */
    void join() {
        working.register();
    }

    /** Does the share of a helper that has joined. */
    void work() {
        try {
            workAsOwner();
        } finally {
            working.arrive();
        }
    }

    /** The owner arrives only in {@link #finish}. Arriving here would end the phase that a late helper has to join. */
    void workAsOwner() {
        try {
            job.run();
        } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e);
            abort.run();
        }
    }

    /** Waits for the helpers. An interrupt does not end the wait: it stays set, as their signal to stop. */
    void finish() {
        working.arrive();
        long start = System.nanoTime();
        while (working.getPhase() == 0 && System.nanoTime() - start < Workers.AWAKE_NANOS) {
            Thread.onSpinWait();
        }
        working.awaitAdvance(0);
        Throwable first = failure.get();
        if (first != null) {
            throw Failures.unchecked(first);
        }
    }
}
