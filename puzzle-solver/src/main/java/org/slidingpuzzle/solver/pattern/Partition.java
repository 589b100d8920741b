package org.slidingpuzzle.solver.pattern;

import java.util.List;
import java.util.stream.IntStream;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.PackedBoards;
import org.slidingpuzzle.core.Size;

/**
 * A split of a goal's tiles into patterns. Each move belongs to one pattern, so their tables' values add up to a lower
 * bound (Korf and Felner, 2002).
 *
 * @param goalClass the goals served
 * @param letters the pattern of each tile from 1 up, as {@code a} to {@code d}
 */
public record Partition(GoalClass goalClass, String letters) {
    /** The most patterns that a search keeps for a node. */
    public static final int MOST_PATTERNS = 4;

    private static final int SMALL_PATTERN = 6;
    private static final int TYPICAL_REGIONS = 2;

    /** Returns the partition whose tables, up to 16 cells, build in about a second and in a 128 MB heap. */
    public static Partition small(GoalClass goalClass) {
        return new Partition(
                goalClass,
                switch (goalClass.name()) {
                    case "4x4-gap0", "4x4-gap1" -> "abb" + "aabb" + "aabb" + "accc";
                    case "4x4-rising" -> "aaaaaaa" + "bb" + "cccccc";
                    case "4x4-gap5" -> "aabb" + "abb" + "aabb" + "accc";
                    case "5x5-gap0", "5x5-gap1", "5x5-gap2", "5x5-gap6", "5x5-gap7", "5x5-gap12" ->
                        new StringBuilder("aaabb" + "aaabb" + "ccabb" + "ccddd" + "ccddd")
                                .deleteCharAt(goalClass.gapCell())
                                .toString();
                    default -> bands(goalClass, SMALL_PATTERN);
                });
    }

    /** Returns the partition whose tables are stored: 7-8 on 4x4. Above 16 cells it is the small one, 6-6-6-6 on 5x5. */
    public static Partition large(GoalClass goalClass) {
        if (goalClass.size().cells() > PackedBoards.MAX_CELLS) {
            return small(goalClass);
        }
        // From 2x7 up, a pattern of eight either prunes little more than two of seven, or takes over 200 MB.
        Size size = goalClass.size();
        boolean isLong = size.cells() > 12 && size.width() < size.height();
        // Rising on 2x8 is the exception: sevens are hardly better there than the small tier.
        boolean usesSevens = isLong && !goalClass.name().equals("2x8-rising");
        return new Partition(goalClass, bands(goalClass, usesSevens ? Orders.MOST_TILES - 1 : Orders.MOST_TILES));
    }

    /** Cuts the tiles into runs of a length, from the last. The short run is then nearest the gap. */
    private static String bands(GoalClass goalClass, int length) {
        StringBuilder letters = new StringBuilder();
        for (int fromLast = 0; fromLast < goalClass.size().cells() - 1; fromLast++) {
            letters.append((char) ('a' + fromLast / length));
        }
        return letters.reverse().toString();
    }

    /** Returns a text that differs for any two partitions with different tables. */
    public String name() {
        return goalClass.name() + " " + letters;
    }

    /** Returns about how many entries the tables have, without laying them out. */
    public long roughEntries() {
        long entries = 0;
        for (int pattern = 0; pattern < patterns(); pattern++) {
            long placements = 1;
            int free = goalClass.size().cells();
            for (int tile = 1; tile <= letters.length(); tile++) {
                placements *= patternOf(tile) == pattern ? free-- : 1;
            }
            entries += placements * TYPICAL_REGIONS;
        }
        return entries;
    }

    int patterns() {
        int last = 0;
        for (int tile = 1; tile <= letters.length(); tile++) {
            last = Math.max(last, patternOf(tile));
        }
        return last + 1;
    }

    int patternOf(int tile) {
        return letters.charAt(tile - 1) - 'a';
    }

    int[] tiles(int pattern) {
        return IntStream.rangeClosed(1, letters.length())
                .filter(tile -> patternOf(tile) == pattern)
                .toArray();
    }

    /**
     * Returns the views in which to look a board up: one, and the mirror that groups its tiles most differently, if a
     * symmetry of the goal gives any other grouping.
     */
    public List<View> views(Size boardSize, Goal goal) {
        List<View> all = goalClass.views(boardSize, goal);
        View first = all.get(0);
        View mirror = first;
        int most = 0;
        for (View view : all.subList(1, all.size())) {
            int regrouped = pairsRegrouped(first, view);
            if (regrouped > most) {
                most = regrouped;
                mirror = view;
            }
        }
        return most == 0 ? List.of(first) : List.of(first, mirror);
    }

    private int pairsRegrouped(View one, View other) {
        int pairs = 0;
        for (int tile = 2; tile <= letters.length(); tile++) {
            for (int lower = 1; lower < tile; lower++) {
                pairs += together(one, tile, lower) == together(other, tile, lower) ? 0 : 1;
            }
        }
        return pairs;
    }

    private boolean together(View view, int tile, int otherTile) {
        return patternOf(view.tile(tile)) == patternOf(view.tile(otherTile));
    }
}
