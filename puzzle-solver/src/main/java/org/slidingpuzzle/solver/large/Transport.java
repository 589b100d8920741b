package org.slidingpuzzle.solver.large;

import java.util.ArrayList;
import java.util.List;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.beam.RegionBeam;
import org.slidingpuzzle.solver.beam.RegionBeam.Horizon;
import org.slidingpuzzle.solver.beam.RegionScorer;
import org.slidingpuzzle.solver.beam.TileCosts;
import org.slidingpuzzle.solver.beam.WorkBoard;
import org.slidingpuzzle.solver.layers.Stragglers;

/**
 * Brings all tiles near their homes together. In each <em>pass</em> the gap visits every block of the board, and a beam
 * finds it a path there on which most moves take a tile towards home.
 */
final class Transport {
    /** About how many moves it takes to bring a tile one step nearer home. */
    static final double MOVES_PER_STEP = 1.4;

    /** It gives up after so many for each step, as the layers would do no worse. */
    private static final double MOST_MOVES_PER_STEP = 4;

    /** The passes end when the tiles are on average this near home. */
    private static final double NEAR = 1.7;

    /** Within twice that, they also end after one that gains less than so many steps a move. */
    private static final double LEAST_GAIN = 0.1;

    /** Under this mean squared distance, each pass starts with laps. Above it, long journeys blur the eddies. */
    private static final double LAPS_WITHIN = 20;

    /** A tile that is then farther than this is fetched by itself. */
    private static final int FARTHEST = 7;

    /** The moves of one pass. A gap that stays longer uses up the good paths, which return only as tiles mix. */
    private static final double MOVES_PER_CELL = 1.5;

    /** A narrow beam gets stuck in a large block, but a wide one needs room. Blocks grow with each doubling of it. */
    private static final int LEAST_BLOCK_SIDE = 5;

    private static final double BLOCK_SIDE_PER_DOUBLING = 0.85;

    /** The gap may leave its block by this many cells. */
    private static final int MARGIN = 3;

    /** What each step between the gap and its block costs, as a share of the {@linkplain Slope#spread() spread}. */
    private static final double PULL = 0.38;

    /** A gap that has fallen farther behind than this is taken straight on. */
    private static final int MOST_LAG = 8;

    private final WorkBoard board;
    private final Size size;
    private final TileCosts costs;
    private final RegionBeam beam;
    private final Effort effort;
    private final Circulation circulation;

    Transport(WorkBoard board, RegionBeam beam, Effort effort) {
        this.board = board;
        this.beam = beam;
        this.effort = effort;
        size = board.size();
        circulation = new Circulation(board);
        costs = TileCosts.squaredDistance(size);
    }

    /** Takes the work that will be left afterwards, as a number of moves. */
    void run(double movesAfter) {
        int distance = board.distance();
        double mostMoves = MOST_MOVES_PER_STEP * distance;
        double near = NEAR * size.cells();
        for (int pass = 0; distance > near && board.movesMade() < mostMoves; pass++) {
            if (meanSquaredDistance() < LAPS_WITHIN) {
                runLaps();
            }
            double end = board.movesMade() + MOVES_PER_STEP * (distance - near);
            for (Box block : blocks(pass, blockSide(effort.width(end - board.movesMade() + movesAfter)))) {
                if (effort.budget().isSpent()) {
                    return;
                }
                visit(block, effort.width(Math.max(0, end - board.movesMade()) + movesAfter));
            }
            int gain = distance - board.distance();
            distance -= gain;
            if (distance < 2 * near && gain < LEAST_GAIN * MOVES_PER_CELL * size.cells()) {
                break;
            }
        }
        board.apply(Stragglers.fetch(board.board(), board.layout(), FARTHEST, effort.budget()));
    }

    private double meanSquaredDistance() {
        double sum = 0;
        for (int cell = 0; cell < size.cells(); cell++) {
            int home = cell == board.gap() ? cell : board.homeAt(cell);
            int rows = size.row(cell) - size.row(home);
            int columns = size.column(cell) - size.column(home);
            sum += rows * rows + columns * columns;
        }
        return sum / size.cells();
    }

    /** Each lap lowers the sum of the squared turns, unless tiles are far from home. So their number has a limit. */
    private void runLaps() {
        int laps = 0;
        while (laps < size.width() + size.height() && !effort.budget().isSpent() && circulation.runLap()) {
            laps++;
        }
    }

    private static int blockSide(int width) {
        int doublings = Integer.SIZE - Integer.numberOfLeadingZeros(width);
        return Math.max(LEAST_BLOCK_SIDE, (int) (BLOCK_SIDE_PER_DOUBLING * doublings));
    }

    /** Lists the blocks in a snake from the corner nearest the gap. Their borders and the snake's axis vary by pass. */
    private List<Box> blocks(int pass, int blockSide) {
        int rows = parts(size.height(), blockSide, pass);
        int columns = parts(size.width(), blockSide, pass);
        boolean startsLow = 2 * size.row(board.gap()) >= size.height();
        boolean startsRight = 2 * size.column(board.gap()) >= size.width();
        boolean isByRows = pass / 2 % 2 == 0;
        int laneLength = isByRows ? columns : rows;
        List<Box> blocks = new ArrayList<>();
        for (int block = 0; block < rows * columns; block++) {
            int lane = block / laneLength;
            int along = lane % 2 == 0 ? block % laneLength : laneLength - 1 - block % laneLength;
            int row = isByRows ? lane : along;
            int column = isByRows ? along : lane;
            row = startsLow ? rows - 1 - row : row;
            column = startsRight ? columns - 1 - column : column;
            blocks.add(new Box(
                    size,
                    row * size.height() / rows,
                    column * size.width() / columns,
                    (row + 1) * size.height() / rows - 1,
                    (column + 1) * size.width() / columns - 1));
        }
        return blocks;
    }

    private static int parts(int side, int blockSide, int pass) {
        return side < blockSide ? 1 : side / blockSide + pass % 2;
    }

    private void visit(Box block, int width) {
        board.routeGap(block.grown(MOST_LAG).nearest(board.gap()));
        Box window = block.with(board.gap()).grown(MARGIN);
        Slope slope = new Slope(board, costs, window);
        RegionScorer scorer = new RegionScorer(
                board,
                window.cells(),
                costs,
                cell -> (int) (PULL * slope.spread() * block.distance(cell) - slope.heightAt(cell)),
                home -> 0);
        int depth = (int) (MOVES_PER_CELL * block.area());
        board.apply(beam.search(scorer, width, new Horizon(depth, 0, depth), effort.budget()));
    }
}
