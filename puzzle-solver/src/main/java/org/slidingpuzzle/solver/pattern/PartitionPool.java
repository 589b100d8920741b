package org.slidingpuzzle.solver.pattern;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.goal.Symmetry;
import org.slidingpuzzle.solver.goal.View;
import org.slidingpuzzle.solver.pattern.Catalogue.Image;

/**
 * Every partition that some additive tables can serve. A table holds for the mirror images of its pattern too, and
 * those fit together in many ways that no catalogue lists: 57 tables of 5x5 make about 950 partitions. Which of them
 * prune best depends on the board, so a long search picks a few by a {@link Survey}. Immutable.
 */
public final class PartitionPool {
    private final Catalogue catalogue;
    private final List<PatternTable> tables;
    private final TableData data;
    private final GoalModel goal;
    private final List<Pattern> patterns = new ArrayList<>();

    /** By partition, the numbers of its patterns. */
    private final List<int[]> partitions = new ArrayList<>();

    /** Takes tables of a goal with one win. */
    PartitionPool(Catalogue catalogue, List<PatternTable> tables, TableData data) {
        this.catalogue = catalogue;
        this.tables = tables;
        this.data = data;
        goal = catalogue.goalClass().standard();
        IntList sets = new IntArrayList();
        for (int table = 0; table < tables.size(); table++) {
            for (int tiles : mirrorImages(tables.get(table))) {
                PatternTable own = new PatternTable(catalogue.goalClass(), tiles, Catalogue.Kind.ADDITIVE);
                Optional<View> view = own.isPossible() ? own.viewOnto(tables.get(table)) : Optional.empty();
                if (view.isPresent() && !sets.contains(tiles)) {
                    sets.add(tiles);
                    patterns.add(new Pattern(0, own, tables.get(table), view.get(), data.firstBit(table)));
                }
            }
        }
        addPartitions(new int[0], (1 << goal.size().cells()) - 2);
    }

    /** Returns the sets of tiles whose home cells are those of a table's pattern, turned or flipped. */
    private IntList mirrorImages(PatternTable table) {
        Size size = goal.size();
        Board win = goal.wins().iterator().next();
        Board tablesWin = table.goalClass().standard().wins().iterator().next();
        IntList images = new IntArrayList();
        for (Symmetry symmetry : Symmetry.turning(size, size)) {
            int tiles = 0;
            for (int tile : Partition.list(table.tiles())) {
                tiles |= 1 << win.tileAt(symmetry.apply(size, tablesWin.cellOf(tile)));
            }
            images.add(tiles);
        }
        return images;
    }

    /** Completes a partition in every way. The next pattern takes the lowest tile left, so each is found once. */
    private void addPartitions(int[] begun, int tilesLeft) {
        if (tilesLeft == 0) {
            partitions.add(begun);
            return;
        }
        for (int number = 0; begun.length < Partition.MOST_PATTERNS && number < patterns.size(); number++) {
            int tiles = patterns.get(number).tiles();
            if ((tiles & ~tilesLeft) == 0 && (tiles & Integer.lowestOneBit(tilesLeft)) != 0) {
                int[] longer = Arrays.copyOf(begun, begun.length + 1);
                longer[begun.length] = number;
                addPartitions(longer, tilesLeft ^ tiles);
            }
        }
    }

    /** Returns the number of partitions. They are known by their numbers, from 0. */
    public int size() {
        return partitions.size();
    }

    public Partition partition(int number) {
        char[] letters = new char[goal.size().cells() - 1];
        int[] own = partitions.get(number);
        for (int letter = 0; letter < own.length; letter++) {
            for (int tile : Partition.list(patterns.get(own[letter]).tiles())) {
                letters[tile - 1] = (char) ('a' + letter);
            }
        }
        return new Partition(new String(letters));
    }

    /** Returns tables that look up just some of the partitions, in that order. They share this pool's bytes. */
    public AdditiveTables tablesOf(int... chosen) {
        List<Image> images = new ArrayList<>();
        for (int number : chosen) {
            images.add(new Image(partition(number), goal.views().get(0), partition(number)));
        }
        return new AdditiveTables(catalogue, images, tables, data);
    }

    /** Returns in how many different patterns of some partitions a tile is, on average. Each costs a look-up. */
    double patternsPerTile(int... chosen) {
        boolean[] isCounted = new boolean[patterns.size()];
        int tiles = 0;
        for (int number : chosen) {
            for (int pattern : partitions.get(number)) {
                tiles += isCounted[pattern]
                        ? 0
                        : Integer.bitCount(patterns.get(pattern).tiles());
                isCounted[pattern] = true;
            }
        }
        return tiles / (goal.size().cells() - 1.0);
    }

    List<Pattern> patterns() {
        return patterns;
    }

    int[] patternsOf(int number) {
        return partitions.get(number);
    }

    TableData data() {
        return data;
    }
}
