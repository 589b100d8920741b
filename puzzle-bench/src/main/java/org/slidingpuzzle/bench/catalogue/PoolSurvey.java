package org.slidingpuzzle.bench.catalogue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.pattern.AdditiveTables;
import org.slidingpuzzle.solver.pattern.Catalogue;
import org.slidingpuzzle.solver.pattern.Catalogues;
import org.slidingpuzzle.solver.pattern.Partition;
import org.slidingpuzzle.solver.pattern.PartitionPool;
import org.slidingpuzzle.solver.pattern.PatternTable;
import org.slidingpuzzle.solver.pattern.Selection;

/**
 * Finds the catalogues of a fixed goal above 16 cells. Those searches are long, and choose their partitions from all
 * that the tables make, so what counts is the set of tables. Each set is judged by the time that seeded boards would take
 * with the best partitions that it offers them. A set of tables is a long, with a bit for each that was built.
 */
final class PoolSurvey {
    private static final int TILES = 6;

    /** So many of the best sets of one size are grown by another partition. */
    private static final int SETS_GROWN = 6;

    /** Above the default, each catalogue may be so many times as large as the one before. */
    private static final int GROWTH = 3;

    private final GoalClass goalClass;
    private final PartitionPool pool;
    private final List<PatternTable> tables;
    private final long[] tableBytes;

    /** By partition of the pool, the tables that it needs. */
    private final long[] needs;

    // Two samples of each board's tree: one chooses its partitions and the other judges, so luck is found out.
    private final List<Selection> boards;
    private final List<Selection> judges;

    private final int[] yardstickPartitions;
    private final Map<Long, Double> times = new HashMap<>();

    PoolSurvey(GoalClass goalClass, TablePool built, ClassSurvey.Effort effort) {
        this.goalClass = goalClass;
        Catalogue yardstick = Yardstick.large(goalClass);
        List<Partition> proposed = new ArrayList<>(yardstick.partitions());
        for (Partition partition : new Candidates(goalClass, TILES).list()) {
            proposed.add(partition);
            if (Catalogues.bytesOf(of(proposed)) > effort.bytes()
                    || of(proposed).tables().size() > Math.min(Long.SIZE, effort.candidates())) {
                proposed.remove(proposed.size() - 1);
            }
        }
        pool = ((AdditiveTables) built.open(of(proposed))).pool().orElseThrow();
        tables = of(proposed).tablesAmong(built.tables());
        tableBytes = tables.stream().mapToLong(table -> table.shape().bytes()).toArray();
        needs = IntStream.range(0, pool.size())
                .mapToLong(number -> setOf(List.of(pool.partition(number))))
                .toArray();
        List<String> groupings = yardstick.images().stream()
                .map(image -> image.partition().grouping())
                .toList();
        yardstickPartitions = IntStream.range(0, pool.size())
                .filter(number -> groupings.contains(pool.partition(number).grouping()))
                .toArray();
        // The tree of the weakest tables has nearly all the nodes of any others.
        AdditiveTables weakest = (AdditiveTables) built.open(yardstick);
        Workload workload = new Workload(weakest, 1001, effort.boards(), effort.nodes());
        boards = workload.survey(pool, weakest, 1);
        judges = workload.survey(pool, weakest, 2);
    }

    private Catalogue of(List<Partition> partitions) {
        return new Catalogue(goalClass, Catalogue.Kind.ADDITIVE, partitions);
    }

    private long setOf(List<Partition> partitions) {
        return of(partitions).tablesAmong(tables).stream()
                .mapToLong(table -> 1L << tables.indexOf(table))
                .sum();
    }

