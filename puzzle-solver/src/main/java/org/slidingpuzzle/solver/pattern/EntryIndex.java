package org.slidingpuzzle.solver.pattern;

import it.unimi.dsi.fastutil.bytes.ByteArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.HashMap;
import java.util.Map;

/**
 * Finds a placement's entry among the tables of all the patterns. It lays the arrays of their {@link Blocks} end to
 * end, as the search's inner loop runs at half speed when it has to follow a pointer to each pattern's own.
 */
final class EntryIndex {
    private final int[] firstSets;
    private final int[] records;
    private final byte[] maps;

    // By pattern: where its parts of those arrays start, and the first bit and the row length of its table.
    private final int[] firstSetsStarts = new int[Partition.MOST_PATTERNS];
    private final int[] mapsStarts = new int[Partition.MOST_PATTERNS];
    private final long[] firstEntries = new long[Partition.MOST_PATTERNS];
    private final long[] rowLengths = new long[Partition.MOST_PATTERNS];
    private final int bitsLog;

    EntryIndex(PatternShape[] shapes, int bitsLog) {
        this.bitsLog = bitsLog;
        IntArrayList allFirstSets = new IntArrayList();
        IntArrayList allRecords = new IntArrayList();
        ByteArrayList allMaps = new ByteArrayList();
        Map<Blocks, Integer> firstUsers = new HashMap<>();
        long firstEntry = 0;
        for (int pattern = 0; pattern < shapes.length; pattern++) {
            Blocks blocks = shapes[pattern].blocks();
            Integer earlier = firstUsers.putIfAbsent(blocks, pattern);
            firstSetsStarts[pattern] = earlier == null ? allFirstSets.size() : firstSetsStarts[earlier];
            mapsStarts[pattern] = earlier == null ? allMaps.size() : mapsStarts[earlier];
            if (earlier == null) {
                for (int firstSet : blocks.firstSets()) {
                    allFirstSets.add(allRecords.size() + firstSet);
                }
                allRecords.addElements(allRecords.size(), blocks.records());
                allMaps.addElements(allMaps.size(), blocks.maps());
            }
            firstEntries[pattern] = firstEntry;
            rowLengths[pattern] = shapes[pattern].rowLength();
            firstEntry += shapes[pattern].entries();
        }
        firstSets = allFirstSets.toIntArray();
        records = allRecords.toIntArray();
        maps = allMaps.toByteArray();
    }

    /** Finds the first bit of each placement's entry. The records miss the nearest caches, so they get their own loop. */
    void locate(long[] placements, long[] bits, int count) {
        fetchRecords(placements, bits, count);
        findEntries(placements, bits, count);
    }

    private void fetchRecords(long[] placements, long[] bits, int count) {
        for (int i = 0; i < count; i++) {
            int cells = Placement.cells(placements[i]);
            int start = firstSetsStarts[Placement.pattern(placements[i])];
            int set = firstSets[start + Blocks.highCells(cells)] + Blocks.lowRank(cells);
            bits[i] = set;
        }
        for (int i = 0; i < count; i++) {
            bits[i] = records[(int) bits[i]];
        }
    }

    private void findEntries(long[] placements, long[] bits, int count) {
        for (int i = 0; i < count; i++) {
            long placement = placements[i];
            int pattern = Placement.pattern(placement);
            int block = Blocks.blockIn((int) bits[i], maps, mapsStarts[pattern], Placement.gap(placement));
            bits[i] = (firstEntries[pattern] + Placement.rank(placement) * rowLengths[pattern] + block) << bitsLog;
        }
    }
}
