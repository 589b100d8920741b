package org.slidingpuzzle.solver.layers;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.TileKinds;

/** A solution by layers that alternates rows and columns, with the points at which a search could take over from it. */
public final class Peeling {
    /**
     * The open part of the board after some of the moves, as a puzzle of its own.
     *
     * @param kinds its goal, if that leaves something open; the layout is then one win that the board can reach
     */
    public record Core(
            int movesBefore,
            Board board,
            Board layout,
            @Nullable TileKinds kinds) {}

    private final List<Core> cores = new ArrayList<>();
    private final Board board;
    private final @Nullable TileKinds kinds;
    private final Moves moves;
    private final Moves lastWalk;

    /**
     * Notes a core, largest first, at each size whose longer side is at most a given length.
     *
     * @param kinds the goal, if it leaves something open
     */
    public Peeling(Board board, Board layout, @Nullable TileKinds kinds, int longestCoreSide) {
        this.board = board;
        this.kinds = kinds;
        Frame frame = new Frame(layout);
        Layers layers = new Layers(board, frame, kinds);
        int noted = longestCoreSide + 1;
        while (layers.hasLinesLeft()) {
            Size open = layers.open();
            int side = Math.max(open.width(), open.height());
            if (side < noted) {
                noted = side;
                // The whole board can aim straight at the goal, with no walk of the gap after.
                cores.add(open.equals(board.size()) ? new Core(0, board, layout, kinds) : layers.openPart());
            }
            layers.fillNextLine();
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
        return untilWin(moves.then(lastWalk).simplified());
    }

    private Moves untilWin(Moves winning) {
        return kinds == null ? winning : kinds.untilWin(board, winning);
    }

    public boolean isWhole(Core core) {
        return core.board().size().equals(board.size());
    }

    /** Returns the layers' own solution of a core. */
    public Moves movesOf(Core core) {
        return isWhole(core) ? moves() : moves.slice(core.movesBefore(), moves.length());
    }

    /** Returns the solution in which a core is solved by given moves. */
    public Moves movesWith(Core core, Moves solution) {
        return untilWin(
                isWhole(core)
                        ? solution
                        : moves.slice(0, core.movesBefore())
                                .then(solution.then(lastWalk))
                                .simplified());
    }
}
