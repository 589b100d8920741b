package org.slidingpuzzle.solver.layers;

import java.util.AbstractList;
import java.util.Arrays;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.bound.Movers;

/** A board being worked on, in which cells can be locked. It records its moves, and steers the gap and single tiles. */
final class Grid {
    private static final Direction[] DIRECTIONS = Direction.values();

    private final Size size;
    private final int width;
    private final int[] tiles;
    private final int[] cells;
    private final boolean[] locked;

    /** A plain array, since opening the collections jar would delay the first answer of a new JVM. */
    private byte[] moves = new byte[64];

    private int movesMade;

    /** Four for each cell, with -1 for a wall. */
    private final int[] neighbours;

    // For the search round obstacles. A cell's entries count only if its stamp is the current search's.
    private final int[] stamps;
    private final int[] towardsTarget;
    private final int[] queue;
    private int stamp;

    Grid(Board board) {
        size = board.size();
        width = size.width();
        tiles = board.tiles();
        cells = board.cells();
        locked = new boolean[tiles.length];
        stamps = new int[tiles.length];
        towardsTarget = new int[tiles.length];
        queue = new int[tiles.length];
        neighbours = Movers.table(size);
    }

    int gap() {
        return cells[0];
    }

    int cellOf(int tile) {
        return cells[tile];
    }

    int tileAt(int cell) {
        return tiles[cell];
    }

    Board board() {
        return Board.of(size, tiles);
    }

    void setLocked(int cell, boolean isLocked) {
        locked[cell] = isLocked;
    }

    int movesMade() {
        return movesMade;
    }

    /** Returns the moves made so far. */
    Moves moves() {
        return Moves.of(new AbstractList<Direction>() {
            @Override
            public Direction get(int index) {
                return DIRECTIONS[moves[index]];
            }

            @Override
            public int size() {
                return movesMade;
            }
        });
    }

    /** Slides the tile in a neighbouring cell into the gap. */
    void stepGap(int from) {
        int gap = cells[0];
        if (movesMade == moves.length) {
            moves = Arrays.copyOf(moves, 2 * movesMade);
        }
        // The codes follow the order of the directions: up, down, left, right.
        moves[movesMade++] = (byte) ((Math.abs(from - gap) == 1 ? 2 : 0) + (from < gap ? 1 : 0));
        tiles[gap] = tiles[from];
        cells[tiles[from]] = gap;
        tiles[from] = 0;
        cells[0] = from;
    }

    /** Brings a tile to a cell by a shortest path through unlocked cells, zigzagging since a turn costs 3 moves, not 5. */
    void fetch(int tile, int target) {
        while (cells[tile] != target) {
            int here = cells[tile];
            int sideways = here + Integer.signum(target % width - here % width);
            int vertical = here + width * Integer.signum(target / width - here / width);
            int next = approachCost(here, sideways) <= approachCost(here, vertical) ? sideways : vertical;
            locked[here] = true;
            routeGap(next);
            locked[here] = false;
            stepGap(here);
        }
    }

    private int approachCost(int tileCell, int next) {
        if (next == tileCell || locked[next]) {
            return Integer.MAX_VALUE;
        }
        int gap = cells[0];
        int steps = Math.abs(gap % width - next % width) + Math.abs(gap / width - next / width);
        return gap + next == 2 * tileCell ? steps + 2 : steps;
    }

    /** Takes the gap to a cell by a shortest path through unlocked cells. */
    void routeGap(int target) {
        int gap = cells[0];
        int rowFirst = gap - gap % width + target % width;
        int columnFirst = target - target % width + gap % width;
        if (isClear(gap, rowFirst) && isClear(rowFirst, target)) {
            runTo(rowFirst);
            runTo(target);
        } else if (isClear(gap, columnFirst) && isClear(columnFirst, target)) {
            runTo(columnFirst);
            runTo(target);
        } else {
            search(target);
            while (cells[0] != target) {
                stepGap(towardsTarget[cells[0]]);
            }
        }
    }

    private int stride(int from, int to) {
        return Integer.signum(to - from) * (Math.abs(to - from) < width ? 1 : width);
    }

    private boolean isClear(int from, int to) {
        int stride = stride(from, to);
        for (int cell = from; cell != to; cell += stride) {
            if (locked[cell + stride]) {
                return false;
            }
        }
        return true;
    }

    private void runTo(int target) {
        int stride = stride(cells[0], target);
        while (cells[0] != target) {
            stepGap(cells[0] + stride);
        }
    }

    /** Searches outwards from the target and stops at the gap, so a short detour looks at few cells. */
    private void search(int target) {
        stamps[target] = ++stamp;
        queue[0] = target;
        int end = 1;
        for (int head = 0; stamps[cells[0]] != stamp; head++) {
            if (head == end) {
                throw new IllegalStateException("the gap is walled in on " + board());
            }
            for (int code = 0; code < DIRECTIONS.length; code++) {
                int next = neighbours[queue[head] * DIRECTIONS.length + code];
                if (next >= 0 && !locked[next] && stamps[next] != stamp) {
                    stamps[next] = stamp;
                    towardsTarget[next] = queue[head];
                    queue[end++] = next;
                }
            }
        }
    }
}
