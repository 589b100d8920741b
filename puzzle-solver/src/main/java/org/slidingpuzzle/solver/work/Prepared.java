package org.slidingpuzzle.solver.work;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;

/**
 * A cache of small things that searches need. Making one in a new JVM can outlast a short limit, so it is made on a
 * thread of its own, and a call waits only while its budget lasts.
 */
public final class Prepared<T> {
    private static final int MOST_KEPT = 32;
    private static final long POLL_NANOS = 200_000;

    private final Map<String, Future<T>> made = new ConcurrentHashMap<>();

    /** Returns the thing of a name, or nothing if the budget ends before it is ready. */
    public Optional<T> await(String name, Callable<T> maker, Budget budget) {
        Future<T> thing = made.get(name);
        if (thing == null) {
            thing = start(name, maker);
        }
        while (!thing.isDone() && !budget.isSpent()) {
            LockSupport.parkNanos(POLL_NANOS);
        }
        try {
            return thing.isDone() ? Optional.of(thing.get()) : Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        } catch (ExecutionException e) {
            made.remove(name);
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw new IllegalStateException("cannot prepare " + name, e.getCause());
        }
    }

    /** Has the thing of a name made, if it is not, without waiting for it. */
    @SuppressWarnings("FutureReturnValueIgnored") // A failure is kept for whoever waits.
    public void request(String name, Callable<T> maker) {
        if (!made.containsKey(name)) {
            start(name, maker);
        }
    }

    private Future<T> start(String name, Callable<T> maker) {
        if (made.size() >= MOST_KEPT) {
            made.clear();
        }
        FutureTask<T> task = new FutureTask<>(maker);
        Future<T> earlier = made.putIfAbsent(name, task);
        if (earlier != null) {
            return earlier;
        }
        Workers.daemon(task).start();
        return task;
    }
}
