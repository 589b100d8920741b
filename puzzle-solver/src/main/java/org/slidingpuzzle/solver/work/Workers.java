package org.slidingpuzzle.solver.work;

import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.solver.work.Backlog.Task;

/**
 * Borrows up to a number of threads from an executor, for queued tasks and for helping with shared jobs. The executor
 * never holds more than that many requests, however much work is waiting.
 */
public final class Workers {
    /**
     * How long a thread stays awake with nothing to do. A beam shares out work thousands of times a second, and a
     * thread that had to be woken each time would arrive after the work was done.
     */
    static final long AWAKE_NANOS = 200_000;

    private static final int MOST_THREADS = 1024;

    /** The workers that count the current thread as busy, if any do. */
    private static final ThreadLocal<@Nullable Workers> EMPLOYER = new ThreadLocal<>();

    private final int threads;
    private final Executor executor;
    private final Backlog backlog;

    public Workers(int threads) {
        this(threads, Daemons.POOL);
    }

    public Workers(int threads, Executor executor) {
        this.threads = threads;
        this.executor = executor;
        backlog = new Backlog(threads);
    }

    /** Returns a number of threads that a caller asked for, if it is sane. */
    public static int checkThreads(int threads) {
        if (threads < 1 || threads > MOST_THREADS) {
            throw new IllegalArgumentException(
                    "the number of threads must be 1 to " + MOST_THREADS + ", not " + threads);
        }
        return threads;
    }

    public int threads() {
        return threads;
    }

    /** Returns how many tasks and requests for help are waiting. */
    int waiting() {
        return backlog.size();
    }

    /**
     * Queues a task behind those already waiting. A task that queues another, as a callback or a listener may, could go
     * on to wait for it. So its own thread stops counting against the limit.
     */
    public void queue(Runnable task, Consumer<RejectedExecutionException> onRejected) {
        Workers employer = EMPLOYER.get();
        if (employer != null) {
            EMPLOYER.remove();
            employer.backlog.release(false);
            employer.hire();
        }
        backlog.add(new Task(task, onRejected));
        hire();
    }

    private void hire() {
        while (backlog.hire()) {
            try {
                executor.execute(this::work);
            } catch (RejectedExecutionException e) {
                backlog.dismiss().forEach(stranded -> stranded.onRejected().accept(e));
                return;
            }
        }
    }

    /** The life of a borrowed thread. An executor may also run it on a thread that is in the middle of a task. */
    private void work() {
        Workers outer = EMPLOYER.get();
        try {
            Runnable next = backlog.take();
            while (next != null && runAndStay(next)) {
                stayAwake();
                next = backlog.take();
            }
        } finally {
            EMPLOYER.set(outer);
            hire();
        }
    }

    /** An interrupted thread goes back to the executor, as its flag would stop every later search at once. */
    private boolean runAndStay(Runnable next) {
        EMPLOYER.set(this);
        boolean stays = false;
        try {
            next.run();
            stays = EMPLOYER.get() != null && !Thread.currentThread().isInterrupted();
        } finally {
            if (EMPLOYER.get() != null) {
                backlog.release(stays);
            }
        }
        return stays;
    }

    @SuppressWarnings("ThreadPriorityCheck") // Yielding lets a busy machine use the core meanwhile.
    private void stayAwake() {
        long start = System.nanoTime();
        while (!backlog.hasWork() && System.nanoTime() - start < AWAKE_NANOS) {
            Thread.yield();
        }
    }

    /**
     * Runs a job on this thread, and at the same time on each other thread that comes free before this one is done.
     * Returns when every thread that joined has finished.
     *
     * @param job takes its work from something shared
     * @param abort makes the job end soon on every thread; it runs as soon as one of them fails
     */
    public void share(Runnable job, Runnable abort) {
        if (threads == 1) {
            job.run();
            return;
        }
        SharedJob shared = new SharedJob(job, abort);
        boolean isGuest = !equals(EMPLOYER.get());
        backlog.open(shared, isGuest);
        try {
            hire();
            shared.workAsOwner();
        } finally {
            backlog.close(shared, isGuest);
        }
        hire();
        shared.finish();
    }

    /**
     * As {@link #forEach}, for a few parts whose data should stay in one core's cache from one call to the next. Each
     * thread starts with the part that it always prefers, and then takes any that are left.
     */
    public void forEachPart(int count, IntConsumer task) {
        Thread owner = Thread.currentThread();
        AtomicIntegerArray taken = new AtomicIntegerArray(count);
        share(
                () -> {
                    Thread self = Thread.currentThread();
                    int own = self.equals(owner) ? 0 : 1 + Math.floorMod(self.hashCode(), Math.max(1, count - 1));
                    for (int offset = 0; offset < count; offset++) {
                        int part = (own + offset) % count;
                        if (taken.getAndSet(part, 1) == 0) {
                            task.accept(part);
                        }
                    }
                },
                () -> {
                    for (int part = 0; part < count; part++) {
                        taken.set(part, 1);
                    }
                });
    }

    /** Does a task for each number below {@code count}, on as many threads as are free. Each makes its own task. */
    public void forEach(int count, Supplier<IntConsumer> taskForThread) {
        AtomicInteger next = new AtomicInteger();
        share(
                () -> {
                    IntConsumer task = taskForThread.get();
                    for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
                        task.accept(index);
                    }
                },
                () -> next.set(count));
    }
}
