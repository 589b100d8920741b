package org.slidingpuzzle.solver.pattern;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.goal.View;

/**
 * The partitions whose bounds one search combines, by taking the highest. Each also counts as seen through every
 * symmetry of the goal, and patterns that are mirror images of each other share a table. Immutable.
 */
public final class Catalogue {
    /** The most images that a search has room for. Later ones only bring their tables to the {@link PartitionPool}. */
    public static final int MOST_IMAGES = 8;

    /** What the tables hold. */
    public enum Kind {
        /** The fewest moves of a pattern's own tiles. */
        ADDITIVE,
        /** That and a {@linkplain WeightedShape weighted distance}, for two patterns and a goal with one win. */
        WEIGHTED
    }

    /**
     * One bound that a search can look up.
     *
     * @param listed the partition that the catalogue names
     * @param view a symmetry of the goal
     * @param partition the listed one as seen through that symmetry
     */
    public record Image(Partition listed, View view, Partition partition) {}

    private final GoalClass goalClass;
    private final Kind kind;
    private final List<Partition> partitions;
    private final String name;

    /** Takes the partitions with the most useful first. */
    public Catalogue(GoalClass goalClass, Kind kind, List<Partition> partitions) {
        this.goalClass = goalClass;
        this.kind = kind;
        this.partitions = List.copyOf(partitions);
        StringBuilder text = new StringBuilder(goalClass.name()).append(kind == Kind.WEIGHTED ? " weighted" : "");
        for (Partition partition : partitions) {
            text.append(' ').append(partition);
        }
        name = text.toString();
    }

    public GoalClass goalClass() {
        return goalClass;
    }

    public Kind kind() {
        return kind;
    }

    public List<Partition> partitions() {
        return partitions;
    }

    /** Returns a text that differs for any two catalogues with different tables. */
    public String name() {
        return name;
    }

    /** Returns each different grouping of the tiles once. A partition is followed by its least similar mirror image. */
    public List<Image> images() {
        List<Image> images = new ArrayList<>();
        Set<String> groupings = new HashSet<>();
        for (Partition listed : partitions) {
            int first = images.size();
            for (View view : goalClass.standard().views()) {
                Image image = new Image(listed, view, listed.through(view));
                if (groupings.add(image.partition().grouping())) {
                    boolean isLeastSimilar = images.size() > first + 1
                            && listed.pairsRegrouped(image.partition())
                                    > listed.pairsRegrouped(
                                            images.get(first + 1).partition());
                    images.add(isLeastSimilar ? first + 1 : images.size(), image);
                }
            }
        }
        return images;
    }

    /** Returns the tables that the patterns need, in the order of their first use. */
    public List<PatternTable> tables() {
        return tablesAmong(List.of());
    }

    /** As {@link #tables()}, but takes a table from among some that exist, even for another goal, where one will do. */
    public List<PatternTable> tablesAmong(List<PatternTable> existing) {
        List<PatternTable> tables = new ArrayList<>();
        for (Partition partition : partitions) {
            for (int pattern = 0; pattern < partition.patterns(); pattern++) {
                PatternTable own = new PatternTable(goalClass, partition.tiles(pattern), kind);
                if (own.indexIn(tables) < 0) {
                    int found = own.indexIn(existing);
                    tables.add(found < 0 ? own : existing.get(found));
                }
            }
        }
        return tables;
    }

    @Override
    public String toString() {
        return name;
    }
}
