package org.slidingpuzzle.solver.work;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The work that waits for a thread of some {@link Workers}, and the count of threads that are at it. Queued tasks come
 * before helping: while boards are waiting each thread has its own, and when they run out, the free threads join the
 * searches that are left.
 */
final class Backlog {
    /** Work for one thread, and what to do instead if the executor has no thread for it. */
    record Task(Runnable work, Consumer<RejectedExecutionException> onRejected) {}

    private final int threads;
    private final Deque<Task> tasks = new ArrayDeque<>();

    /** Each shared job, once for each helper that it could still use. */
    private final Deque<SharedJob> openings = new ArrayDeque<>();

    /** Threads that run a task or help. */
    private int busy;

    /** Threads that are looking for work, or that the executor has yet to start. */
    private int idle;

    /** Callers' own threads that work on a shared job. They leave room for fewer helpers, but hold up no task. */
    private int guests;

    /** How many more threads could work now. Idle ones watch it without the lock. */
    private volatile int wanted;

    Backlog(int threads) {
        this.threads = threads;
    }

    private void update() {
        int starting = Math.min(tasks.size(), threads - busy);
        wanted = starting + Math.max(0, Math.min(openings.size(), threads - busy - guests - starting));
    }

    boolean hasWork() {
        return wanted > 0;
    }

    synchronized int size() {
        return tasks.size() + openings.size();
    }

    synchronized void add(Task task) {
        tasks.add(task);
        update();
    }

    synchronized void open(SharedJob job, boolean ownerIsGuest) {
        openings.addAll(Collections.nCopies(threads - 1, job));
        guests += ownerIsGuest ? 1 : 0;
        update();
    }

    /** Withdraws the openings that nobody took, so that none waits behind a long queue. */
    synchronized void close(SharedJob job, boolean ownerIsGuest) {
        openings.removeIf(job::equals);
        guests -= ownerIsGuest ? 1 : 0;
        update();
    }

    /** Counts one more idle thread if there is work for it. The caller must then start one. */
    synchronized boolean hire() {
        if (idle >= wanted) {
            return false;
        }
        idle++;
        return true;
    }

    /** Undoes {@link #hire} for a thread that never started. Returns the tasks that no thread is left to run. */
    synchronized List<Task> dismiss() {
        if (--idle + busy > 0) {
            return List.of();
        }
        List<Task> stranded = List.copyOf(tasks);
        tasks.clear();
        update();
        return stranded;
    }

    /** Makes an idle thread busy, and returns its work. If there is none, the thread no longer counts and must end. */
    synchronized @Nullable Runnable take() {
        idle--;
        if (wanted == 0) {
            return null;
        }
        Runnable work;
        if (tasks.isEmpty()) {
            SharedJob job = openings.remove();
            job.join();
            work = job::work;
        } else {
            work = tasks.remove().work();
        }
        busy++;
        update();
        return work;
    }

    /** Counts a busy thread as idle again, or else no longer at all. */
    synchronized void release(boolean staysOn) {
        busy--;
        idle += staysOn ? 1 : 0;
        update();
    }
}
