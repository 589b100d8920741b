package org.slidingpuzzle.solver.tier;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.slidingpuzzle.solver.distance.DistanceBuilder;
import org.slidingpuzzle.solver.distance.Distances;
import org.slidingpuzzle.solver.pattern.GoalClass;
import org.slidingpuzzle.solver.pattern.Partition;
import org.slidingpuzzle.solver.pattern.PatternTables;
import org.slidingpuzzle.solver.pattern.TableLayout;
import org.slidingpuzzle.solver.work.Workers;

/** The tables built in memory. They are kept for the life of the JVM, so that a new solver costs nothing. */
public final class SmallTier {
    /** Up to here a solver looks boards up instead of searching. */
    public static final int MOST_CELLS_LOOKED_UP = 9;

    private static final Map<String, TableJob<PatternTables>> PATTERNS = new ConcurrentHashMap<>();
    private static final Map<String, TableJob<Distances>> DISTANCES = new ConcurrentHashMap<>();

    private SmallTier() {}

    public static TableJob<PatternTables> patterns(GoalClass goalClass, int threads) {
        return job(
                PATTERNS,
                "small tables for " + goalClass.name(),
                job -> new TableLayout(Partition.small(goalClass))
                        .buildInMemory(new Workers(threads), job::setProgress));
    }

    public static TableJob<Distances> distances(GoalClass goalClass) {
        return job(
                DISTANCES,
                "distances for " + goalClass.name(),
                job -> DistanceBuilder.build(goalClass, new Workers(1), job::setProgress));
    }

    /** Starts the job of a name if there is none, or the last one failed. */
    private static <T> TableJob<T> job(Map<String, TableJob<T>> jobs, String name, Function<TableJob<T>, T> work) {
        return jobs.compute(name, (key, job) -> (job == null || job.hasFailed()) ? TableJob.start(name, work) : job);
    }
}
