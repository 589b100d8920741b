package org.slidingpuzzle.solver.phase;

import java.util.Optional;
import java.util.function.DoubleSupplier;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.large.Effort;
import org.slidingpuzzle.solver.work.Budget;
import org.slidingpuzzle.solver.work.Workers;

/**
 * Solves a large board a region at a time, for the win that the layers aimed at. Each step is a whole attempt with wider
 * beams than the last, and the final one is as wide as the budget allows. Attempts go in turn from the board to the
 * win and from the win back to the board, which are different searches.
 */
public final class RegionPhase implements Phase {
    /** One attempt, which gives nothing if it is stopped too early. */
    @FunctionalInterface
    public interface Method {
        Optional<Moves> solve(Board board, Board layout, Effort effort);
    }

    /**
     * How the attempts follow one another.
     *
     * @param growth each is this many times as wide as the last
     * @param partsLeftForLast one that is not the last may take one part in this many of the budget that is left
     */
    public record Series(int firstWidth, double growth, int lastWidth, int partsLeftForLast) {}

    /** About what one thread does. An attempt is long enough to measure the real rate and to correct for it. */
    private static final double FIRST_NODES_PER_NANO = 0.01;

    private final Incumbent incumbent;
    private final LayersPhase layers;
    private final Method method;
    private final DoubleSupplier expectedMoves;
    private final Series series;
    private final Workers workers;
    private final Pace pace = new Pace(FIRST_NODES_PER_NANO);
    private double width;
    private boolean isBackwards;

    /**
     * @param layers must have had its step before this has one
     * @param expectedMoves gives about how many moves the beams of an attempt have to find
     */
    public RegionPhase(
            Incumbent incumbent,
            LayersPhase layers,
            Method method,
            DoubleSupplier expectedMoves,
            Series series,
            Workers workers) {
        this.incumbent = incumbent;
        this.layers = layers;
        this.method = method;
        this.expectedMoves = expectedMoves;
        this.series = series;
        this.workers = workers;
        width = series.firstWidth();
    }

    @Override
    public boolean advance(Budget whole) {
        Budget budget = whole.sparing(layers.nanos());
        if (budget.isSpent()) {
            return false;
        }
        pace.resume(budget);
        double nodesLeft = pace.nodesLeft(budget);
        boolean isLast = nodesAtWidth() * series.partsLeftForLast() > nodesLeft;
        Effort effort = new PacedEffort(isLast ? series.lastWidth() : width, pace, workers, budget, whole);
        Optional<Moves> found = isBackwards
                ? method.solve(layers.layout(), incumbent.board(), effort).map(Moves::inverse)
                : method.solve(incumbent.board(), layers.layout(), effort);
        found.ifPresent(moves -> incumbent.offerPath(() -> moves, budget));
        isBackwards = !isBackwards;
        width *= series.growth();
        // An attempt that was meant to be the last may have taken much less than was planned for it.
        return width <= series.lastWidth() && (!isLast || pace.nodesLeft(budget) > nodesLeft / 2);
    }

    @Override
    public long expectedNodes(Budget budget) {
        return (long) Math.min(nodesAtWidth(), pace.nodesLeft(budget));
    }

    private double nodesAtWidth() {
        return PacedEffort.BRANCHING * width * expectedMoves.getAsDouble();
    }
}