    List<Catalogues.Entry> run() {
        long defaultBytes = Yardstick.mostBytes(Yardstick.large(goalClass));
        long byDefault = grow(0, needs, defaultBytes);
        long least = LongStream.of(needs)
                .boxed()
                .min(Comparator.comparingLong(this::bytes).thenComparingDouble(this::time))
                .orElseThrow();
        List<Catalogues.Entry> entries = new ArrayList<>();
        if (bytes(least) < bytes(byDefault)) {
            entries.add(entry(least, List.of(), false));
        }
        entries.add(entry(byDefault, List.of(), true));
        long all = LongStream.of(needs).reduce(0, (one, other) -> one | other);
        // Larger sets take long to judge, so they grow only by partitions that some board chose from the whole pool.
        long[] favourites = boards.stream()
                .flatMapToInt(board -> IntStream.of(choice(board, all)))
                .mapToLong(number -> needs[number])
                .toArray();
        long last = byDefault;
        for (long larger : new long[] {grow(byDefault, favourites, GROWTH * defaultBytes), all}) {
            if (time(larger) < ClassSurvey.WORTHWHILE * time(last)) {
                entries.add(entry(
                        larger, entries.get(entries.size() - 1).catalogue().partitions(), false));
                last = larger;
            }
        }
        return entries;
    }

    /** Returns the quickest set within a size that includes a given one, by a beam search over the additions. */
    private long grow(long first, long[] additions, long mostBytes) {
        List<Long> found = new ArrayList<>(List.of(first));
        for (int count = Long.bitCount(first); count < tables.size(); count++) {
            int size = count;
            List<Long> best = found.stream()
                    .filter(set -> Long.bitCount(set) == size)
                    .distinct()
                    .sorted(Comparator.comparingDouble(this::time))
                    .limit(first == 0 ? SETS_GROWN : 1)
                    .toList();
            for (long set : best) {
                LongStream.of(additions)
                        .map(more -> set | more)
                        .filter(more -> bytes(more) <= mostBytes)
                        .distinct()
                        .forEach(found::add);
            }
        }
        return found.stream().min(Comparator.comparingDouble(this::time)).orElseThrow();
    }

    private long bytes(long set) {
        return IntStream.range(0, tables.size())
                .mapToLong(table -> (set >>> table & 1) * tableBytes[table])
                .sum();
    }

    private int[] choice(Selection board, long set) {
        return board.best(number -> (needs[number] & ~set) == 0, () -> false);
    }

    /** Returns the boards' mean time with a set of tables, as a share of their time with the yardstick. */
    private double time(long set) {
        return set == 0
                ? Double.MAX_VALUE
                : times.computeIfAbsent(
                        set,
                        key -> IntStream.range(0, boards.size())
                                .mapToDouble(board -> judges.get(board).nanos(choice(boards.get(board), set))
                                        / judges.get(board).nanos(yardstickPartitions))
                                .average()
                                .orElseThrow());
    }

    /**
     * Lists a smaller catalogue's partitions first, so that its files serve this one too. Then come those that bring
     * another table, with the most often chosen first.
     */
    private Catalogues.Entry entry(long set, List<Partition> smaller, boolean isDefault) {
        int[] timesChosen = new int[pool.size()];
        boards.forEach(board -> Arrays.stream(choice(board, set)).forEach(number -> timesChosen[number]++));
        List<Partition> partitions = new ArrayList<>(smaller);
        long brought = setOf(smaller);
        for (int number : IntStream.range(0, pool.size())
                .filter(number -> (needs[number] & ~set) == 0)
                .boxed()
                .sorted(Comparator.comparingInt(number -> -timesChosen[number]))
                .toList()) {
            if ((needs[number] & ~brought) != 0) {
                brought |= needs[number];
                partitions.add(pool.partition(number));
            }
        }
        Catalogue catalogue = of(partitions);
        long bytes = Catalogues.bytesOf(catalogue);
        System.err.printf(Locale.ROOT, "%,14d bytes %6.2f of the yardstick's time  %s%n", bytes, time(set), goalClass);
        return new Catalogues.Entry(catalogue, bytes, isDefault, isDefault);
    }
}
