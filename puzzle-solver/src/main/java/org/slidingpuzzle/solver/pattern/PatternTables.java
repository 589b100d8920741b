package org.slidingpuzzle.solver.pattern;

import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.goal.View;

/** The finished tables of a partition, in memory or mapped from a file. Immutable. */
public final class PatternTables {
    private static final int TILE_BITS = 4;

    private final TableLayout layout;
    private final PatternShape[] shapes;
    private final EntryIndex index;
    private final Encoding encoding;
    private final TableData data;
    private final @Nullable Halves halves;
    private final int codeMask;
    private final @Nullable LongPredicate winTest;

    /** Each pattern's cells in one winning layout. */
    private final int[] homeCells;

    private volatile @Nullable Views lastViews;

    private record Views(GoalModel goal, List<View> views) {}

    public PatternTables(TableLayout layout, TableData data) {
        this.layout = layout;
        this.data = data;
        shapes = layout.shapes();
        GoalModel goal = layout.partition().goalClass().standard();
        encoding = Encoding.of(goal);
        int cells = goal.size().cells();
        boolean isSquare = goal.size().width() == goal.size().height();
        boolean hasHalves =
                isSquare && shapes.length == 2 && cells <= Halves.MOST_CELLS && encoding == Encoding.ONE_BIT;
        halves = hasHalves ? new Halves(shapes, cells) : null;
        index = new EntryIndex(shapes, encoding.bitsLog());
        codeMask = (1 << (1 << encoding.bitsLog())) - 1;
        winTest = goal.hasOneWin() ? null : goal.packedWinTest();
        Board win = goal.wins().iterator().next();
        homeCells = new int[shapes.length];
        for (int pattern = 0; pattern < shapes.length; pattern++) {
            homeCells[pattern] = Placement.cells(shapes[pattern].placement(win.cells()));
        }
    }

    public TableLayout layout() {
        return layout;
    }

    public Encoding encoding() {
        return encoding;
    }

    public int patterns() {
        return shapes.length;
    }

    public TableData data() {
        return data;
    }

    /** Returns the quicker index that tables of two patterns and one goal on a square board have. */
    public Optional<Halves> halves() {
        return Optional.ofNullable(halves);
    }

    /** Returns the {@linkplain Partition#views views} for a goal. A batch asks for the same ones again and again. */
    public List<View> views(GoalModel goal) {
        Views known = lastViews;
        if (known == null || !known.goal().equals(goal)) {
            known = new Views(goal, layout.partition().views(goal));
            lastViews = known;
        }
        return known.views();
    }

    /** Fetches the stored codes of many placements. */
    public void lookUp(long[] placements, long[] codes, int count) {
        index.locate(placements, codes, count);
        data.read(codes, count);
        for (int i = 0; i < count; i++) {
            codes[i] &= codeMask;
        }
    }

    /** Tells whether a node with an estimate of 0 has won. Its placements start at an offset in an array. */
    public boolean isWin(long[] placements, int offset) {
        if (winTest == null) {
            return true;
        }
        // Each pattern stands as in some win, but they need not be the same one.
        long board = 0;
        for (int pattern = 0; pattern < shapes.length; pattern++) {
            long placement = placements[offset + pattern];
            for (int rest = Placement.cells(placement); rest != 0; rest &= rest - 1) {
                int cell = Integer.numberOfTrailingZeros(rest);
                board |= (long) shapes[pattern].tile(Placement.labelAt(placement, cell)) << (cell * TILE_BITS);
            }
        }
        return winTest.test(board);
    }

    /** Looks up a solvable board from scratch. A search does so once, and follows the changes from there. */
    public Estimate estimate(Board board, View view) {
        int[] cellOfTile = view.cellOfTile(board);
        long[] placements = new long[shapes.length];
        int[] values = new int[shapes.length];
        for (int pattern = 0; pattern < shapes.length; pattern++) {
            long placement = shapes[pattern].placement(cellOfTile);
            int value = new Descent(this, shapes[pattern]).valueOf(placement, homeCells[pattern]);
            placements[pattern] = Placement.withResidue(placement, encoding.residue(value));
            values[pattern] = value;
        }
        long owners = 0;
        for (int tile = 1; tile < cellOfTile.length; tile++) {
            owners |= (long) layout.partition().patternOf(tile) << (Estimate.OWNER_BITS * cellOfTile[tile]);
        }
        return new Estimate(view, placements, owners, values);
    }
}
