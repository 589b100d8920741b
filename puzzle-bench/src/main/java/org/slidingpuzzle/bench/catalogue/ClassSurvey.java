package org.slidingpuzzle.bench.catalogue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.pattern.Catalogue;
import org.slidingpuzzle.solver.pattern.Catalogue.Kind;
import org.slidingpuzzle.solver.pattern.Catalogues;
import org.slidingpuzzle.solver.pattern.Partition;
import org.slidingpuzzle.solver.pattern.PatternTable;
import org.slidingpuzzle.solver.pattern.PatternTables;

/** Finds the catalogues of one class of goals: grows chains of them, measures those, and keeps the ones that pay. */
final class ClassSurvey {
    /** A catalogue must take at most this share of the time of every smaller one, or of the release's, to be kept. */
    static final double WORTHWHILE = 0.88;

    /** The small tier may always take this much, which no program notices. */
    private static final long LEAST_SMALL_BYTES = 4_000_000;

    /** A partition that takes so many times as long as the best is measured no further. */
    private static final double HOPELESS = 1.5;

    /** A catalogue that takes so many times as long as the release's small tier is worth no saving of memory. */
    private static final double TOO_SLOW = 4;

    private static final int RUNNERS_UP = 4;
    private static final int MOST_CELLS_FOR_LARGE_PATTERNS = 16;

    private record Measured(Catalogue catalogue, long bytes, double time) {}

    private final GoalClass goalClass;
    private final TablePool pool;
    private final Effort effort;
    private final Catalogue smallYardstick;
    private final Catalogue largeYardstick;
    private final long smallBytes;
    private final long defaultBytes;
    private final Workload quick;
    private final Workload thorough;
    private final Map<String, Double> quickTimes = new HashMap<>();
    private final Map<String, Measured> measured = new LinkedHashMap<>();
    private double tooSlow = Double.MAX_VALUE;

    /**
     * How hard to look.
     *
     * @param bytes the most tables to build for one size of pattern, beyond its first partition's
     * @param candidates the most partitions to measure for one size of pattern
     * @param boards how many boards to count nodes on
     * @param nodes about the most that each should take the release's large tier; choosing uses a tenth of that
     */
    record Effort(long bytes, int candidates, int boards, long nodes) {}

    ClassSurvey(GoalClass goalClass, TablePool pool, Effort effort) {
        this.goalClass = goalClass;
        this.pool = pool;
        this.effort = effort;
        smallYardstick = Yardstick.small(goalClass);
        largeYardstick = Yardstick.large(goalClass);
        defaultBytes = Yardstick.mostBytes(largeYardstick);
        smallBytes = Math.max(LEAST_SMALL_BYTES, Yardstick.mostBytes(smallYardstick));
        PatternTables yardstick = pool.open(largeYardstick);
        // Choosing and judging use different boards, so that a lucky choice is found out.
        quick = new Workload(yardstick, 1001, effort.boards(), effort.nodes() / 10);
        thorough = new Workload(yardstick, 1002, effort.boards(), effort.nodes());
    }

    List<Catalogues.Entry> run() {
        int cells = goalClass.size().cells();
        tooSlow = TOO_SLOW * measure(smallYardstick).time();
        measure(largeYardstick);
        survey(Kind.ADDITIVE, 6);
        if (cells <= MOST_CELLS_FOR_LARGE_PATTERNS) {
            survey(Kind.ADDITIVE, 7);
            // Where there are weighted tables, they make better use of the memory than additive ones of eight tiles.
            survey(
                    goalClass.standard().hasOneWin() ? Kind.WEIGHTED : Kind.ADDITIVE,
                    goalClass.standard().hasOneWin() ? cells / 2 : 8);
        }
        return choose();
    }

    private Catalogue alone(Kind kind, Partition partition) {
        return new Catalogue(goalClass, kind, List.of(partition));
    }

