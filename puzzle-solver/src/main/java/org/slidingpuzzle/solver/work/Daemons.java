package org.slidingpuzzle.solver.work;

import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The library's own threads. They never keep a JVM alive, and end when idle, so that nothing needs closing. */
public final class Daemons {
    private static final int IDLE_SECONDS = 2;

    /** Starts every task at once. {@link Workers} is what limits how many there are. */
    public static final Executor POOL = new ThreadPoolExecutor(
            0, Integer.MAX_VALUE, IDLE_SECONDS, TimeUnit.SECONDS, new SynchronousQueue<>(), Daemons::newThread);

    private Daemons() {}

    private static Thread newThread(Runnable task) {
        Thread thread = new Thread(task, "sliding-puzzle-solver");
        thread.setDaemon(true);
        return thread;
    }
}
