package org.slidingpuzzle.solver.work;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/** What one call may still spend. It is made on the calling thread and shared by all that work on the call. */
public final class Budget {
    /** As a time or a number of nodes: no limit. */
    public static final long UNLIMITED = Long.MAX_VALUE;

    private final long start;
    private final long mostNanos;
    private final long mostNodes;
    private final Thread caller;
    private final BooleanSupplier cancelled;
    private final AtomicLong nodes;

    /** Takes a test of whether to stop for any other reason. Every working thread asks it, and often. */
    public Budget(long mostNanos, long mostNodes, BooleanSupplier cancelled) {
        caller = Thread.currentThread();
        start = System.nanoTime();
        this.mostNanos = mostNanos;
        this.mostNodes = mostNodes;
        this.cancelled = cancelled;
        nodes = new AtomicLong();
    }

    private Budget(Budget whole, long mostNanos, long mostNodes) {
        start = whole.start;
        this.mostNanos = mostNanos;
        this.mostNodes = mostNodes;
        caller = whole.caller;
        cancelled = whole.cancelled;
        nodes = whole.nodes;
    }

    /** Returns a budget that only an interrupt of this thread ends. */
    public static Budget unlimited() {
        return new Budget(UNLIMITED, UNLIMITED, () -> false);
    }

    /** Returns the part of this budget that ends after so many more nodes. What it spends, this one spends too. */
    public Budget nextNodes(long count) {
        return new Budget(this, mostNanos, count < nodesLeft() ? nodes() + count : mostNodes);
    }

    /** Returns the part of this budget that ends some time before it does. */
    public Budget sparing(long nanos) {
        return new Budget(this, mostNanos == UNLIMITED ? UNLIMITED : mostNanos - nanos, mostNodes);
    }

    /** Counts generated nodes. */
    public void spend(long generated) {
        nodes.addAndGet(generated);
    }

    /** Tells whether work must stop. It reads the clock, so ask every thousand nodes or so. */
    public boolean isSpent() {
        return nodes.get() >= mostNodes || caller.isInterrupted() || cancelled.getAsBoolean() || nanosLeft() <= 0;
    }

    /** Tells whether there is a limit on time or on nodes. */
    public boolean isLimited() {
        return mostNanos != UNLIMITED || mostNodes != UNLIMITED;
    }

    public long nodes() {
        return nodes.get();
    }

    public long nodesLeft() {
        return mostNodes == UNLIMITED ? UNLIMITED : mostNodes - nodes();
    }

    public long nanosUsed() {
        return System.nanoTime() - start;
    }

    public long nanosLeft() {
        return mostNanos == UNLIMITED ? UNLIMITED : mostNanos - nanosUsed();
    }
}
