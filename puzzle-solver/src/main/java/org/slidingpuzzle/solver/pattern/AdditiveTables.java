package org.slidingpuzzle.solver.pattern;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.goal.View;
import org.slidingpuzzle.solver.pattern.Catalogue.Image;

/**
 * Additive tables for any catalogue. Its different patterns are numbered, and each is looked up in some table through a
 * view of its own, so a {@link Placement} with that number is all that a search needs to carry. Immutable.
 */
public final class AdditiveTables implements PatternTables {
    private static final int TILE_BITS = 4;

    private final Catalogue catalogue;
    private final List<Image> images;
    private final List<PatternTable> tables;
    private final TableData data;
    private final List<Pattern> patterns = new ArrayList<>();

    /** By image, the numbers of its patterns. */
    private final int[][] patternsOfImage;

    private final LookUps lookUps;
    private final EntryIndex index;
    private final Encoding encoding;
    private final @Nullable Halves halves;
    private final @Nullable LongPredicate winTest;

    /** Made on first use. Threads that race make equal ones. */
    private volatile @Nullable PartitionPool pool;

    AdditiveTables(Catalogue catalogue, List<Image> images, List<PatternTable> tables, TableData data) {
        this.catalogue = catalogue;
        this.data = data;
        this.images = images;
        this.tables = tables;
        GoalModel goal = catalogue.goalClass().standard();
        encoding = Encoding.of(goal);
        winTest = goal.hasOneWin() ? null : goal.packedWinTest();
        patternsOfImage = new int[images.size()][];
        Map<Integer, Integer> numbers = new HashMap<>();
        for (int image = 0; image < images.size(); image++) {
            Partition partition = images.get(image).partition();
            patternsOfImage[image] = new int[partition.patterns()];
            for (int letter = 0; letter < partition.patterns(); letter++) {
                if (numbers.putIfAbsent(partition.tiles(letter), patterns.size()) == null) {
                    addPattern(partition.tiles(letter), image == 1);
                }
                patternsOfImage[image][letter] = numbers.getOrDefault(partition.tiles(letter), -1);
            }
        }
        lookUps = new LookUps(goal.size(), patterns, patternsOfImage);
        index = new EntryIndex(patterns, encoding.bitsLog());
        halves = suitsHalves() ? new Halves(patterns.get(0), patterns.get(1)) : null;
    }

    /** The second image is read transposed where it can be, so that every move is sideways in one of the first two. */
    private void addPattern(int tiles, boolean isSecondImage) {
        PatternTable own = new PatternTable(catalogue.goalClass(), tiles, Catalogue.Kind.ADDITIVE);
        int table = own.indexIn(tables);
        PatternTable used = tables.get(table);
        Optional<View> transposed = isSecondImage ? own.transposedViewOnto(used) : Optional.empty();
        View view = transposed.or(() -> own.viewOnto(used)).orElseThrow();
        patterns.add(new Pattern(patterns.size(), own, used, view, data.firstBit(table)));
    }

    /** Tells whether there is one partition into two patterns with tables of their own, and its transposed image. */
    private boolean suitsHalves() {
        Partition first = images.get(0).listed();
        return encoding == Encoding.ONE_BIT
                && catalogue.goalClass().size().cells() <= Halves.MOST_CELLS
                && first.patterns() == 2
                && images.size() == 2
                // A record's own equals takes 30 ms to set up, which a cold start would notice.
                && images.get(1).listed().letters().equals(first.letters())
                && images.get(1).view().transposes()
                && patterns.get(0).hasOwnTable()
                && patterns.get(1).hasOwnTable();
    }

    @Override
    public Catalogue catalogue() {
        return catalogue;
    }

    @Override
    public List<Image> images() {
        return images;
    }

    @Override
    public TableData data() {
        return data;
    }

    public Encoding encoding() {
        return encoding;
    }

    /** Returns the quicker index that two patterns and their transposed image have. */
    public Optional<Halves> halves() {
        return Optional.ofNullable(halves);
    }

    public LookUps lookUps() {
        return lookUps;
    }

    public EntryIndex index() {
        return index;
    }

    /** Returns the number of different patterns. */
    public int patterns() {
        return patterns.size();
    }

    /** Returns the partitions that these tables can serve, if there are more than a search would use anyway. */
    public Optional<PartitionPool> pool() {
        if (encoding != Encoding.ONE_BIT) {
            return Optional.empty();
        }
        PartitionPool known = pool;
        if (known == null) {
            known = new PartitionPool(catalogue, tables, data);
            pool = known;
        }
        return Optional.of(known).filter(all -> all.size() > Selection.LEAST_PARTITIONS);
    }

    /** Tells whether a board whose estimates are 0 has won. Each pattern stands as in some win, but not always the same. */
    public boolean isWin(IntUnaryOperator tileAt) {
        if (winTest == null) {
            return true;
        }
        long board = 0;
        for (int cell = 0; cell < catalogue.goalClass().size().cells(); cell++) {
            board |= (long) tileAt.applyAsInt(cell) << (cell * TILE_BITS);
        }
        return winTest.test(board);
    }

    /** Looks a solvable board up from scratch. A search does so once, and follows the changes from there. */
    public Estimate estimate(Board board) {
        long[] placements = new long[patterns.size()];
        int[] cellOfTile = board.cells();
        for (int number = 0; number < placements.length; number++) {
            placements[number] = patterns.get(number).placement(cellOfTile);
        }
        int[] values = new Descent(data, encoding, patterns, placements).values();
        for (int number = 0; number < placements.length; number++) {
            placements[number] = Placement.withResidue(placements[number], encoding.residue(values[number]));
        }
        return new Estimate(placements, values, patternsOfImage);
    }
}
