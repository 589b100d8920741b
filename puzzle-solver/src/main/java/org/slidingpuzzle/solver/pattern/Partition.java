package org.slidingpuzzle.solver.pattern;

import java.util.List;
import java.util.stream.IntStream;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.goal.View;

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

    private static final int TYPICAL_REGIONS = 2;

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
    public List<View> views(GoalModel goal) {
        List<View> all = goal.views();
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
