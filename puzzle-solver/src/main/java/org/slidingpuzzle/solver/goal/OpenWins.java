package org.slidingpuzzle.solver.goal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.Solvability;

/** Lists, draws and chooses among the wins of a goal that leaves something open. */
final class OpenWins implements Iterable<Board> {
    private static final int UNFILLED = -1;

    /** How many exchanges of two homes are tried for each cell, to shorten the tiles' journeys. */
    private static final int EXCHANGES_PER_CELL = 24;

    /** A journey to a cell that matters counts this many times one to an open cell. */
    private static final int WEIGHT_OF_WANTED = 16;

    private final TileKinds kinds;
    private final Size size;

    /** By kind: its tiles. */
    private final int[][] members;

    OpenWins(TileKinds kinds) {
        this.kinds = kinds;
        size = kinds.size();
        members = new int[size.cells()][];
        int[] filled = new int[size.cells()];
        for (int tile = 0; tile < members.length; tile++) {
            int kind = kinds.kindOf(tile);
            members[tile] = kind == tile ? new int[kinds.count(tile)] : members[kind];
            members[kind][filled[kind]++] = tile;
        }
    }

    /** Draws a win, each as likely as any other. */
    Board draw(RandomGenerator random) {
        int[] tiles = unfilled();
        boolean[] used = new boolean[tiles.length];
        int[][] untaken = new int[tiles.length][];
        int[] left = new int[tiles.length];
        for (int cell = 0; cell < tiles.length; cell++) {
            int kind = kinds.wantedAt(cell);
            if (kind != TileKinds.OPEN) {
                if (untaken[kind] == null) {
                    untaken[kind] = members[kind].clone();
                    left[kind] = untaken[kind].length;
                }
                tiles[cell] = take(untaken[kind], left[kind]--, random);
                used[tiles[cell]] = true;
            }
        }
        int[] rest = unused(used);
        int restLeft = rest.length;
        for (int cell = 0; cell < tiles.length; cell++) {
            tiles[cell] = tiles[cell] == UNFILLED ? take(rest, restLeft--, random) : tiles[cell];
        }
        return Board.of(size, tiles);
    }

    /** Removes a random one of the first few tiles of an array. */
    private static int take(int[] tiles, int count, RandomGenerator random) {
        int pick = random.nextInt(count);
        int tile = tiles[pick];
        tiles[pick] = tiles[count - 1];
        return tile;
    }

    private int[] unfilled() {
        int[] tiles = new int[size.cells()];
        Arrays.fill(tiles, UNFILLED);
        return tiles;
    }

    private static int[] unused(boolean[] used) {
        return IntStream.range(0, used.length).filter(tile -> !used[tile]).toArray();
    }

    /** Returns a win that a solvable board can reach, in which interchangeable tiles have little way to go. */
    Board near(Board board, RandomGenerator random) {
        int[] cells = board.cells();
        int[] homes = draw(random).cells();
        exchange(homes, 0, tileAt(homes, gapEnd()));
        for (int tries = 0; tries < EXCHANGES_PER_CELL * homes.length; tries++) {
            int tile = 1 + tries % (homes.length - 1);
            int other = members[tile][random.nextInt(members[tile].length)];
            if (gain(cells, homes, tile, other) > 0) {
                exchange(homes, tile, other);
            }
        }
        if (!Solvability.of(board, Goal.of(layout(homes))).isSolvable()) {
            changeHalf(cells, homes);
        }
        return layout(homes);
    }

    /** The layer method ends in the corner nearest the gap, so that should be far from the cells that matter. */
    private int gapEnd() {
        long rows = 0;
        long columns = 0;
        for (int cell = 0; cell < size.cells(); cell++) {
            if (kinds.wantedAt(cell) != TileKinds.OPEN) {
                rows += 2L * size.row(cell) - (size.height() - 1);
                columns += 2L * size.column(cell) - (size.width() - 1);
            }
        }
        boolean isAtTop = rows > 0;
        boolean isAtLeft = columns > 0;
        int corner = size.cell(isAtTop ? 0 : size.height() - 1, isAtLeft ? 0 : size.width() - 1);
        return Arrays.stream(kinds.ends(0))
                .boxed()
                .min(Comparator.comparingInt(cell -> size.distance(cell, corner)))
                .orElseThrow();
    }

