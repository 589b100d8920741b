package org.slidingpuzzle.solver.work;

import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A job that other threads may join until its owner closes it. A helper's failure is thrown to the owner. */
final class SharedJob {
    private final Thread owner = Thread.currentThread();
    private @Nullable Runnable job;
    private int helpers;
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
            helpers++;
        }
        return job;
    }

    private synchronized void leave() {
        helpers--;
        LockSupport.unpark(owner);
    }

    private synchronized boolean closeToNewHelpers() {
        job = null;
        return helpers == 0;
    }

    /** Waits for the helpers. Parking leaves the owner's interrupt flag set, which is their signal to stop. */
    void close() {
        while (!closeToNewHelpers()) {
            LockSupport.park(this);
        }
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
    }
}
