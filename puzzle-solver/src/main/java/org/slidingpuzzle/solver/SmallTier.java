package org.slidingpuzzle.solver;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.slidingpuzzle.solver.pattern.GoalClass;
import org.slidingpuzzle.solver.pattern.Partition;
import org.slidingpuzzle.solver.pattern.PatternTables;
import org.slidingpuzzle.solver.pattern.TableLayout;
import org.slidingpuzzle.solver.work.Workers;

/** The tables built in memory. They are kept for the life of the JVM, so that a new solver costs nothing. */
final class SmallTier {
    private static final Map<String, TableJob<PatternTables>> JOBS = new ConcurrentHashMap<>();

    private SmallTier() {}

    /** Returns the job for a class of goals, starting it if there is none or the last one failed. */
    static TableJob<PatternTables> job(GoalClass goalClass, int threads) {
        return JOBS.compute(
                goalClass.name(), (name, job) -> job == null || job.hasFailed() ? start(goalClass, threads) : job);
    }

    private static TableJob<PatternTables> start(GoalClass goalClass, int threads) {
        return TableJob.start(
                "small tables for " + goalClass.name(),
                job -> new TableLayout(Partition.small(goalClass))
                        .buildInMemory(new Workers(threads), job::setProgress));
    }
}