    /** Makes the exchange that leads to the other parity half and lengthens the journeys least. */
    private void changeHalf(int[] cells, int[] homes) {
        int best = 0;
        int bestOther = 0;
        long bestGain = Long.MIN_VALUE;
        for (int tile = 1; tile < homes.length; tile++) {
            int[] kin = members[tile];
            for (int place = 0; place < Math.min(kin.length, EXCHANGES_PER_CELL); place++) {
                if (kin[place] != tile && gain(cells, homes, tile, kin[place]) > bestGain) {
                    bestGain = gain(cells, homes, tile, kin[place]);
                    best = tile;
                    bestOther = kin[place];
                }
            }
        }
        if (best == 0) {
            // No two tiles are interchangeable, so there are two open cells, for the gap and one free tile.
            bestOther = Arrays.stream(kinds.kinds()).filter(kinds::isFree).sum();
        }
        exchange(homes, best, bestOther);
    }

    /** Squaring the distances makes two short journeys better than one long one. */
    private long gain(int[] cells, int[] homes, int tile, int other) {
        return squared(cells[tile], homes[tile])
                + squared(cells[other], homes[other])
                - squared(cells[tile], homes[other])
                - squared(cells[other], homes[tile]);
    }

    private long squared(int cell, int home) {
        long steps = size.distance(cell, home);
        return steps * steps * (kinds.wantedAt(home) == TileKinds.OPEN ? 1 : WEIGHT_OF_WANTED);
    }

    private static void exchange(int[] homes, int tile, int other) {
        int home = homes[tile];
        homes[tile] = homes[other];
        homes[other] = home;
    }

    private static int tileAt(int[] homes, int cell) {
        int tile = 0;
        while (homes[tile] != cell) {
            tile++;
        }
        return tile;
    }

    private Board layout(int[] homes) {
        int[] tiles = new int[homes.length];
        for (int tile = 0; tile < homes.length; tile++) {
            tiles[homes[tile]] = tile;
        }
        return Board.of(size, tiles);
    }

    /** Lists the wins as they are asked for. */
    @Override
    public Iterator<Board> iterator() {
        return new Cursor();
    }

    /** Backtracks through the cells, with the open ones last so that no choice leads to a dead end. */
    private final class Cursor implements Iterator<Board> {
        private final List<Integer> order = new ArrayList<>();
        private final int[] tiles = unfilled();
        private final boolean[] used = new boolean[tiles.length];
        private boolean hasNext;

        Cursor() {
            for (int cell = 0; cell < tiles.length; cell++) {
                order.add(cell);
            }
            order.sort(Comparator.comparing(cell -> kinds.wantedAt(cell) == TileKinds.OPEN));
            hasNext = advanceFrom(0);
        }

        private boolean advanceFrom(int start) {
            int place = start;
            while (place >= 0 && place < tiles.length) {
                int cell = order.get(place);
                int tile = tiles[cell];
                if (tile != UNFILLED) {
                    used[tile] = false;
                }
                do {
                    tile++;
                } while (tile < tiles.length && (used[tile] || !kinds.mayEnd(tile, cell)));
                if (tile == tiles.length) {
                    tiles[cell] = UNFILLED;
                    place--;
                } else {
                    tiles[cell] = tile;
                    used[tile] = true;
                    place++;
                }
            }
            return place >= 0;
        }

        @Override
        public boolean hasNext() {
            return hasNext;
        }

        @Override
        public Board next() {
            if (!hasNext) {
                throw new NoSuchElementException();
            }
            Board win = Board.of(size, tiles);
            hasNext = advanceFrom(tiles.length - 1);
            return win;
        }
    }
}
