package org.slidingpuzzle.solver.beam;

import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Size;

/** What a {@link RegionScorer} charges for a tile that is some rows and columns from home, on a board of any size. */
public final class TileCosts {
    /** A cell's <em>code</em> is its row times this, plus its column. Two codes differ by an offset in the tables. */
    private static final int STRIDE = 2 * Size.MAX_SIDE + 1;

    /** The offset of a tile that is home. */
    static final int AT_HOME = STRIDE * STRIDE / 2;

    /** The fitted weights are read as for a tile in the middle of a board of this size. */
    private static final Size FITTED_SIZE = new Size(10, 10);

    /** Beyond so many steps they rest on few samples, so each further step gets a fixed weight. */
    private static final int FITTED_REACH = 6;

    private static final int FAR_STEP_WEIGHT = 200;

    /** Large enough that what is added to a squared distance can be rounded. */
    private static final int SQUARED_STEP_WEIGHT = 64;

    final int[] weights = new int[STRIDE * STRIDE];
    final byte[] drifts = new byte[weights.length];
    final byte[] steps = new byte[weights.length];

    /** The weights of {@linkplain Features pairs of tiles}, if those count. */
    final short @Nullable [] pairs;

    private TileCosts(Size size, IntBinaryOperator weight, short @Nullable [] pairs) {
        this.pairs = pairs;
        for (int rows = 0; rows < size.height(); rows++) {
            for (int columns = 0; columns < size.width(); columns++) {
                int value = weight.applyAsInt(rows, columns);
                set(rows, columns, value);
                set(rows, -columns, value);
                set(-rows, columns, value);
                set(-rows, -columns, value);
            }
        }
    }

    private void set(int rows, int columns, int weight) {
        int offset = AT_HOME + rows * STRIDE + columns;
        weights[offset] = weight;
        drifts[offset] = (byte) Features.drift(rows, columns);
        steps[offset] = (byte) Math.min(Byte.MAX_VALUE, Math.abs(rows) + Math.abs(columns));
    }

    /** Returns costs that grow faster than the distance, so that the farthest tiles move first. They are quick to sum. */
    public static TileCosts squaredDistance(Size size) {
        return new TileCosts(size, (rows, columns) -> SQUARED_STEP_WEIGHT * (rows * rows + columns * columns), null);
    }

    /** Returns the fitted weights, which also see how tiles near home block each other. */
    public static TileCosts fitted(Size size) {
        Weights fitted = Weights.fittedFor(FITTED_SIZE);
        return new TileCosts(size, (rows, columns) -> fittedWeight(fitted, rows, columns), fitted.pairs());
    }

    private static int fittedWeight(Weights fitted, int rows, int columns) {
        int nearRows = Math.min(rows, FITTED_REACH);
        int nearColumns = Math.min(columns, FITTED_REACH);
        return fitted.of(Features.distance(nearRows, nearColumns))
                + Features.meanOverPlaces(nearRows + nearColumns, fitted::of)
                + FAR_STEP_WEIGHT * (rows - nearRows + columns - nearColumns);
    }

    static int code(Size size, int cell) {
        return size.row(cell) * STRIDE + size.column(cell);
    }

    /** Returns the cost of one tile by itself, so many rows below its home and columns to the right. */
    public int of(int rows, int columns) {
        return weights[AT_HOME + rows * STRIDE + columns];
    }
}
