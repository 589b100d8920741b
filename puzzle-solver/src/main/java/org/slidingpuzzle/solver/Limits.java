package org.slidingpuzzle.solver;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.PackedBoards;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.work.Budget;

/** When a solver stops short of a proof. An immutable value; the first limit reached ends the call. */
public final class Limits {
    private static final long STANDARD_NANOS = 2_000_000_000;
    private static final Limits STANDARD = new Limits(Budget.UNLIMITED, Budget.UNLIMITED, false);
    private static final Limits UNTIL_PROVED = new Limits(Budget.UNLIMITED, Budget.UNLIMITED, true);

    private final long nanos;
    private final long nodes;
    private final boolean seeksProof;

    private Limits(long nanos, long nodes, boolean seeksProof) {
        this.nanos = nanos;
        this.nodes = nodes;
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
     * {@return a limit on the time of a call, including any wait for tables}
     *
     * @param time the longest that a call may take
     * @throws IllegalArgumentException if the time is negative
     */
    public static Limits time(Duration time) {
        return STANDARD.withTime(time);
    }

    /**
     * {@return a limit on generated nodes, which is checked every thousand or so} On one thread, with the small or the
     * large tier, it gives the same answer on every machine.
     *
     * @param nodes about the most nodes that a call may generate
     * @throws IllegalArgumentException if the number is negative
     */
    public static Limits nodes(long nodes) {
        return STANDARD.withNodes(nodes);
    }

    /**
     * {@return these limits with a {@linkplain #time time limit}, in place of any they had}
     *
     * @param time the longest that a call may take
     */
    public Limits withTime(Duration time) {
        if (time.isNegative()) {
            throw new IllegalArgumentException("a time limit cannot be negative, but it is " + time);
        }
        boolean fits = time.compareTo(Duration.ofNanos(Budget.UNLIMITED)) < 0;
        return new Limits(fits ? time.toNanos() : Budget.UNLIMITED - 1, nodes, seeksProof);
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
        return new Limits(nanos, nodes, seeksProof);
    }

    long mostNanos(Size size) {
        return (equals(STANDARD) && size.cells() > PackedBoards.MAX_CELLS) ? STANDARD_NANOS : nanos;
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
                && nodes == limits.nodes
                && seeksProof == limits.seeksProof;
    }

    @Override
    public int hashCode() {
        return 31 * (31 * Long.hashCode(nanos) + Long.hashCode(nodes)) + Boolean.hashCode(seeksProof);
    }

    @Override
    public String toString() {
        return (seeksProof ? "until proved" : "standard")
                + (nanos == Budget.UNLIMITED ? "" : ", within " + Duration.ofNanos(nanos))
                + (nodes == Budget.UNLIMITED ? "" : ", within " + nodes + " nodes");
    }
}
