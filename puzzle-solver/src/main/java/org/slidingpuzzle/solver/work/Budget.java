package org.slidingpuzzle.solver.work;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/** What one call may still spend. It is made on the calling thread and shared by all that work on the call. */
public final class Budget {
    /** As a time or a number of nodes: no limit. */
    public static final long UNLIMITED = Long.MAX_VALUE;

    private final Thread caller = Thread.currentThread();
    private final long start = System.nanoTime();
    private final long mostNanos;
    private final long mostNodes;
    private final BooleanSupplier cancelled;
    private final AtomicLong nodes = new AtomicLong();

    public Budget(long mostNanos, long mostNodes, BooleanSupplier cancelled) {
        this.mostNanos = mostNanos;
        this.mostNodes = mostNodes;
        this.cancelled = cancelled;
    }

    /** Returns a budget that only an interrupt of this thread ends. */
    public static Budget unlimited() {
        return new Budget(UNLIMITED, UNLIMITED, () -> false);
    }

    /** Counts generated nodes. */
    public void spend(long generated) {
        nodes.addAndGet(generated);
    }

    /** Tells whether work must stop. Once true it stays true. It reads the clock, so ask every thousand nodes or so. */
    public boolean isSpent() {
        return nodes.get() >= mostNodes || caller.isInterrupted() || cancelled.getAsBoolean() || nanosLeft() <= 0;
    }

    public long nodes() {
        return nodes.get();
    }

    public long nanosUsed() {
        return System.nanoTime() - start;
    }

    public long nanosLeft() {
        return mostNanos == UNLIMITED ? UNLIMITED : mostNanos - nanosUsed();
    }
}
