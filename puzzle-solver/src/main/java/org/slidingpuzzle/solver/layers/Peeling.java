package org.slidingpuzzle.solver.layers;

import java.util.ArrayList;
import java.util.List;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;

/** A solution by layers that alternates rows and columns, with the points at which a search could take over from it. */
public final class Peeling {
    /** The open part of the board after some of the moves, as a puzzle of its own. */
    public record Core(int movesBefore, Board board, Board layout) {}

    private final List<Core> cores = new ArrayList<>();
    private final Size size;
    private final Moves moves;
    private final Moves lastWalk;

    /** Notes a core, largest first, at each size whose longer side is at most a given length. */
    public Peeling(Board board, Board layout, int longestCoreSide) {
        size = board.size();
        Frame frame = new Frame(layout);
        Layers layers = new Layers(board, frame);
        int noted = longestCoreSide + 1;
        for (Size open = layers.open(); open.cells() > Size.MIN_SIDE * Size.MIN_SIDE; open = layers.open()) {
            int side = Math.max(open.width(), open.height());
            if (side < noted) {
                noted = side;
                // The whole board can aim straight at the goal, with no walk of the gap after.
                cores.add(
                        open.equals(size)
                                ? new Core(0, board, layout)
                                : new Core(layers.movesMade(), layers.openBoard(), layers.openLayout()));
            }
            layers.fillShorterLine();
        }
        layers.finishByRows();
        moves = layers.moves();
        lastWalk = frame.lastWalk();
    }

    public List<Core> cores() {
        return cores;
    }

    /** Returns the solution by layers alone. */
    public Moves moves() {
        return moves.then(lastWalk).simplified();
    }

    public boolean isWhole(Core core) {
        return core.board().size().equals(size);
    }

    /** Returns the layers' own solution of a core. */
    public Moves movesOf(Core core) {
        return isWhole(core) ? moves() : moves.slice(core.movesBefore(), moves.length());
    }

    /** Returns the solution in which a core is solved by given moves. */
    public Moves movesWith(Core core, Moves solution) {
        return isWhole(core)
                ? solution
                : moves.slice(0, core.movesBefore())
                        .then(solution.then(lastWalk))
                        .simplified();
    }
}
