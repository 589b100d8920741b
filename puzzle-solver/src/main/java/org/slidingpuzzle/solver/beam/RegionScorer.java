package org.slidingpuzzle.solver.beam;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Size;

/**
 * Scores, hashes and makes the moves of a {@link RegionBeam}. A <em>region</em> is some cells of a board, to which the
 * gap is confined. Its tiles may belong anywhere on the board.
 *
 * <p>The region's cells are numbered from 0, and each tile takes the number of the cell that it starts in. A
 * <em>state</em> is a stretch of a char array: the tile in each cell and then, if pairs count, each tile's {@linkplain
 * Features drift} and the drifts of partners outside the region.
 */
public final class RegionScorer {
    private static final Direction[] DIRECTIONS = Direction.values();

    private final int count;
    private final int[] weights;
    private final byte[] drifts;
    private final byte[] steps;
    private final short @Nullable [] pairs;

    // By cell.
    private final int[] codes;
    private final int[] gapCosts;
    private final int[] ways;
    private final int[] movers;

    // By tile. Its origin plus the code of its cell is its offset in the tables of costs.
    private final int[] origins;
    private final int[] urgencies;

    /** By tile and then partner: where in a state that partner's drift is. */
    private final int[] partners;

    /** By tile, or by cell: a number that looks random. */
    private final int[] keys;

    private final int firstGap;
    private final char[] firstState;
    private int stateLength;

    /**
     * @param cells the region in rising order, which holds the gap
     * @param gapCost gives, for a cell of the board, what is added to the score while the gap is there
     * @param urgency gives, for a tile's home, what each step from there adds; it is used only if pairs count
     */
    public RegionScorer(
            WorkBoard board, int[] cells, TileCosts costs, IntUnaryOperator gapCost, IntUnaryOperator urgency) {
        Size size = board.size();
        count = cells.length;
        weights = costs.weights;
        drifts = costs.drifts;
        steps = costs.steps;
        pairs = costs.pairs;
        codes = new int[count];
        gapCosts = new int[count];
        ways = new int[count];
        movers = new int[count * DIRECTIONS.length];
        origins = new int[count];
        urgencies = new int[count];
        keys = new int[count];
        partners = new int[pairs == null ? 0 : count * Features.PARTNERS];
        firstGap = Arrays.binarySearch(cells, board.gap());
        firstState = new char[2 * count + Features.GAP + 1];
        stateLength = count;
        int[] numbers = new int[cells[count - 1] - cells[0] + 1];
        for (int cell = 0; cell < count; cell++) {
            numbers[cells[cell] - cells[0]] = cell + 1;
        }
        IntUnaryOperator numberOf =
                cell -> cell < cells[0] || cell > cells[count - 1] ? -1 : numbers[cell - cells[0]] - 1;
        for (int cell = 0; cell < count; cell++) {
            int home = board.homeAt(cells[cell]);
            firstState[cell] = (char) cell;
            codes[cell] = TileCosts.code(size, cells[cell]);
            gapCosts[cell] = gapCost.applyAsInt(cells[cell]);
            origins[cell] = TileCosts.AT_HOME - TileCosts.code(size, home);
            urgencies[cell] = urgency.applyAsInt(home);
            keys[cell] = scramble(cell + 1);
            for (int direction = 0; direction < DIRECTIONS.length; direction++) {
                int mover = numberOf.applyAsInt(size.neighbour(cells[cell], DIRECTIONS[direction ^ 1]));
                movers[cell * DIRECTIONS.length + direction] = mover;
                ways[cell] |= mover < 0 ? 0 : 1 << direction;
            }
        }
        if (pairs != null) {
            findPartners(board, cells, numberOf);
        }
    }

    private static int scramble(int number) {
        long mixed = number * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ mixed >>> 29) * 0xBF58476D1CE4E5B9L;
        return (int) (mixed >>> Integer.SIZE);
    }

    /** Partners that cannot move share one place in the state for each drift. */
    private void findPartners(WorkBoard board, int[] cells, IntUnaryOperator numberOf) {
        Size size = board.size();
        int[] placeOfDrift = new int[Features.GAP + 1];
        stateLength = 2 * count;
        for (int tile = 0; tile < count; tile++) {
            firstState[count + tile] = (char) (tile == firstGap ? Features.GAP : drifts[origins[tile] + codes[tile]]);
            for (int partner = 0; partner < Features.PARTNERS; partner++) {
                int home = Features.partner(size, board.homeAt(cells[tile]), partner);
                int number = home < 0 ? -1 : numberOf.applyAsInt(board.cellOf(home));
                int place = count + number;
                if (number < 0) {
                    int drift = home < 0 ? Features.WALL : Features.drift(size, home, board.cellOf(home));
                    if (placeOfDrift[drift] == 0) {
                        placeOfDrift[drift] = stateLength;
                        firstState[stateLength++] = (char) drift;
                    }
                    place = placeOfDrift[drift];
                }
                partners[tile * Features.PARTNERS + partner] = place;
            }
        }
    }

    int stateLength() {
        return stateLength;
    }

    int firstGap() {
        return firstGap;
    }

    /** Writes the first state at the start of an array. */
    void write(char[] states) {
        System.arraycopy(firstState, 0, states, 0, stateLength);
    }

    /** Returns a bit for each direction in which a tile can slide, other than straight back. */
    int waysOn(int gap, int lastDirection) {
        return ways[gap] & ~(1 << (lastDirection ^ 1));
    }

    /** Returns the cell whose tile slides in a direction. */
    int mover(int gap, int direction) {
        return movers[gap * 4 + direction];
    }

    /** Returns what a move adds to the hash. */
    int hashChange(int tile, int from, int to) {
        return (keys[tile] | 1) * (Integer.rotateLeft(keys[to], 15) - Integer.rotateLeft(keys[from], 15));
    }

    /** Returns what a move adds to the score. */
    int scoreChange(char[] states, int state, int tile, int from, int to) {
        int before = origins[tile] + codes[from];
        int after = origins[tile] + codes[to];
        int change = weights[after] - weights[before] + gapCosts[from] - gapCosts[to];
        short[] table = pairs;
        if (table == null) {
            return change;
        }
        int driftBefore = drifts[before];
        int driftAfter = drifts[after];
        int mask = table.length - 1;
        for (int partner = 0; partner < Features.PARTNERS; partner++) {
            int theirs = states[state + partners[tile * Features.PARTNERS + partner]];
            int row = (partner << Weights.DRIFT_BITS | theirs) << Weights.DRIFT_BITS;
            change += table[(row + driftAfter) & mask] - table[(row + driftBefore) & mask];
        }
        return change + urgencies[tile] * (steps[after] - steps[before]);
    }

    /** The cell that the gap takes keeps its old entry, which nothing reads. */
    void slide(char[] states, int state, int from, int to) {
        char tile = states[state + from];
        states[state + to] = tile;
        if (pairs != null) {
            states[state + count + tile] = (char) drifts[origins[tile] + codes[to]];
        }
    }
}
