package org.slidingpuzzle.solver.heuristic;

import java.util.Arrays;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.solver.goal.View;
import org.slidingpuzzle.solver.pattern.AdditiveTables;
import org.slidingpuzzle.solver.pattern.Encoding;
import org.slidingpuzzle.solver.pattern.Estimate;
import org.slidingpuzzle.solver.pattern.LookUps;
import org.slidingpuzzle.solver.pattern.Placement;

/**
 * Follows additive tables move by move. An entry tells only how a value differs from its neighbour's, so a move costs a
 * read for each pattern of its tile, where a board looked up from scratch costs hundreds.
 */
final class TableTracker implements Tracker {
    private static final int DIRECTIONS = Direction.values().length;

    private final AdditiveTables tables;
    private final View view;
    private final long steps;
    private final int codeMask;

    /** By pattern. */
    private final long[] placements;

    /** By image, the sum of its patterns' values. */
    private final int[] sums;

    private final long[] entry = new long[1];

    /** Takes the view that turns the caller's goal into that of the tables. */
    TableTracker(AdditiveTables tables, View view, Board start) {
        this.tables = tables;
        this.view = view;
        steps = tables.encoding().steps();
        codeMask = tables.encoding().codeMask();
        Estimate first = tables.estimate(view.turn(start));
        placements = first.placements();
        sums = new int[tables.images().size()];
        Arrays.setAll(sums, first::moves);
    }

    @Override
    public int estimate() {
        int highest = 0;
        for (int sum : sums) {
            highest = Math.max(highest, sum);
        }
        return highest;
    }

    @Override
    public void slide(int tile, int from, int to) {
        int source = view.cell(from);
        int gap = view.cell(to);
        // The directions are numbered up, down, left, right.
        int move = DIRECTIONS * gap + (Math.abs(source - gap) == 1 ? 2 : 0) + (source < gap ? 1 : 0);
        LookUps lookUps = tables.lookUps();
        int place = lookUps.first(view.tile(tile), move);
        do {
            int pattern = lookUps.pattern(place);
            int change = slidePattern(pattern, lookUps.cells(pattern, move));
            long images = lookUps.images(pattern);
            for (int image = 0; image < sums.length; image++) {
                sums[image] += change * (int) (images >>> (Byte.SIZE * image) & 1);
            }
        } while (lookUps.hasNext(place++) != 0);
    }

    /** Moves a tile of one pattern, and returns the change in that pattern's value. */
    private int slidePattern(int pattern, int cells) {
        long moved = Placement.slide(placements[pattern], LookUps.from(cells), LookUps.to(cells));
        placements[pattern] = moved;
        tables.index().locate(placements, pattern, entry, 1);
        tables.data().read(entry, 1);
        int step = Encoding.step(steps, Placement.residue(moved), (int) entry[0] & codeMask);
        placements[pattern] = Placement.withResidue(moved, Encoding.residueAfter(step));
        return Encoding.cost(step) - 1;
    }
}
