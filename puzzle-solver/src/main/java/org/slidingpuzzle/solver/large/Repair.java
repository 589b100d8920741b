package org.slidingpuzzle.solver.large;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.beam.RegionBeam;
import org.slidingpuzzle.solver.beam.RegionBeam.Horizon;
import org.slidingpuzzle.solver.beam.RegionScorer;
import org.slidingpuzzle.solver.beam.TileCosts;
import org.slidingpuzzle.solver.beam.WorkBoard;
import org.slidingpuzzle.solver.large.GapPath.Stay;

/**
 * Solves a nearly solved board, working only where it is disturbed. A beam first takes the gap home along its trail.
 * Each {@link Patch} that is left is then put right at the moment when that path passes nearest to it. The gap goes
 * there and returns the same way, which restores what it moved.
 */
public final class Repair {
    /** A patch up to this long is searched as a whole. */
    private static final int LONGEST_WHOLE = 12;

    /** A shorter patch gets a margin, as room to move in. */
    private static final int SHORTEST_WITHOUT_MARGIN = 5;

    /** A longer one is taken for a loop of the gap's trail if its tiles are on average no farther from home than this. */
    private static final double MOST_STEPS_ON_TRAIL = 2;

    /** About the most moves that a repair takes for each step that the tiles are from home. */
    public static final int MOST_MOVES_PER_STEP = 3;

    /** A trail has ended when so many moves gain nothing. */
    private static final int PATIENCE = 30;

    private final Board start;
    private final Board layout;
    private final Size size;
    private final Effort effort;
    private final TileCosts costs;
    private final RegionBeam beam = new RegionBeam();

    private Repair(Board start, Board layout, Effort effort) {
        this.start = start;
        this.layout = layout;
        this.effort = effort;
        size = start.size();
        costs = TileCosts.fitted(size);
    }

    /** Returns moves from a board to a layout that it can reach, or nothing if the budget ends first. */
    public static Optional<Moves> solve(Board board, Board layout, Effort effort) {
        return new Repair(board, layout, effort).run();
    }

    private Optional<Moves> run() {
        Moves path = followTrail(start, layout);
        for (Board end = start.apply(path); !end.equals(layout); end = start.apply(path)) {
            if (effort.budget().isSpent()) {
                return Optional.empty();
            }
            Optional<Moves> mended = mendNearestPatch(path, end);
            if (mended.isEmpty()) {
                return mended;
            }
            path = mended.get().simplified();
        }
        return Optional.of(path);
    }

    /** Returns moves that put right what a beam can among the wrong cells and their neighbours, and end with the gap home. */
    private Moves followTrail(Board from, Board to) {
        WorkBoard board = new WorkBoard(from, to);
        boolean[] isNear = new boolean[size.cells()];
        for (int cell = 0; cell < isNear.length; cell++) {
            if (board.homeAt(cell) != cell || cell == board.gap()) {
                for (int neighbour : Box.of(size, cell).grown(1).cells()) {
                    isNear[neighbour] = true;
                }
            }
        }
        int[] region =
                IntStream.range(0, isNear.length).filter(cell -> isNear[cell]).toArray();
        int depth = MOST_MOVES_PER_STEP * board.distance();
        board.apply(beam.search(
                new RegionScorer(board, region, costs, cell -> 0, home -> 0),
                effort.width(depth),
                new Horizon(depth, 0, PATIENCE),
                effort.budget()));
        board.routeGap(to.gapCell());
        return board.moves();
    }

    /** Takes a path and the board that it ends on, and returns one that ends nearer the layout. */
    private Optional<Moves> mendNearestPatch(Moves path, Board end) {
        WorkBoard left = new WorkBoard(end, layout);
        GapPath gaps = new GapPath(start, path);
        int[] times = gaps.nearestTimes();
        List<Patch> patches = Patch.allOf(left);
        Patch nearest = patches.get(0);
        int entry = 0;
        int least = Integer.MAX_VALUE;
        for (Patch patch : patches) {
            for (int cell : patch.cells()) {
                int distance = size.distance(cell, gaps.gapAt(times[cell]));
                if (distance < least) {
                    least = distance;
                    nearest = patch;
                    entry = cell;
                }
            }
        }
        Moves there = WorkBoard.route(size, gaps.gapAt(times[entry]), entry);
        Moves before = path.slice(0, times[entry]).then(there);
        Moves after = there.inverse().then(path.slice(times[entry], path.length()));
        return mend(nearest, end, before, after, left.distance());
    }

    /** Puts a patch right between two parts of a path. */
    private Optional<Moves> mend(Patch patch, Board end, Moves before, Moves after, int distanceLeft) {
        // Wherever a tile of the patch is on the way, the tile that belongs where it ends should be in its place.
        int[] substitutes = IntStream.range(0, size.cells()).toArray();
        Board now = start.apply(before);
        int[] cells = now.cells();
        Box box = Box.of(size, now.gapCell());
        for (int cell : patch.cells()) {
            substitutes[end.tileAt(cell)] = layout.tileAt(cell);
            box = box.with(cells[end.tileAt(cell)]);
        }
        Board wanted = substituted(now, substitutes);
        if (box.longerSide() > LONGEST_WHOLE
                && new WorkBoard(now, wanted).distance()
                        <= MOST_STEPS_ON_TRAIL * patch.cells().size()) {
            Moves traced = before.then(followTrail(now, wanted)).then(after);
            if (new WorkBoard(start.apply(traced), layout).distance() < distanceLeft) {
                return Optional.of(traced);
            }
        }
        box = box.grown(box.height() < SHORTEST_WITHOUT_MARGIN ? 1 : 0, box.width() < SHORTEST_WITHOUT_MARGIN ? 1 : 0);
        Moves path = before.then(after);
        Stay stay =
                new GapPath(start, path).stayAround(before.length(), box, Math.max(LONGEST_WHOLE, box.longerSide()));
        Moves head = path.slice(0, stay.from());
        Piece piece = Piece.of(
                start.apply(head), substituted(start.apply(path.slice(0, stay.to())), substitutes), stay.box());
        Optional<Moves> middle = stay.box().longerSide() > LONGEST_WHOLE
                ? Sweep.solve(piece.board(), piece.layout(), effort)
                : Optional.of(
                        effort.solve(piece.board(), piece.layout(), effort.width(MOST_MOVES_PER_STEP * distanceLeft)));
        return middle.map(moves -> head.then(moves).then(path.slice(stay.to(), path.length())));
    }

    private Board substituted(Board board, int[] substitutes) {
        return Board.of(
                size,
                Arrays.stream(board.tiles()).map(tile -> substitutes[tile]).toArray());
    }
}
