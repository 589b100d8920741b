package org.slidingpuzzle.solver.work;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A job that other threads may join until its owner closes it. A helper's failure is thrown to the owner. */
final class SharedJob {
    private final Thread owner = Thread.currentThread();
    private @Nullable Runnable job;
    private final AtomicInteger helpers = new AtomicInteger();
    private volatile @Nullable Throwable failure;

    SharedJob(Runnable job) {
        this.job = job;
    }

    void help() {
        Runnable joined = join();
        if (joined == null) {
            return;
        }
        try {
            joined.run();
        } catch (RuntimeException | Error e) {
            failure = e;
        } finally {
            leave();
        }
    }

    private synchronized @Nullable Runnable join() {
        if (job != null) {
            helpers.incrementAndGet();
        }
        return job;
    }

    private void leave() {
        helpers.decrementAndGet();
        LockSupport.unpark(owner);
    }

    private synchronized void closeToNewHelpers() {
        job = null;
    }

    /** Waits for the helpers. Parking leaves the owner's interrupt flag set, which is their signal to stop. */
    void close() {
        closeToNewHelpers();
        long start = System.nanoTime();
        while (helpers.get() > 0) {
            if (System.nanoTime() - start < EagerQueue.AWAKE_NANOS) {
                Thread.onSpinWait();
            } else {
                LockSupport.park(this);
            }
        }
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
    }
}
