package org.slidingpuzzle.solver.pattern;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.HashMap;
import java.util.Map;

/**
 * Finds a placement's entry among the tables of all the patterns. It merges their {@link Blocks} into two arrays, as
 * the search's inner loop runs at half speed when it has to follow a pointer to each pattern's own.
 */
final class EntryIndex {
    private static final int PATTERN_BITS = 2;
    private static final int ROW_LENGTH_BITS = 32;

    /** As in {@link Blocks}, but by high cells and then pattern. */
    private final int[] firstSet;

    private final long[] records;

    /** For each pattern, its first entry above the length of its rows. */
    private final long[] extents = new long[Partition.MOST_PATTERNS];

    EntryIndex(PatternShape[] shapes) {
        firstSet = new int[shapes[0].blocks().firstSets().length << PATTERN_BITS];
        LongArrayList merged = new LongArrayList();
        Map<Blocks, Integer> setsBefore = new HashMap<>();
        long firstEntry = 0;
        for (int pattern = 0; pattern < shapes.length; pattern++) {
            Blocks blocks = shapes[pattern].blocks();
            int offset = setsBefore.getOrDefault(blocks, merged.size() / Blocks.RECORD_LONGS);
            if (setsBefore.put(blocks, offset) == null) {
                merged.addElements(merged.size(), blocks.records());
            }
            for (int high = 0; high < blocks.firstSets().length; high++) {
                firstSet[high << PATTERN_BITS | pattern] = offset + blocks.firstSets()[high];
            }
            extents[pattern] = firstEntry << ROW_LENGTH_BITS | shapes[pattern].rowLength();
            firstEntry += shapes[pattern].entries();
        }
        records = merged.toLongArray();
    }

    long entry(long placement) {
        int pattern = Placement.pattern(placement);
        int cells = Placement.cells(placement);
        int set = firstSet[Blocks.highCells(cells) << PATTERN_BITS | pattern] + Blocks.lowRank(cells);
        long block = Blocks.blockIn(records, set, Placement.gap(placement));
        long extent = extents[pattern];
        return (extent >>> ROW_LENGTH_BITS) + (long) Placement.rank(placement) * (int) extent + block;
    }
}
