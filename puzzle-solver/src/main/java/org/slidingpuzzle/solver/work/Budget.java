package org.slidingpuzzle.solver.work;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/** What one call may still spend. It is made on the calling thread and shared by all that work on the call. */
public final class Budget {
    /** As a time or a number of nodes: no limit. */
    public static final long UNLIMITED = Long.MAX_VALUE;

    private final LongSupplier clock;
    private final long start;
    private final long mostNanos;
    private final long mostNodes;
    private final BooleanSupplier askedToStop;
    private final AtomicLong nodes;
    private final boolean isRepeatable;

    /**
     * Starts the clock. An interrupt of this thread counts as a request to stop.
     *
     * @param clock gives the time in nanoseconds
     * @param askedToStop every working thread asks this, and often
     */
    public Budget(LongSupplier clock, long mostNanos, long mostNodes, BooleanSupplier askedToStop) {
        Thread caller = Thread.currentThread();
        this.clock = clock;
        start = clock.getAsLong();
        this.mostNanos = mostNanos;
        this.mostNodes = mostNodes;
        this.askedToStop = () -> caller.isInterrupted() || askedToStop.getAsBoolean();
        nodes = new AtomicLong();
        isRepeatable = mostNodes != UNLIMITED;
    }

    private Budget(Budget whole, long mostNanos, long mostNodes, BooleanSupplier askedToStop) {
        clock = whole.clock;
        start = whole.start;
        this.mostNanos = mostNanos;
        this.mostNodes = mostNodes;
        this.askedToStop = askedToStop;
        nodes = whole.nodes;
        isRepeatable = whole.isRepeatable;
    }

    /** Returns a budget that only an interrupt of this thread ends. */
    public static Budget unlimited() {
        return until(() -> false);
    }

    /** Returns a budget that only a request to stop ends. */
    public static Budget until(BooleanSupplier askedToStop) {
        return new Budget(System::nanoTime, UNLIMITED, UNLIMITED, askedToStop);
    }

    /** Returns a budget of so many nodes, and any time. */
    public static Budget ofNodes(long mostNodes) {
        return new Budget(System::nanoTime, UNLIMITED, mostNodes, () -> false);
    }

    /** Returns the part of this budget that ends after so many more nodes. What it spends, this one spends too. */
    public Budget nextNodes(long count) {
        return new Budget(this, mostNanos, count < nodesLeft() ? nodes() + count : mostNodes, askedToStop);
    }

    /** Returns the part of this budget that ends after a fraction of the time, or of the nodes, that are left. */
    public Budget share(double fraction) {
        Budget inTime = sparing((long) ((1 - fraction) * (double) Math.max(0, nanosLeft())));
        return mostNodes == UNLIMITED ? inTime : inTime.nextNodes((long) (fraction * (double) nodesLeft()));
    }

    /** Returns the part of this budget that ends some time before it does. */
    public Budget sparing(long nanos) {
        return new Budget(this, mostNanos == UNLIMITED ? UNLIMITED : mostNanos - nanos, mostNodes, askedToStop);
    }

    /** Returns this budget as it would be if nobody had asked to stop. Its time and node limits still hold. */
    public Budget ignoringRequests() {
        return new Budget(this, mostNanos, mostNodes, () -> false);
    }

    /** Counts generated nodes. */
    public void spend(long generated) {
        nodes.addAndGet(generated);
    }

    /** Tells whether work must stop. It reads the clock, so ask every thousand nodes or so. */
    public boolean isSpent() {
        return nodes.get() >= mostNodes || !allowsWaiting();
    }

    /** Tells whether there is still time, and no request to stop. Waiting spends no nodes, so those do not count. */
    public boolean allowsWaiting() {
        return !askedToStop.getAsBoolean() && nanosLeft() > 0;
    }

    /** Tells whether there is a limit on time or on nodes. */
    public boolean isLimited() {
        return mostNanos != UNLIMITED || mostNodes != UNLIMITED;
    }

    /**
     * Tells whether the call has a node limit. Its answer must then be the same on every machine, so no choice may
     * rest on the heap or on what happens to be built already.
     */
    public boolean isRepeatable() {
        return isRepeatable;
    }

    public long nodes() {
        return nodes.get();
    }

    public long nodesLeft() {
        return mostNodes == UNLIMITED ? UNLIMITED : mostNodes - nodes();
    }

    public long nanosUsed() {
        return clock.getAsLong() - start;
    }

    public long nanosLeft() {
        return mostNanos == UNLIMITED ? UNLIMITED : mostNanos - nanosUsed();
    }
}
