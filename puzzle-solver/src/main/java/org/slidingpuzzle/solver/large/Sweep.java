package org.slidingpuzzle.solver.large;

import java.util.Optional;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.beam.RegionBeam;
import org.slidingpuzzle.solver.beam.WorkBoard;
import org.slidingpuzzle.solver.layers.Frame;

/** Solves a shuffled board of any size: first its {@link Transport}, and then its {@link Settling}. */
public final class Sweep {
    private Sweep() {}

    /** Returns about how many moves it takes, given the sum of the tiles' distances. */
    public static double expectedMoves(Board board, int distance) {
        return Transport.MOVES_PER_STEP * distance
                + Settling.MOVES_PER_CELL * board.size().cells();
    }

    /**
     * Returns moves from a board to a layout that it can reach. If the budget ends first, the layer method does the
     * rest, but after a request to stop there is no answer.
     */
    public static Optional<Moves> solve(Board start, Board layout, Effort effort) {
        Frame frame = new Frame(layout);
        WorkBoard board = new WorkBoard(start, frame.layout());
        RegionBeam beam = new RegionBeam();
        new Transport(board, beam, effort)
                .run(Settling.WORK_PER_CELL * start.size().cells());
        if (!effort.budget().isSpent()) {
            new Settling(board, frame, beam, effort).run();
        }
        if (board.distance() > 0) {
            if (!effort.mayFinish()) {
                return Optional.empty();
            }
            board.apply(effort.solve(board.board(), frame.layout(), 1));
        }
        return Optional.of(board.moves().then(frame.lastWalk()).simplified());
    }
}
