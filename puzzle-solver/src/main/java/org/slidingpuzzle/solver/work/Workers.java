package org.slidingpuzzle.solver.work;

import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/**
 * A fixed number of daemon threads that end when idle, so that nothing needs closing.
 *
 * <p>Whole boards and offers to help with one board wait in the same queue. While boards are waiting each thread has
 * its own; when they run out, the free threads join the searches that are left.
 */
public final class Workers {
    private static final int IDLE_SECONDS = 2;
    private static final int MOST_THREADS = 1024;

    private final int threads;
    private final ThreadPoolExecutor pool;

    public Workers(int threads) {
        this.threads = threads;
        pool = new ThreadPoolExecutor(
                threads, threads, IDLE_SECONDS, TimeUnit.SECONDS, new EagerQueue(), Workers::daemon);
        pool.allowCoreThreadTimeOut(true);
    }

    /** Returns a number of threads that a caller asked for, if it is sane. */
    public static int checkThreads(int threads) {
        if (threads < 1 || threads > MOST_THREADS) {
            throw new IllegalArgumentException(
                    "the number of threads must be 1 to " + MOST_THREADS + ", not " + threads);
        }
        return threads;
    }

    /** Returns an unstarted thread that does not keep the JVM alive. */
    public static Thread daemon(Runnable task) {
        Thread thread = new Thread(task, "sliding-puzzle-solver");
        thread.setDaemon(true);
        return thread;
    }

    public int threads() {
        return threads;
    }

    /** Queues a task behind those already waiting. */
    public void execute(Runnable task) {
        pool.execute(task);
    }

    /**
     * Runs a job on this thread, and at the same time on each other thread that comes free before this one is done.
     * The job takes its work from something shared. Returns when every thread that joined has finished.
     */
    public void share(Runnable job) {
        SharedJob shared = new SharedJob(job);
        for (int helper = 1; helper < threads; helper++) {
            pool.execute(shared::help);
        }
        try {
            job.run();
        } finally {
            shared.close();
        }
    }

    /**
     * As {@link #forEach}, for a few parts whose data should stay in one core's cache from one call to the next. Each
     * thread starts with the part that it always prefers, and then takes any that are left.
     */
    public void forEachPart(int count, IntConsumer task) {
        Thread owner = Thread.currentThread();
        AtomicIntegerArray taken = new AtomicIntegerArray(count);
        share(() -> {
            Thread self = Thread.currentThread();
            int own = self.equals(owner) ? 0 : 1 + Math.floorMod(self.hashCode(), Math.max(1, count - 1));
            for (int offset = 0; offset < count; offset++) {
                int part = (own + offset) % count;
                if (taken.getAndSet(part, 1) == 0) {
                    task.accept(part);
                }
            }
        });
    }

    /** Does a task for each number below {@code count}, on as many threads as are free. Each makes its own task. */
    public void forEach(int count, Supplier<IntConsumer> taskForThread) {
        AtomicInteger next = new AtomicInteger();
        share(() -> {
            IntConsumer task = taskForThread.get();
            for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
                task.accept(index);
            }
        });
    }
}
