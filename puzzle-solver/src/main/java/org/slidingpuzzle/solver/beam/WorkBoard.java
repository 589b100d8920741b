package org.slidingpuzzle.solver.beam;

import java.util.ArrayList;
import java.util.List;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;

/**
 * A board on its way to a layout, changed in place so that a few moves cost little however large it is. It records its
 * moves. A tile is named by its home cell, and so is the gap.
 */
public final class WorkBoard {
    private final Board layout;
    private final Size size;
    private final int[] homeOfCell;
    private final int[] cellOfHome;
    private final List<Moves> legs = new ArrayList<>();
    private int movesMade;

    public WorkBoard(Board board, Board layout) {
        this.layout = layout;
        size = board.size();
        homeOfCell = board.tiles();
        cellOfHome = new int[homeOfCell.length];
        int[] homes = layout.cells();
        for (int cell = 0; cell < homeOfCell.length; cell++) {
            put(homes[homeOfCell[cell]], cell);
        }
    }

    private void put(int home, int cell) {
        homeOfCell[cell] = home;
        cellOfHome[home] = cell;
    }

    /** Returns a shortest way for the gap from one cell to another. */
    public static Moves route(Size size, int from, int to) {
        int down = size.row(to) - size.row(from);
        int right = size.column(to) - size.column(from);
        return Moves.run(down > 0 ? Direction.UP : Direction.DOWN, Math.abs(down))
                .then(Moves.run(right > 0 ? Direction.LEFT : Direction.RIGHT, Math.abs(right)));
    }

    public Size size() {
        return size;
    }

    public Board layout() {
        return layout;
    }

    public int gap() {
        return cellOfHome[layout.gapCell()];
    }

    /** Returns the home of the tile in a cell. */
    public int homeAt(int cell) {
        return homeOfCell[cell];
    }

    /** Returns where the tile is that belongs in a cell. */
    public int cellOf(int home) {
        return cellOfHome[home];
    }

    /** Returns the sum of the tiles' distances from home. */
    public int distance() {
        int sum = -size.distance(gap(), layout.gapCell());
        for (int cell = 0; cell < homeOfCell.length; cell++) {
            sum += size.distance(cell, homeOfCell[cell]);
        }
        return sum;
    }

    public Board board() {
        int[] tiles = layout.tiles();
        int[] placed = new int[tiles.length];
        for (int cell = 0; cell < tiles.length; cell++) {
            placed[cell] = tiles[homeOfCell[cell]];
        }
        return Board.of(size, placed);
    }

    public void apply(Moves moves) {
        int gap = gap();
        for (Direction move : moves) {
            int from = gap - move.rowStep() * size.width() - move.columnStep();
            put(homeOfCell[from], gap);
            gap = from;
        }
        put(layout.gapCell(), gap);
        legs.add(moves);
        movesMade += moves.length();
    }

    public void routeGap(int cell) {
        apply(route(size, gap(), cell));
    }

    public int movesMade() {
        return movesMade;
    }

    /** Returns the moves made so far. */
    public Moves moves() {
        return join(0, legs.size());
    }

    /** Joins by halves, so that no move is copied more than a few times. */
    private Moves join(int from, int to) {
        if (to - from <= 1) {
            return to == from ? Moves.none() : legs.get(from);
        }
        int middle = (from + to) / 2;
        return join(from, middle).then(join(middle, to));
    }
}
