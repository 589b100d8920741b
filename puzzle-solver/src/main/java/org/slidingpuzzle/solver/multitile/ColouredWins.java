package org.slidingpuzzle.solver.multitile;

import java.util.function.LongConsumer;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.goal.TileKinds;

/**
 * Lists a packed board for each way that a goal's wins look in colours. An open goal can have billions of wins, so its
 * boards are made from its kinds of tile, with one tile standing for all of a colour.
 */
final class ColouredWins {
    private final TileKinds kinds;
    private final LongConsumer wins;

    /** By tile: the lowest tile of its colour. The gap stands for itself. */
    private final int[] standIns;

    /** By stand-in: how many of its colour no cell wants and are not yet placed. */
    private final int[] spare;

    private ColouredWins(TileKinds kinds, Colouring colouring, LongConsumer wins) {
        this.kinds = kinds;
        this.wins = wins;
        int cells = kinds.size().cells();
        standIns = new int[cells];
        spare = new int[cells];
        for (int tile = 0; tile < cells; tile++) {
            standIns[tile] = tile == 0 ? 0 : colouring.lowestLike(tile);
            spare[standIns[tile]]++;
        }
        for (int cell = 0; cell < cells; cell++) {
            if (kinds.wantedAt(cell) != TileKinds.OPEN) {
                spare[standIns[kinds.wantedAt(cell)]]--;
            }
        }
    }

    static void forEach(GoalModel goal, Colouring colouring, LongConsumer wins) {
        goal.kinds()
                .ifPresentOrElse(
                        kinds -> new ColouredWins(kinds, colouring, wins).fill(0, 0),
                        () -> goal.wins().forEach(win -> wins.accept(win.packed())));
    }

    private void fill(int cell, long board) {
        if (cell == standIns.length) {
            wins.accept(board);
        } else if (kinds.wantedAt(cell) != TileKinds.OPEN) {
            fill(cell + 1, SlideGraph.withTile(board, cell, standIns[kinds.wantedAt(cell)]));
        } else {
            for (int tile = 0; tile < spare.length; tile++) {
                if (spare[tile] > 0) {
                    spare[tile]--;
                    fill(cell + 1, SlideGraph.withTile(board, cell, tile));
                    spare[tile]++;
                }
            }
        }
    }
}
