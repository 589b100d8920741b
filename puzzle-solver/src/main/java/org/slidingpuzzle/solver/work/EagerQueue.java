package org.slidingpuzzle.solver.work;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A queue whose takers stay awake for a moment before they sleep. A beam shares out work thousands of times a second,
 * and a thread that had to be woken each time would arrive after the work was done.
 */
final class EagerQueue extends LinkedBlockingQueue<Runnable> {
    /** Longer than the pause between two phases of a search. */
    static final long AWAKE_NANOS = 200_000;

    private static final long serialVersionUID = 1L;

    @Override
    @SuppressWarnings("ThreadPriorityCheck") // Yielding lets a busy machine use the core meanwhile.
    public @Nullable Runnable poll(long timeout, TimeUnit unit) throws InterruptedException {
        long start = System.nanoTime();
        while (isEmpty() && System.nanoTime() - start < AWAKE_NANOS) {
            Thread.yield();
        }
        return super.poll(timeout, unit);
    }
}
