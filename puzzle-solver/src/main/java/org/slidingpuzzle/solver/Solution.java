package org.slidingpuzzle.solver;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Metric;
import org.slidingpuzzle.core.Moves;

/** A winning sequence, replayed before it is handed out, and what is proved about the shortest one. Immutable. */
public final class Solution {
    private final Moves moves;
    private final Metric metric;
    private final int lowerBound;
    private final long nodes;
    private final Duration searchTime;
    private final @Nullable StopReason stopReason;

    Solution(Moves moves, int lowerBound, long nodes, Duration searchTime, @Nullable StopReason stopReason) {
        this(moves, Metric.SINGLE_TILE, lowerBound, nodes, searchTime, stopReason);
    }

    Solution(
            Moves moves,
            Metric metric,
            int lowerBound,
            long nodes,
            Duration searchTime,
            @Nullable StopReason stopReason) {
        this.moves = moves;
        this.metric = metric;
        this.lowerBound = lowerBound;
        this.nodes = nodes;
        this.searchTime = searchTime;
        this.stopReason = stopReason;
    }

    /** {@return the moves that win} */
    public Moves moves() {
        return moves;
    }

    /** {@return what the solver counted as one move} The lower bound and any proof are by this metric. */
    public Metric metric() {
        return metric;
    }

    /** {@return the number of single-tile moves, whatever the {@link #metric()}} */
    public int length() {
        return moves.length();
    }

    /** {@return the length when a run counts as one move} The solver minimises it under {@link Metric#MULTI_TILE}. */
    public int multiTileLength() {
        return moves.multiTileLength();
    }

    /** {@return a length by the {@link #metric()} that no solution is shorter than} */
    public int lowerBound() {
        return lowerBound;
    }

    /** {@return whether no solution is shorter: exactly when the length by the {@link #metric()} equals the lower bound} */
    public boolean isOptimal() {
        return metric.length(moves) == lowerBound;
    }

    /** {@return the number of nodes generated, on all threads} */
    public long nodes() {
        return nodes;
    }

    /** {@return the wall time of the call, less any wait for tables to be built or loaded} */
    public Duration searchTime() {
        return searchTime;
    }

    /**
     * {@return why the search ended} Every solution that a {@link Solver} returns has a reason. One that a listener
     * hears during the search has none, nor has the {@link LayerMethod}'s.
     */
    public Optional<StopReason> stopReason() {
        return Optional.ofNullable(stopReason);
    }

    /** Returns a description for people, such as {@code L2 (2 moves, optimal)}. */
    @Override
    public String toString() {
        int length = metric.length(moves);
        return (moves.isEmpty() ? "" : moves + " ") + "(" + length + (metric == Metric.MULTI_TILE ? " multi-tile" : "")
                + (length == 1 ? " move, " : " moves, ")
                + (isOptimal() ? "optimal" : "at least " + lowerBound + " needed") + ")";
    }
}
