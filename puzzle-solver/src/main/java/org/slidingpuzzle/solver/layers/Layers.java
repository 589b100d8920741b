package org.slidingpuzzle.solver.layers;

import java.util.ArrayList;
import java.util.List;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.layers.Stage.Kind;

/**
 * Solves a board a line at a time, never touching a finished line. The open part is always a rectangle in the frame's
 * last corner. Time and memory are in proportion to the moves.
 */
public final class Layers {
    private final Frame frame;
    private final Size size;
    private final Grid grid;
    private final List<Stage> stages = new ArrayList<>();
    private int top;
    private int left;
    private int stageGap;
    private int stageStart;

    /** Takes a board that can reach the frame's layout. */
    public Layers(Board board, Frame frame) {
        this.frame = frame;
        size = frame.size();
        grid = new Grid(board);
        stageGap = grid.gap();
    }

    /** Returns the size of the open part. */
    public Size open() {
        return new Size(size.width() - left, size.height() - top);
    }

    /** Returns the open part as a board of its own. */
    public Board openBoard() {
        return frame.corner(grid.board(), open());
    }

    /** Returns what the open part must become. */
    public Board openLayout() {
        return frame.corner(frame.layout(), open());
    }

    public int movesMade() {
        return grid.movesMade();
    }

    public Moves moves() {
        return grid.moves();
    }

    public List<Stage> stages() {
        return stages;
    }

    /** Finishes as a person does: rows until two are open, then columns, then the last block. */
    public void finishByRows() {
        while (open().height() > 2) {
            fillRow();
        }
        while (open().width() > 2) {
            fillColumn();
        }
        rotateLastBlock();
    }

    /** Fills whichever of a row and a column leaves the open part squarer, which keeps the tiles' journeys short. */
    public void fillShorterLine() {
        if (open().height() >= open().width()) {
            fillRow();
        } else {
            fillColumn();
        }
    }

    /** Returns the moves that fill the first line which is not yet right, or finish the board if there is none. */
    public static Moves mendFirstLine(Board board, Board layout) {
        Frame frame = new Frame(layout);
        Layers layers = new Layers(board, frame);
        while (layers.movesMade() == 0 && layers.open().cells() > Size.MIN_SIDE * Size.MIN_SIDE) {
            layers.fillShorterLine();
        }
        if (layers.movesMade() > 0) {
            return layers.moves();
        }
        layers.finishByRows();
        return layers.moves().then(frame.lastWalk());
    }

    private void fillRow() {
        int pair = size.width() - 2;
        for (int column = left; column < pair; column++) {
            fetch(top, column);
        }
        Pair tiles = new Pair(grid, frame, frame.cell(top, pair), frame.cell(top, pair + 1), frame.cell(top + 1, pair));
        place(tiles, Kind.STACK_ROW_PAIR, Kind.TURN_IN_ROW_PAIR, top, pair);
        top++;
    }

    private void fillColumn() {
        int pair = size.height() - 2;
        for (int row = top; row < pair; row++) {
            fetch(row, left);
        }
        Pair tiles =
                new Pair(grid, frame, frame.cell(pair, left), frame.cell(pair + 1, left), frame.cell(pair, left + 1));
        place(tiles, Kind.STACK_COLUMN_PAIR, Kind.TURN_IN_COLUMN_PAIR, pair, left);
        left++;
    }

    private void fetch(int row, int column) {
        int home = frame.cell(row, column);
        grid.fetch(frame.layout().tileAt(home), home);
        grid.setLocked(home, true);
        endStage(Kind.FETCH, row, column);
    }

    private void place(Pair pair, Kind stacking, Kind turning, int row, int column) {
        if (!pair.isHome()) {
            pair.stack();
            endStage(stacking, row, column);
            pair.turnIn();
        }
        pair.lock();
        endStage(turning, row, column);
    }

    /** The twelve states of a 2x2 block form one cycle, so the only choice is which way round is shorter. */
    private void rotateLastBlock() {
        int[] ring = {
            frame.cell(top, left), frame.cell(top, left + 1), frame.cell(top + 1, left + 1), frame.cell(top + 1, left)
        };
        int gap = placeOn(ring, grid.gap());
        int first = placeOn(ring, grid.cellOf(frame.layout().tileAt(ring[0])));
        int forwards = 0;
        for (int at = gap; at != 2 || first != 0; forwards++) {
            int next = (at + 1) % ring.length;
            first = first == next ? at : first;
            at = next;
        }
        int cycle = ring.length * (ring.length - 1);
        int turn = forwards <= cycle / 2 ? 1 : -1;
        for (int step = 1; step <= Math.min(forwards, cycle - forwards); step++) {
            grid.stepGap(ring[Math.floorMod(gap + turn * step, ring.length)]);
        }
        endStage(Kind.ROTATE, top, left);
    }

    static int placeOn(int[] cells, int cell) {
        int place = 0;
        while (cells[place] != cell) {
            place++;
        }
        return place;
    }

    private void endStage(Kind kind, int row, int column) {
        stages.add(new Stage(kind, row, column, stageGap, stageStart, grid.movesMade()));
        stageGap = grid.gap();
        stageStart = grid.movesMade();
    }
}
