package org.slidingpuzzle.solver.goal;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;

/**
 * Which tiles a goal does not tell apart, and where each may end. Tiles are of one <em>kind</em> if they are alike, or
 * if no cell wants any of them; those are the <em>free</em> tiles. A kind is named by its lowest tile, so the gap's is
 * 0. A board wins exactly when every tile, the gap included, {@linkplain #mayEnd may end} where it stands, and boards
 * that differ only within kinds are equally far from a win. An immutable value.
 */
public final class TileKinds {
    /** In place of a kind: the cell does not matter. */
    public static final int OPEN = Goal.ANY;

    private final Size size;

    /** By tile. */
    private final int[] kinds;

    /** By cell. */
    private final int[] wanted;

    // By kind: how many tiles it has, and how many cells want it.
    private final int[] counts;
    private final int[] homeCounts;

    /** Takes the tile that each cell names or {@link #OPEN}, and groups of alike tiles, each ascending. */
    public TileKinds(Size size, int[] named, List<List<Integer>> alike) {
        this.size = size;
        kinds = IntStream.range(0, size.cells()).toArray();
        alike.forEach(group -> group.forEach(tile -> kinds[tile] = group.get(0)));
        wanted = Arrays.stream(named)
                .map(tile -> tile == OPEN ? OPEN : kinds[tile])
                .toArray();
        homeCounts = new int[kinds.length];
        Arrays.stream(wanted).filter(kind -> kind != OPEN).forEach(kind -> homeCounts[kind]++);
        counts = new int[kinds.length];
        int lowestFree = 0;
        for (int tile = 0; tile < kinds.length; tile++) {
            if (tile > 0 && homeCounts[kinds[tile]] == 0) {
                lowestFree = lowestFree == 0 ? tile : lowestFree;
                kinds[tile] = lowestFree;
            }
            counts[kinds[tile]]++;
        }
    }

    public Size size() {
        return size;
    }

    /** Returns the lowest tile that is interchangeable with a tile. */
    public int kindOf(int tile) {
        return kinds[tile];
    }

    /** Returns the kinds of tile, ascending and without the gap's. */
    public int[] kinds() {
        return IntStream.range(1, kinds.length).filter(tile -> counts[tile] > 0).toArray();
    }

    /** Returns the tiles of a kind, ascending. */
    public int[] tilesOf(int kind) {
        return IntStream.range(kind, kinds.length)
                .filter(tile -> kinds[tile] == kind)
                .limit(counts[kind])
                .toArray();
    }

    /** Returns how many tiles are of a tile's kind, itself included. */
    public int count(int tile) {
        return counts[kinds[tile]];
    }

    /** Returns the kind that a cell must hold in a win, or {@link #OPEN}. */
    public int wantedAt(int cell) {
        return wanted[cell];
    }

    /** Tells whether no cell wants a tile, or for 0 the gap. */
    public boolean isFree(int tile) {
        return homeCounts[kinds[tile]] == 0;
    }

    /** Tells whether a tile's kind has more tiles than cells that want it, so that some end in open cells. */
    public boolean hasSpare(int tile) {
        return counts[kinds[tile]] > homeCounts[kinds[tile]];
    }

    /** Tells whether some win has a tile, or for 0 the gap, in a cell. */
    public boolean mayEnd(int tile, int cell) {
        return wanted[cell] == OPEN ? hasSpare(tile) : wanted[cell] == kinds[tile];
    }

    /** Returns the cells that a tile, or for 0 the gap, may end in, ascending. */
    public int[] ends(int tile) {
        return IntStream.range(0, wanted.length)
                .filter(cell -> mayEnd(tile, cell))
                .toArray();
    }

    /** Returns how many boards win, in both parity halves together. It may be infinite on a large board. */
    public double winCount() {
        int[] left = counts.clone();
        double wins = 1;
        int open = 0;
        for (int kind : wanted) {
            wins *= kind == OPEN ? ++open : left[kind]--;
        }
        return wins;
    }

    public boolean isWin(Board board) {
        for (int cell = 0; cell < wanted.length; cell++) {
            if (!mayEnd(board.tileAt(cell), cell)) {
                return false;
            }
        }
        return true;
    }

    /** Returns some moves up to their first win, or all of them if they meet none. */
    public Moves untilWin(Board board, Moves moves) {
        int[] tiles = board.tiles();
        int misplaced = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            misplaced += misplaced(tiles[cell], cell);
        }
        int gap = board.gapCell();
        int made = 0;
        while (misplaced > 0 && made < moves.length()) {
            Direction direction = moves.get(made++);
            int from = gap - direction.rowStep() * size.width() - direction.columnStep();
            tiles[gap] = tiles[from];
            misplaced +=
                    misplaced(tiles[gap], gap) - misplaced(tiles[gap], from) + misplaced(0, from) - misplaced(0, gap);
            gap = from;
        }
        return moves.slice(0, made);
    }

    private int misplaced(int tile, int cell) {
        return mayEnd(tile, cell) ? 0 : 1;
    }

    /** Returns for each cell the steps from it to the nearest in which a tile, or for 0 the gap, may end. */
    public int[] distancesToEnd(int tile) {
        return distancesTo(cell -> mayEnd(tile, cell));
    }

    /** Returns for each cell the steps from it to the nearest that wants a kind, or that is {@link #OPEN}. */
    public int[] distancesTo(int kind) {
        return distancesTo(cell -> wanted[cell] == kind);
    }

    private int[] distancesTo(IntPredicate isEnd) {
        int width = size.width();
        int[] steps = new int[wanted.length];
        // One sweep carries distances down and to the right, and a second up and to the left.
        for (int cell = 0; cell < steps.length; cell++) {
            int left = cell % width == 0 ? steps.length : steps[cell - 1];
            int above = cell < width ? steps.length : steps[cell - width];
            steps[cell] = isEnd.test(cell) ? 0 : 1 + Math.min(left, above);
        }
        for (int cell = steps.length - 1; cell >= 0; cell--) {
            int right = (cell + 1) % width == 0 ? steps.length : steps[cell + 1];
            int below = cell + width >= steps.length ? steps.length : steps[cell + width];
            steps[cell] = Math.min(steps[cell], 1 + Math.min(right, below));
        }
        return steps;
    }

    /** Tells whether the gap's ends are all an even number of steps apart, which fixes the parity of a solution. */
    public boolean fixesLengthParity() {
        int[] ends = ends(0);
        return Arrays.stream(ends).allMatch(cell -> size.distance(cell, ends[0]) % 2 == 0);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TileKinds those
                && size.equals(those.size)
                && Arrays.equals(kinds, those.kinds)
                && Arrays.equals(wanted, those.wanted);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(kinds) + Arrays.hashCode(wanted);
    }
}
