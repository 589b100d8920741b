package org.slidingpuzzle.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** Groups of tiles that may stand for each other. The groups share no tile, and they and their tiles are ascending. */
final class AlikeTiles {
    static final AlikeTiles NONE = new AlikeTiles(List.of());

    private static final int HIGHEST_TILE = Size.MAX_SIDE * Size.MAX_SIDE - 1;

    private final List<List<Integer>> groups;

    private AlikeTiles(List<List<Integer>> groups) {
        this.groups = groups;
    }

    /** Adds a group, which absorbs those that it shares a tile with. */
    AlikeTiles with(int[] tiles) {
        SortedSet<Integer> group = new TreeSet<>();
        for (int tile : tiles) {
            if (tile == 0) {
                throw new IllegalArgumentException(
                        "the gap cannot be alike to a tile: to let it end in several cells, write ? in those and no 0");
            } else if (tile < 0 || tile > HIGHEST_TILE) {
                throw new IllegalArgumentException("no board has a tile " + tile);
            }
            group.add(tile);
        }
        if (group.size() < 2) {
            throw new IllegalArgumentException("it takes at least two different tiles to be alike, such as 1,2");
        }
        List<List<Integer>> merged = new ArrayList<>();
        for (List<Integer> other : groups) {
            if (Collections.disjoint(group, other)) {
                merged.add(other);
            } else {
                group.addAll(other);
            }
        }
        merged.add(List.copyOf(group));
        merged.sort(Comparator.comparing(sorted -> sorted.get(0)));
        return new AlikeTiles(List.copyOf(merged));
    }

    List<List<Integer>> groups() {
        return groups;
    }

    /** Returns the highest tile of any group, or 0 if there is none. */
    int highest() {
        int highest = 0;
        for (List<Integer> group : groups) {
            highest = Math.max(highest, group.get(group.size() - 1));
        }
        return highest;
    }

    /** Returns, for each tile of a board of so many cells, the lowest tile that it may stand for. */
    int[] lowestAlike(int cells) {
        int[] lowest = new int[cells];
        Arrays.setAll(lowest, tile -> tile);
        groups.forEach(group -> group.forEach(tile -> lowest[tile] = group.get(0)));
        return lowest;
    }

    /** Returns what follows the layout in a goal's text, such as {@code " alike 1,2 alike 7,8"}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (List<Integer> group : groups) {
            for (int place = 0; place < group.size(); place++) {
                text.append(place == 0 ? " alike " : ",").append(group.get(place));
            }
        }
        return text.toString();
    }
}
