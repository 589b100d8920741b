package org.slidingpuzzle.solver.layers;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.TileKinds;
import org.slidingpuzzle.solver.layers.Peeling.Core;
import org.slidingpuzzle.solver.layers.Stage.Kind;

/**
 * Solves a board a line at a time, never touching a finished line. The open part is always a rectangle in the frame's
 * last corner. Time and memory are in proportion to the moves.
 */
public final class Layers {
    /** Few tiles matter if there are more than this many open cells for each. */
    private static final int CELLS_PER_CARRIED_TILE = 4;

    private final Frame frame;
    private final Size size;
    private final Grid grid;
    private final List<Stage> stages = new ArrayList<>();
    private final @Nullable Choices choices;
    private int top;
    private int left;
    private int stageGap;
    private int stageStart;

    /** The moves made when the last cell that matters got its tile. */
    private int usefulMoves;

    /**
     * Takes a board that can reach the frame's layout.
     *
     * @param kinds the goal, if it leaves something open. Then the layout is only one of its wins, and another may do.
     */
    public Layers(Board board, Frame frame, @Nullable TileKinds kinds) {
        this.frame = frame;
        size = frame.size();
        grid = new Grid(board);
        stageGap = grid.gap();
        choices = kinds == null ? null : new Choices(frame, kinds);
    }

    /** Returns the size of the open part. */
    public Size open() {
        return new Size(size.width() - left, size.height() - top);
    }

    /** Returns the open part as a puzzle of its own. */
    Core openPart() {
        Board whole = layout();
        Board layout = frame.corner(whole, open(), whole);
        return new Core(
                movesMade(),
                frame.corner(grid.board(), open(), whole),
                layout,
                choices == null ? null : choices.kindsOf(layout, frame.corner(whole, open())));
    }

    /** Returns the layout that is being built, as far as it is decided. */
    public Board layout() {
        return choices == null ? frame.layout() : choices.layout();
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

    /** Tells whether every cell that matters has its tile, so that the open part may stay as it is. */
    boolean isDone() {
        return choices != null && choices.wantedLeft() == 0;
    }

    /**
     * Finishes as a person does: rows until two are open, then columns, then the last block. Once no other cell matters,
     * it only takes the gap to the corner.
     */
    public void finishByRows() {
        while (open().height() > 2 && !isDone()) {
            fillRow();
        }
        while (open().width() > 2 && !isDone()) {
            fillColumn();
        }
        if (isDone()) {
            grid.routeGap(frame.layout().gapCell());

        } else {
            rotateLastBlock();
        }
    }

    /**
     * Fills a row or a column. If a few lines of one sort hold all the cells that matter, it is one of those. Otherwise it
     * is whichever leaves the open part squarer, which keeps the tiles' journeys short.
     */
    public void fillNextLine() {
        Size open = open();
        int rows = 0;
        int columns = 0;
        for (int cell = 0; choices != null && choices.wantedLeft() < open.cells() - 1 && cell < open.cells(); cell++) {
            if (choices.matters(frame.cell(top + open.row(cell), left + open.column(cell)))) {
                rows = Math.max(rows, open.row(cell) + 1);
                columns = Math.max(columns, open.column(cell) + 1);
            }
        }
        boolean rowsWillDo = rows > 0 && rows <= open.height() - 2;
        boolean columnsWillDo = columns > 0 && columns <= open.width() - 2;
        if (rowsWillDo == columnsWillDo ? open.height() >= open.width() : rowsWillDo) {
            fillRow();
        } else {
            fillColumn();
        }
    }

    /**
     * Returns the moves that fill the first line which is not yet right, or finish the board if there is none.
     *
     * @param kinds the goal, if it leaves something open
     */
    public static Moves mendFirstLine(Board board, Board layout, @Nullable TileKinds kinds) {
        Frame frame = new Frame(layout);
        Layers layers = new Layers(board, frame, kinds);
        while (layers.usefulMoves == 0 && layers.hasLinesLeft()) {
            layers.fillNextLine();
        }
        if (layers.usefulMoves > 0) {
            return layers.moves();
        }
        layers.finishByRows();
        return layers.moves().then(frame.lastWalk());
    }

    boolean hasLinesLeft() {
        return open().cells() > Size.MIN_SIDE * Size.MIN_SIDE && !isDone();
    }

    private void fillRow() {
        int pair = size.width() - 2;
        for (int column = left; column < pair; column++) {
            fetch(top, column);
        }
        place(
                frame.cell(top, pair + 1),
                frame.cell(top + 1, pair),
                Kind.STACK_ROW_PAIR,
                Kind.TURN_IN_ROW_PAIR,
                top,
                pair);
        top++;
    }

    private void fillColumn() {
        int pair = size.height() - 2;
        for (int row = top; row < pair; row++) {
            fetch(row, left);
        }
        place(
                frame.cell(pair + 1, left),
                frame.cell(pair, left + 1),
                Kind.STACK_COLUMN_PAIR,
                Kind.TURN_IN_COLUMN_PAIR,
                pair,
                left);
        left++;
    }

    private int tileFor(int home) {
        return choices == null ? frame.layout().tileAt(home) : choices.choose(home, grid);
    }

    private boolean matters(int cell) {
        return choices == null || choices.matters(cell);
    }

    private void fetch(int row, int column) {
        if (isDone()) {
            return;
        }
        int home = frame.cell(row, column);
        carryOff(home);
        grid.fetch(tileFor(home), home);
        grid.setLocked(home, true);
        endStage(Kind.FETCH, row, column);
        noteUse(matters(home));
    }

    /**
     * Takes a wanted tile out of a cell that is about to be closed without it. If few tiles matter it goes all the way
     * home, or the gap would have to come back for it at every line.
     */
    private void carryOff(int cell) {
        int tile = grid.tileAt(cell);
        if (choices != null
                && !matters(cell)
                && choices.isWanted(tile)
                && choices.wantedLeft() * CELLS_PER_CARRIED_TILE < open().cells()) {
            grid.fetch(tile, choices.plannedCellOf(tile));
        }
    }

    private void noteUse(boolean isUseful) {
        usefulMoves = isUseful ? movesMade() : usefulMoves;
    }

    private void place(int secondHome, int behindFirstHome, Kind stacking, Kind turning, int row, int column) {
        if (isDone()) {
            return;
        }
        int firstHome = frame.cell(row, column);
        int gap = grid.gap();
        if ((gap == firstHome || gap == secondHome) && !matters(firstHome) && !matters(secondHome)) {
            // One move out of the line spares the pair's whole manoeuvre, if it brings a free tile in.
            grid.stepGap(gap + behindFirstHome - firstHome);
        }
        Pair pair = new Pair(grid, this::tileFor, firstHome, secondHome, behindFirstHome);
        if (!pair.isHome()) {
            pair.stack();
            endStage(stacking, row, column);
            pair.turnIn();
        }
        pair.lock();
        endStage(turning, row, column);
        noteUse(matters(firstHome) || matters(secondHome));
    }

    /** The twelve states of a 2x2 block form one cycle, so the only choice is which way round is shorter. */
    private void rotateLastBlock() {
        int[] ring = {
            frame.cell(top, left), frame.cell(top, left + 1), frame.cell(top + 1, left + 1), frame.cell(top + 1, left)
        };
        int gap = placeOn(ring, grid.gap());
        int first = placeOn(ring, grid.cellOf(layout().tileAt(ring[0])));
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
