package org.slidingpuzzle.solver.pattern;

/**
 * What a node of the search costs, in nanoseconds, from timing the three expanders. Counting nodes at these prices
 * repeats exactly, as no clock would, and still tells whether a stronger bound pays for its look-ups.
 */
public final class NodeCost {
    public static final double HALVES_LOOK_UP = 20;
    public static final double GENERAL_LOOK_UP = 24;
    public static final double WEIGHTED_LOOK_UP = 38;

    private static final double BOOKKEEPING = 25;

    /** The share of children that are still unpruned at a look-up after their first. */
    private static final double SURVIVING = 0.7;

    private NodeCost() {}

    /** Takes the price of a look-up, and in how many different patterns a tile is on average. */
    public static double nanos(double lookUp, double patternsPerTile) {
        return BOOKKEEPING + lookUp * (1 + SURVIVING * (patternsPerTile - 1));
    }
}
