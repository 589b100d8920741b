package org.slidingpuzzle.solver.layers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.TileKinds;

/**
 * Chooses the tile for each cell as the layers come to it, when the goal leaves something open. Any tile of the right
 * kind will do, so it takes the nearest, and an open cell keeps the free tile that it has. Each choice that departs from
 * the plan changes the parity half, so the last one goes by parity and not by distance.
 */
final class Choices {
    private final Size size;

    /** By tile: the kind that its cell in the win wants. The tiles of open cells count as one kind. */
    private final int[] kinds;

    /** By tile: the tiles of its kind that have not been chosen yet, in any order. A kind's tiles share one list. */
    private final List<List<Integer>> unplaced = new ArrayList<>();

    /** By tile: its index in that list, or -1 once it is chosen. */
    private final int[] indices;

    // The plan: the tile for each cell of the frame's layout, and the cell for each tile.
    private final int[] planned;
    private final int[] homes;

    /** How many more times there will be more than one tile to choose from. */
    private int choicesLeft;

    private int wantedLeft;
    private boolean isInWrongHalf;

    /** Takes a frame around a win that the board can reach. */
    Choices(Frame frame, TileKinds goal) {
        size = frame.size();
        planned = frame.layout().tiles();
        homes = frame.layout().cells();
        int[] ends = frame.layout().apply(frame.lastWalk()).cells();
        kinds = Arrays.stream(ends).map(goal::wantedAt).toArray();
        Map<Integer, List<Integer>> byKind = new LinkedHashMap<>();
        unplaced.add(List.of());
        indices = new int[kinds.length];
        for (int tile = 1; tile < kinds.length; tile++) {
            List<Integer> kin = byKind.computeIfAbsent(kinds[tile], kind -> new ArrayList<>());
            choicesLeft += kin.isEmpty() ? 0 : 1;
            wantedLeft += isWanted(tile) ? 1 : 0;
            indices[tile] = kin.size();
            kin.add(tile);
            unplaced.add(kin);
        }
    }

    /** Tells whether a tile is one that some cell wants. */
    boolean isWanted(int tile) {
        return tile != 0 && kinds[tile] != TileKinds.OPEN;
    }

    boolean matters(int cell) {
        return isWanted(planned[cell]);
    }

    /** Returns how many cells that matter have no tile chosen yet. */
    int wantedLeft() {
        return wantedLeft;
    }

    int plannedCellOf(int tile) {
        return homes[tile];
    }

    /** Returns the tile for a cell, which no later choice will take. */
    int choose(int cell, Grid grid) {
        int tile = planned[cell];
        List<Integer> kin = unplaced.get(tile);
        if (kin.size() > 1) {
            int chosen;
            if (--choicesLeft > 0) {
                chosen = nearest(kin, cell, grid);
            } else {
                chosen = isInWrongHalf ? kin.get(0) + kin.get(1) - tile : tile;
            }
            exchange(tile, chosen);
        }
        remove(planned[cell], kin);
        wantedLeft -= matters(cell) ? 1 : 0;
        return planned[cell];
    }

    private void remove(int tile, List<Integer> kin) {
        int last = kin.get(kin.size() - 1);
        kin.set(indices[tile], last);
        indices[last] = indices[tile];
        indices[tile] = -1;
        kin.remove(kin.size() - 1);
    }

    private int nearest(List<Integer> kin, int cell, Grid grid) {
        int standing = grid.tileAt(cell);
        if (standing != 0 && kinds[standing] == kinds[planned[cell]] && indices[standing] >= 0) {
            return standing;
        }
        int nearest = 0;
        int least = Integer.MAX_VALUE;
        for (int tile : kin) {
            // A tile takes about four moves a step, and the gap one a step to get to it.
            int moves = 4 * size.distance(grid.cellOf(tile), cell) + size.distance(grid.cellOf(tile), grid.gap());
            if (moves < least) {
                least = moves;
                nearest = tile;
            }
        }
        return nearest;
    }

    private void exchange(int tile, int other) {
        int home = homes[tile];
        homes[tile] = homes[other];
        homes[other] = home;
        planned[homes[tile]] = tile;
        planned[home] = other;
        isInWrongHalf ^= tile != other;
    }

    /** Returns a layout for the frame that has the tiles chosen so far, and that the board can reach. */
    Board layout() {
        for (int tile = 1; isInWrongHalf; tile++) {
            List<Integer> kin = unplaced.get(tile);
            if (kin.size() > 1) {
                exchange(kin.get(0), kin.get(1));
            }
        }
        return Board.of(size, planned);
    }

    /** Returns the goal of a block of the layout, given the tile in each of its cells under both names. */
    TileKinds kindsOf(Board block, int[] ownTiles) {
        int[] named = block.tiles();
        Map<Integer, List<Integer>> groups = new LinkedHashMap<>();
        for (int cell = 0; cell < named.length; cell++) {
            if (isWanted(ownTiles[cell])) {
                groups.computeIfAbsent(kinds[ownTiles[cell]], kind -> new ArrayList<>())
                        .add(named[cell]);
            } else if (ownTiles[cell] != 0) {
                named[cell] = TileKinds.OPEN;
            }
        }
        return new TileKinds(block.size(), named, List.copyOf(groups.values()));
    }
}
