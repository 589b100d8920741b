package org.slidingpuzzle.solver.phase;

import org.slidingpuzzle.solver.work.Budget;

/** Turns what is left of a budget into nodes, at the rate of late. With no time limit the clock plays no part. */
final class Pace {
    private static final long WINDOW_NANOS = 4_000_000;
    private static final double WEIGHT_OF_LATEST = 0.2;

    /** Low, as in a JVM that has only just started. */
    private static final double COLD_NODES_PER_NANO = 0.001;

    private double nodesPerNano;

    private long markNanos;
    private long markNodes;

    Pace() {
        this(COLD_NODES_PER_NANO);
    }

    /** Takes the rate to assume until one is measured. */
    Pace(double nodesPerNano) {
        this.nodesPerNano = nodesPerNano;
    }

    /** Starts measuring from now, so that other work is left out of the rate. */
    void resume(Budget budget) {
        markNanos = budget.nanosUsed();
        markNodes = budget.nodes();
    }

    double nodesLeft(Budget budget) {
        long elapsed = budget.nanosUsed() - markNanos;
        if (elapsed > WINDOW_NANOS && budget.nodes() > markNodes) {
            nodesPerNano +=
                    WEIGHT_OF_LATEST * ((double) (budget.nodes() - markNodes) / (double) elapsed - nodesPerNano);
            resume(budget);
        }
        long nanos = budget.nanosLeft();
        double nodes = (double) budget.nodesLeft();
        return nanos == Budget.UNLIMITED ? nodes : Math.min(nodes, (double) nanos * nodesPerNano);
    }
}
