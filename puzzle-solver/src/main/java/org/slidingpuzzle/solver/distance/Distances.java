package org.slidingpuzzle.solver.distance;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Metric;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.bound.RunningBound;
import org.slidingpuzzle.solver.goal.View;

/**
 * The distance of every board of one class of goals, a byte each, by the gap's cell and then {@linkplain Ranks rank}.
 * A byte holds 1 more than the distance, and 0 for a board that cannot win. Immutable once built.
 */
public final class Distances {
    /** The most cells of a table. Twelve take 479 MB; the next size would take 87 GB. */
    public static final int MOST_CELLS = 12;

    /** Entries counted together, so that finding the n-th board at a distance scans one chunk. */
    static final int CHUNK = 1 << 16;

    private static final Direction[] DIRECTIONS = Direction.values();

    private final Size size;
    private final Metric metric;
    private final byte[][] marks;

    /** For each distance, the number of boards in each chunk. */
    private final List<int[]> chunkCounts;

    Distances(Size size, Metric metric, byte[][] marks, List<int[]> chunkCounts) {
        this.size = size;
        this.metric = metric;
        this.marks = marks;
        this.chunkCounts = chunkCounts;
    }

    public static long bytes(Size size) {
        return Ranks.factorial(size.cells());
    }

    /** Returns a board's distance, or -1 if it cannot win. */
    public int of(Board board, View view) {
        return at(view.tiles(board), view.cell(board.gapCell()));
    }

    private int at(int[] tiles, int gap) {
        return marks[gap][Ranks.of(tiles)] - 1;
    }

    /** Returns the shortest solution of a solvable board that comes first in the order up, down, left, right. */
    public Moves solve(Board board, View view) {
        int[] tiles = view.tiles(board);
        int gap = board.gapCell();
        int distance = at(tiles, view.cell(gap));
        List<Direction> moves = new ArrayList<>(distance);
        while (distance-- > 0) {
            for (Direction direction : DIRECTIONS) {
                int end = slideTo(distance, board.size(), view, tiles, gap, direction);
                if (end >= 0) {
                    moves.addAll(Collections.nCopies(board.size().distance(gap, end), direction));
                    gap = end;
                    break;
                }
            }
        }
        return Moves.of(moves);
    }

    /** Tells whether a shortest solution of a solvable board begins with a tile that slides in a direction. */
    public boolean isBest(Board board, View view, Direction direction) {
        int nearer = of(board, view) - 1;
        return nearer >= 0 && slideTo(nearer, board.size(), view, view.tiles(board), board.gapCell(), direction) >= 0;
    }

    /** Makes the shortest move in a direction that leads to a distance, and returns the gap's cell. If none does, -1. */
    private int slideTo(int distance, Size boardSize, View view, int[] tiles, int gap, Direction direction) {
        int from = boardSize.neighbour(gap, direction.opposite());
        if (from < 0) {
            return -1;
        }
        tiles[view.cell(gap)] = tiles[view.cell(from)];
        tiles[view.cell(from)] = 0;
        if (at(tiles, view.cell(from)) == distance) {
            return from;
        }
        int end = metric == Metric.MULTI_TILE ? slideTo(distance, boardSize, view, tiles, from, direction) : -1;
        if (end < 0) {
            tiles[view.cell(from)] = tiles[view.cell(gap)];
            tiles[view.cell(gap)] = 0;
        }
        return end;
    }

    /** Returns the distance of a solvable board, as a bound that follows its moves. */
    public RunningBound follow(Board board, View view) {
        int[] tiles = view.tiles(board);
        return new RunningBound() {
            private int gap = view.cell(board.gapCell());

            @Override
            public int value() {
                return at(tiles, gap);
            }

            @Override
            public void slide(int from, int to) {
                gap = view.cell(from);
                tiles[view.cell(to)] = tiles[gap];
                tiles[gap] = 0;
            }
        };
    }

    /** Returns the number of boards at each distance. */
    public List<Long> histogram() {
        return chunkCounts.stream()
                .map(counts -> Arrays.stream(counts).asLongStream().sum())
                .toList();
    }

    /** Returns one of the boards at a distance, counting from 0 in the table's own order. */
    public Board boardAt(int distance, long number, View view) {
        int[] counts = chunkCounts.get(distance);
        int chunk = 0;
        long left = number;
        while (left >= counts[chunk]) {
            left -= counts[chunk++];
        }
        int chunksPerGap = counts.length / marks.length;
        int gap = chunk / chunksPerGap;
        int rank = chunk % chunksPerGap * CHUNK;
        while (marks[gap][rank] != distance + 1 || left-- > 0) {
            rank++;
        }
        return view.board(Ranks.tiles(size.cells(), gap, rank));
    }
}
