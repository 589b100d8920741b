package org.slidingpuzzle.solver.multitile;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.bound.QuickBound;
import org.slidingpuzzle.solver.bound.RunningBound;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.goal.TileKinds;

/**
 * A lower bound on the multi-tile moves that win a board of any size, kept up to date as tiles slide. It needs no table. A
 * shortest solution slides along rows and columns in turn, and the bound is the greatest of three that follow from that:
 *
 * <ul>
 *   <li>A move shifts at most a line of tiles, and the {@link QuickBound} says how many must be shifted.
 *   <li>A move takes at most one tile across the border between two rows, or two columns, and those go each way in turn.
 *   <li>After a move the gap needs two more to come round, so one tile moves at most once in three moves.
 * </ul>
 */
public final class SlideBound implements RunningBound {
    private static final int MOVES_PER_STEP = 3;

    private final Size size;
    private final QuickBound.Rule rule;
    private final QuickBound singleTile;
    private final int[] tiles;
    private final Borders rows;
    private final Borders columns;

    /** By distance from the nearest cell where they may end: how many tiles. */
    private final int[] tilesAtDistance;

    private int farthest;

    public SlideBound(Board board, GoalModel goal) {
        size = board.size();
        rule = goal.quickBound();
        singleTile = new QuickBound(board, rule);
        tiles = board.tiles();
        rows = new Borders(goal.kinds(), size, size.height(), size::row);
        columns = new Borders(goal.kinds(), size, size.width(), size::column);
        tilesAtDistance = new int[size.width() + size.height()];
        for (int cell = 0; cell < tiles.length; cell++) {
            if (tiles[cell] != 0) {
                rows.add(tiles[cell], size.row(cell));
                columns.add(tiles[cell], size.column(cell));
                count(tiles[cell], cell, 1);
            }
        }
    }

    private void count(int tile, int cell, int change) {
        int distance = rule.distance(tile, size.row(cell), size.column(cell));
        tilesAtDistance[distance] += change;
        farthest = Math.max(farthest, distance);
        while (tilesAtDistance[farthest] == 0) {
            farthest--;
        }
    }

    @Override
    public void slide(int from, int to) {
        int tile = tiles[from];
        tiles[to] = tile;
        tiles[from] = 0;
        singleTile.slide(from, to);
        if (Math.abs(from - to) == 1) {
            columns.move(tile, size.column(from), size.column(to));
        } else {
            rows.move(tile, size.row(from), size.row(to));
        }
        count(tile, to, 1);
        count(tile, from, -1);
    }

    @Override
    public int value() {
        int longer = Math.max(size.width(), size.height()) - 1;
        int inTwoMoves = size.width() + size.height() - 2;
        int shifts = singleTile.value();
        int byShifts = Math.min(
                2 * ((shifts + inTwoMoves - 1) / inTwoMoves),
                1 + 2 * ((shifts - longer + inTwoMoves - 1) / inTwoMoves));
        int byBorders = inTurn(rows.mostCrossings(), columns.mostCrossings());
        return Math.max(Math.max(byShifts, byBorders), MOVES_PER_STEP * (farthest - 1) + 1);
    }

    /** Returns the fewest things that take turns between two sorts, with at least so many of each. */
    private static int inTurn(int first, int second) {
        return Math.max(first + second, 2 * Math.max(first, second) - 1);
    }

    /** The tiles that must cross each border between two rows, or two columns. Border i lies after line i. */
    private static final class Borders {
        // By tile: the first and the last line in which it may end.
        private final int[] firstEnd;
        private final int[] lastEnd;

        // By border: how many tiles must cross it to later lines, and to earlier ones.
        private final int[] forward;
        private final int[] backward;

        /** Tiles that have no cells of their own are taken to be free to end in any line. */
        Borders(Optional<TileKinds> kinds, Size size, int lines, IntUnaryOperator lineOfCell) {
            firstEnd = new int[size.cells()];
            lastEnd = new int[size.cells()];
            forward = new int[lines - 1];
            backward = new int[lines - 1];
            Arrays.fill(lastEnd, lines - 1);
            kinds.ifPresent(known -> findEnds(known, lines, lineOfCell));
        }

        private void findEnds(TileKinds kinds, int lines, IntUnaryOperator lineOfCell) {
            // By kind, with the open cells last.
            int open = firstEnd.length;
            int[] first = new int[open + 1];
            int[] last = new int[open + 1];
            Arrays.fill(first, lines);
            for (int cell = 0; cell < open; cell++) {
                int kind = kinds.wantedAt(cell) == TileKinds.OPEN ? open : kinds.wantedAt(cell);
                first[kind] = Math.min(first[kind], lineOfCell.applyAsInt(cell));
                last[kind] = Math.max(last[kind], lineOfCell.applyAsInt(cell));
            }
            for (int tile = 1; tile < open; tile++) {
                int kind = kinds.kindOf(tile);
                int other = kinds.hasSpare(tile) ? open : kind;
                firstEnd[tile] = Math.min(first[kind], first[other]);
                lastEnd[tile] = Math.max(last[kind], last[other]);
            }
        }

        void add(int tile, int line) {
            for (int border = line; border < firstEnd[tile]; border++) {
                forward[border]++;
            }
            for (int border = lastEnd[tile]; border < line; border++) {
                backward[border]++;
            }
        }

        void move(int tile, int from, int to) {
            int border = Math.min(from, to);
            if (border < firstEnd[tile]) {
                forward[border] -= to - from;
            } else if (border >= lastEnd[tile]) {
                backward[border] += to - from;
            }
        }

        int mostCrossings() {
            int most = 0;
            for (int border = 0; border < forward.length; border++) {
                most = Math.max(most, inTurn(forward[border], backward[border]));
            }
            return most;
        }
    }
}
