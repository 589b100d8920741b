package org.slidingpuzzle.solver;

import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.plan.Plan;
import org.slidingpuzzle.solver.work.Budget;

/** When a solver stops short of a proof. An immutable value; the first limit reached ends the call. */
public final class Limits {
    private static final Limits STANDARD = new Limits(Budget.UNLIMITED, Budget.UNLIMITED, Budget.UNLIMITED, 1, false);
    private static final Limits UNTIL_PROVED =
            new Limits(Budget.UNLIMITED, Budget.UNLIMITED, Budget.UNLIMITED, 1, true);

    private final long nanos;
    private final long totalNanos;
    private final long nodes;
    private final double factor;
    private final boolean seeksProof;

    private Limits(long nanos, long totalNanos, long nodes, double factor, boolean seeksProof) {
        this.nanos = nanos;
        this.totalNanos = totalNanos;
        this.nodes = nodes;
        this.factor = factor;
        this.seeksProof = seeksProof;
    }

    /** {@return the limits of a call that names none: up to 16 cells a proof, and above that 2 seconds} */
    public static Limits standard() {
        return STANDARD;
    }

    /**
     * {@return no limit: the search goes on until its answer is proved, or its thread is interrupted} From 17 to 25
     * cells this brings in pattern tables for a fixed goal, and a random 5x5 takes seconds to days. Beyond that, and
     * for Rising above 16 cells, only easy boards are ever proved. {@link #withTime} puts an end to the attempt.
     */
    public static Limits untilProved() {
        return UNTIL_PROVED;
    }

    /**
     * {@return a limit on the time of a board, including any wait for tables} It starts when work on the board does;
     * see {@link #totalTime} for one that counts time in a queue too.
     *
     * @param time the longest that a call may take
     * @throws IllegalArgumentException if the time is negative
     */
    public static Limits time(Duration time) {
        return STANDARD.withTime(time);
    }

    /**
     * {@return a limit on the time from the call of the solver to its answer, including any wait in its queue} A board
     * that is still queued when the time is up gets the layer method's answer at once. In {@link Solver#solveAll} it is
     * one limit for the whole batch.
     *
     * @param time the longest that the caller can wait
     * @throws IllegalArgumentException if the time is negative
     */
    public static Limits totalTime(Duration time) {
        return STANDARD.withTotalTime(time);
    }

    /**
     * {@return a limit on generated nodes, which is checked every thousand or so} On one thread, a tier gives the same
     * answer on every machine, whatever tables are built already and whatever the heap, provided that they fit it.
     *
     * @param nodes about the most nodes that a call may generate
     * @throws IllegalArgumentException if the number is negative
     */
    public static Limits nodes(long nodes) {
        return STANDARD.withNodes(nodes);
    }

    /**
     * {@return the standard limits, which also end as soon as the length is at most a factor times the lower bound}
     * With 1.2 that answer is proved to be at most 20% longer than the shortest. A factor only ever ends a call sooner,
     * so a board above 16 cells still gets 2 seconds; {@code untilProved().withFactor(1.2)} goes on until it is met.
     *
     * @param factor 1 or more
     * @throws IllegalArgumentException unless the factor is finite and at least 1
     */
    public static Limits within(double factor) {
        return STANDARD.withFactor(factor);
    }

    /**
     * {@return these limits with a {@linkplain #time time limit}, in place of any they had}
     *
     * @param time the longest that a call may take
     */
    public Limits withTime(Duration time) {
        return new Limits(nanosOf(time), totalNanos, nodes, factor, seeksProof);
    }

    /**
     * {@return these limits with a {@linkplain #totalTime limit on the total time}, in place of any they had}
     *
     * @param time the longest that the caller can wait
     */
    public Limits withTotalTime(Duration time) {
        return new Limits(nanos, nanosOf(time), nodes, factor, seeksProof);
    }

    private static long nanosOf(Duration time) {
        if (time.isNegative()) {
            throw new IllegalArgumentException("a time limit cannot be negative, but it is " + time);
        }
        return time.compareTo(Duration.ofNanos(Budget.UNLIMITED)) < 0 ? time.toNanos() : Budget.UNLIMITED - 1;
    }

    /**
     * {@return these limits with a {@linkplain #nodes node limit}, in place of any they had}
     *
     * @param nodes about the most nodes that a call may generate
     */
    public Limits withNodes(long nodes) {
        if (nodes < 0) {
            throw new IllegalArgumentException("a node limit cannot be negative, but it is " + nodes);
        }
        return new Limits(nanos, totalNanos, nodes, factor, seeksProof);
    }

    /**
     * {@return these limits with a {@linkplain #within factor}, in place of any they had}
     *
     * @param factor 1 or more
     */
    public Limits withFactor(double factor) {
        if (!Double.isFinite(factor) || factor < 1) {
            throw new IllegalArgumentException(
                    "a factor must be a number of at least 1, such as 1.2 for 20% over the bound, but it is " + factor);
        }
        return new Limits(nanos, totalNanos, nodes, factor, seeksProof);
    }

    /** Returns these limits with any time limit made a total one. */
    Limits countedFromTheCall() {
        return new Limits(nanos, Math.min(nanos, totalNanos), nodes, factor, seeksProof);
    }

    /** Returns these limits for work that nobody waits for: its time is capped, and starts when it leaves the queue. */
    Limits forAtMost(Duration time) {
        long least = Math.min(nanosOf(time), Math.min(nanos, totalNanos));
        return new Limits(least, Budget.UNLIMITED, nodes, factor, seeksProof);
    }

    /** Returns the time for a board that starts after a wait in a queue. */
    long mostNanos(Size size, long queuedNanos) {
        if (withFactor(1).equals(STANDARD) && size.cells() > Plan.MOST_CELLS_PROVED) {
            return Plan.STANDARD_TIME.toNanos();
        }
        if (totalNanos != Budget.UNLIMITED) {
            return Math.min(nanos, totalNanos - queuedNanos);
        }
        // A search with no limit at all goes straight for the proof, and has no solution to stop at before its end.
        return factor > 1 && nodes == Budget.UNLIMITED ? Math.min(nanos, Budget.UNLIMITED - 1) : nanos;
    }

    double factor() {
        return factor;
    }

    long totalNanos() {
        return totalNanos;
    }

    boolean seeksProof() {
        return seeksProof;
    }

    long mostNodes() {
        return nodes;
    }

    @Override
    @SuppressWarnings("exports") // Callers need no JSpecify on their module path.
    public boolean equals(@Nullable Object other) {
        return other instanceof Limits limits
                && nanos == limits.nanos
                && totalNanos == limits.totalNanos
                && nodes == limits.nodes
                && Double.compare(factor, limits.factor) == 0
                && seeksProof == limits.seeksProof;
    }

    @Override
    public int hashCode() {
        return Objects.hash(nanos, totalNanos, nodes, factor, seeksProof);
    }

    @Override
    public String toString() {
        return (seeksProof ? "until proved" : "standard")
                + (nanos == Budget.UNLIMITED ? "" : ", within " + Duration.ofNanos(nanos))
                + (totalNanos == Budget.UNLIMITED ? "" : ", within " + Duration.ofNanos(totalNanos) + " in all")
                + (nodes == Budget.UNLIMITED ? "" : ", within " + nodes + " nodes")
                + (factor == 1 ? "" : ", or until within " + factor + " times the bound");
    }
}
