package org.slidingpuzzle.solver.pattern;

import org.slidingpuzzle.core.Board;

/** The finished tables of a partition, in memory or mapped from a file. Immutable. */
public final class PatternTables {
    private final TableLayout layout;
    private final PatternShape[] shapes;
    private final EntryIndex index;
    private final Encoding encoding;
    private final TableData data;
    private final int bitsLog;
    private final int codeMask;

    /** Each pattern's cells in one winning layout. */
    private final int[] homeCells;

    public PatternTables(TableLayout layout, TableData data) {
        this.layout = layout;
        this.data = data;
        shapes = layout.shapes();
        index = new EntryIndex(shapes);
        encoding = layout.partition().goalClass().encoding();
        bitsLog = encoding.bitsLog();
        codeMask = (1 << (1 << bitsLog)) - 1;
        Board win = layout.partition().goalClass().wins().iterator().next();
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

    /** Fetches the stored codes of many placements. */
    public void lookUp(long[] placements, long[] codes, int count) {
        locate(placements, codes, count);
        data.read(codes, count);
        for (int i = 0; i < count; i++) {
            codes[i] &= codeMask;
        }
    }

    private void locate(long[] placements, long[] bits, int count) {
        for (int i = 0; i < count; i++) {
            bits[i] = index.entry(placements[i]) << bitsLog;
        }
    }

    /** Looks up a solvable board from scratch. A search does so once, and follows the changes from there. */
    public Estimate estimate(Board board, View view) {
        int[] cellOfTile = view.cellOfTile(board);
        long[] placements = new long[Partition.MOST_PATTERNS];
        int moves = 0;
        for (int pattern = 0; pattern < shapes.length; pattern++) {
            long placement = shapes[pattern].placement(cellOfTile);
            int value = new Descent(this, shapes[pattern]).valueOf(placement, homeCells[pattern]);
            placements[pattern] = Placement.withResidue(placement, encoding.residue(value));
            moves += value;
        }
        long owners = 0;
        for (int tile = 1; tile < cellOfTile.length; tile++) {
            owners |= (long) layout.partition().patternOf(tile) << (Estimate.OWNER_BITS * cellOfTile[tile]);
        }
        return new Estimate(view, placements, owners, moves);
    }
}