    /** Measures each candidate alone, and grows chains from the best, for each tier's size and for any size. */
    private void survey(Kind kind, int largest) {
        List<Partition> candidates = new ArrayList<>();
        List<Partition> proposed = new ArrayList<>(new Candidates(goalClass, largest).list());
        if (largest == 6
                && kind == Kind.ADDITIVE
                && goalClass.size().width() == goalClass.size().height()) {
            proposed.set(0, smallYardstick.partitions().get(0));
        }
        long spent = 0;
        for (Partition partition : proposed) {
            Catalogue catalogue = alone(kind, partition);
            long cost = candidates.isEmpty() ? 0 : pool.missingBytes(catalogue);
            if (candidates.size() < effort.candidates()
                    && spent + cost <= effort.bytes()
                    && catalogue.images().size() <= Catalogue.MOST_IMAGES
                    && catalogue.tables().stream().allMatch(PatternTable::isPossible)) {
                spent += cost;
                candidates.add(partition);
            }
        }
        List<Catalogue> firsts = new ArrayList<>();
        double best = Double.MAX_VALUE;
        for (Partition partition : candidates) {
            firsts.add(alone(kind, partition));
            best = Math.min(best, quickTime(alone(kind, partition), HOPELESS * best));
        }
        firsts.sort(Comparator.comparingDouble(first -> quickTime(first, Double.MAX_VALUE)));
        for (long bytes : new TreeSet<>(List.of(0L, smallBytes, defaultBytes, Long.MAX_VALUE))) {
            // A first partition with few tables leaves the most room for others, so the least has a chain too.
            Stream.of(
                            firsts.stream()
                                    .filter(first -> Catalogues.bytesOf(first) <= bytes)
                                    .findFirst(),
                            firsts.stream()
                                    .limit(RUNNERS_UP)
                                    .min(Comparator.comparingLong(Catalogues::bytesOf))
                                    .filter(first -> bytes < Long.MAX_VALUE))
                    .flatMap(Optional::stream)
                    .distinct()
                    .forEach(first -> new Chain(candidates, bytes, this::quickTime)
                            .growFrom(first)
                            .forEach(this::measure));
        }
    }

    private double quickTime(Catalogue catalogue, double limit) {
        return quickTimes.computeIfAbsent(catalogue.name(), name -> quick.time(pool.open(catalogue), limit));
    }

    private Measured measure(Catalogue catalogue) {
        return measured.computeIfAbsent(catalogue.name(), name -> {
            double time = thorough.time(pool.open(catalogue), tooSlow);
            long bytes = Catalogues.bytesOf(catalogue);
            System.err.printf(Locale.ROOT, "%,14d bytes %,10.2f ms  %s%n", bytes, time / 1e6, name);
            return new Measured(catalogue, bytes, time);
        });
    }

    /** The release's own catalogue stays unless another is clearly quicker, so that files on disk stay good. */
    private Measured bestWithin(long bytes, Catalogue yardstick) {
        Measured best = measured.values().stream()
                .filter(one -> one.bytes() <= bytes)
                .min(Comparator.comparingDouble(Measured::time))
                .orElseThrow();
        return best.time() < WORTHWHILE * measure(yardstick).time() ? best : measure(yardstick);
    }

    private List<Catalogues.Entry> choose() {
        Measured byDefault = bestWithin(defaultBytes, largeYardstick);
        Measured small = goalClass.size().cells() > MOST_CELLS_FOR_LARGE_PATTERNS
                ? byDefault
                : bestWithin(smallBytes, smallYardstick);
        if (small.time() < byDefault.time() && small.bytes() <= defaultBytes) {
            byDefault = small;
        }
        List<Catalogues.Entry> entries = new ArrayList<>();
        double quickest = tooSlow;
        for (Measured one : measured.values().stream()
                .sorted(Comparator.comparingLong(Measured::bytes).thenComparingDouble(Measured::time))
                .toList()) {
            boolean hasRole = one.equals(small) || one.equals(byDefault);
            if (hasRole || one.time() < WORTHWHILE * quickest) {
                entries.add(
                        new Catalogues.Entry(one.catalogue(), one.bytes(), one.equals(small), one.equals(byDefault)));
                quickest = Math.min(quickest, one.time());
            }
        }
        return entries;
    }
}
