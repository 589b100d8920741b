package org.slidingpuzzle.solver.pattern;

import it.unimi.dsi.fastutil.bytes.ByteArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds a placement's entry among the tables of all the patterns. It lays the arrays of their {@link Blocks} end to
 * end, as the search's inner loop runs at half speed when it has to follow a pointer to each pattern's own.
 */
public final class EntryIndex {
    private final int[] firstSets;
    private final int[] records;
    private final byte[] maps;

    /** Four longs a pattern: where its parts of the first and last of those arrays start, its row length, its first bit. */
    private final long[] constants = new long[4 * Placement.MOST_PATTERNS];

    private final int bitsLog;

    /** The quicker way to a block, if the board is small enough. */
    private final @Nullable BlockRecords direct;

    EntryIndex(List<Pattern> patterns, int bitsLog) {
        this.bitsLog = bitsLog;
        direct = patterns.get(0).shape().goal().size().cells() <= BlockRecords.MOST_CELLS ? new BlockRecords() : null;
        IntArrayList allFirstSets = new IntArrayList();
        IntArrayList allRecords = new IntArrayList();
        ByteArrayList allMaps = new ByteArrayList();
        Map<Blocks, Integer> firstUsers = new HashMap<>();
        for (int pattern = 0; pattern < patterns.size(); pattern++) {
            AdditiveShape shape = patterns.get(pattern).shape();
            Blocks blocks = shape.blocks();
            Integer earlier = firstUsers.putIfAbsent(blocks, pattern);
            constants[4 * pattern] = earlier == null ? allFirstSets.size() : constants[4 * earlier];
            constants[4 * pattern + 1] = earlier == null ? allMaps.size() : constants[4 * earlier + 1];
            if (earlier == null && direct != null) {
                direct.add(blocks, 0);
            } else if (earlier == null) {
                for (int firstSet : blocks.firstSets()) {
                    allFirstSets.add(allRecords.size() + firstSet);
                }
                allRecords.addElements(allRecords.size(), blocks.records());
                allMaps.addElements(allMaps.size(), blocks.maps());
            }
            constants[4 * pattern + 2] = shape.rowLength();
            constants[4 * pattern + 3] = patterns.get(pattern).firstBit();
        }
        firstSets = allFirstSets.toIntArray();
        records = allRecords.toIntArray();
        maps = allMaps.toByteArray();
    }

    /**
     * Finds the first bit of the entry of each placement in a stretch of an array. The records miss the nearest caches,
     * so they get a short loop of their own.
     */
    public void locate(long[] placements, int first, long[] bits, int count) {
        if (direct != null) {
            findEntriesDirectly(direct, placements, first, bits, count);
            return;
        }
        findSets(placements, first, bits, count);
        int[] all = records;
        for (int i = 0; i < count; i++) {
            bits[i] = all[(int) bits[i]];
        }
        findEntries(placements, first, bits, count);
    }

    private void findSets(long[] placements, int first, long[] bits, int count) {
        for (int i = 0; i < count; i++) {
            int cells = Placement.cells(placements[first + i]);
            int start = (int) constants[4 * Placement.pattern(placements[first + i])];
            int set = firstSets[start + Blocks.highCells(cells)] + Blocks.lowRank(cells);
            bits[i] = set;
        }
    }

    private void findEntries(long[] placements, int first, long[] bits, int count) {
        for (int i = 0; i < count; i++) {
            long placement = placements[first + i];
            int mapsStart = (int) constants[4 * Placement.pattern(placement) + 1];
            bits[i] = entry(placement, Blocks.blockIn((int) bits[i], maps, mapsStart, Placement.gap(placement)));
        }
    }

    private void findEntriesDirectly(BlockRecords blocks, long[] placements, int first, long[] bits, int count) {
        for (int i = 0; i < count; i++) {
            long placement = placements[first + i];
            bits[i] = entry(
                    placement,
                    blocks.blockOf(Placement.cells(placement), BlockRecords.REGION_BITS * Placement.gap(placement)));
        }
    }

    private long entry(long placement, long block) {
        int at = 4 * Placement.pattern(placement);
        return constants[at + 3] + ((Placement.rank(placement) * constants[at + 2] + block) << bitsLog);
    }
}
