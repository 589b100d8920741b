package org.slidingpuzzle.solver.goal;

import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.bound.QuickBound;

/**
 * The quick bound of a goal that leaves something open. A tile's distance is to the nearest cell where it may end, and
 * only tiles that have a single such cell take part in linear conflicts. The gap must reach an end too.
 */
final class OpenRule implements QuickBound.Rule {
    /** A kind with more ends than this has its distances in a table. With fewer, its ends are tried in turn. */
    private static final int MOST_ENDS_TRIED = 8;

    private final TileKinds kinds;
    private final int width;
    private final int[] gapDistances;
    private final int parityMask;

    /** By kind: the row and the column of each end, in turn. It is empty if the distances are in a table. */
    private final int[][] ends;

    /** By kind and then cell. */
    private final int[] @Nullable [] distances;

    OpenRule(TileKinds kinds) {
        this.kinds = kinds;
        Size size = kinds.size();
        width = size.width();
        gapDistances = kinds.distancesToEnd(0);
        parityMask = kinds.fixesLengthParity() ? 1 : 0;
        ends = new int[size.cells()][];
        distances = new int[size.cells()][];
        for (int kind : kinds.kinds()) {
            boolean isTabled = kinds.hasSpare(kind) || kinds.count(kind) > MOST_ENDS_TRIED;
            ends[kind] = new int[isTabled ? 0 : 2 * kinds.count(kind)];
            distances[kind] = isTabled ? kinds.distancesToEnd(kind) : null;
        }
        int[] filled = new int[size.cells()];
        for (int cell = 0; cell < size.cells(); cell++) {
            int kind = kinds.wantedAt(cell);
            if (kind > 0 && ends[kind].length > 0) {
                ends[kind][filled[kind]++] = size.row(cell);
                ends[kind][filled[kind]++] = size.column(cell);
            }
        }
    }

    @Override
    public int distance(int tile, int row, int column) {
        int kind = kinds.kindOf(tile);
        int[] table = distances[kind];
        if (table != null) {
            return table[row * width + column];
        }
        int[] own = ends[kind];
        int nearest = Integer.MAX_VALUE;
        for (int end = 0; end < own.length; end += 2) {
            nearest = Math.min(nearest, Math.abs(row - own[end]) + Math.abs(column - own[end + 1]));
        }
        return nearest;
    }

    @Override
    public int rankInRow(int tile, int row) {
        int[] own = ends[kinds.kindOf(tile)];
        return own.length == 2 && own[0] == row ? own[1] : UNRANKED;
    }

    @Override
    public int rankInColumn(int tile, int column) {
        int[] own = ends[kinds.kindOf(tile)];
        return own.length == 2 && own[1] == column ? own[0] : UNRANKED;
    }

    @Override
    public int combine(int distances, int conflicts) {
        return distances + 2 * conflicts;
    }

    /** Where every solution has the parity of the gap's distance, the bound is rounded up to it. */
    @Override
    public int withGap(int bound, int gapCell) {
        int steps = gapDistances[gapCell];
        int higher = Math.max(bound, steps);
        return higher + ((higher ^ steps) & parityMask);
    }
}
