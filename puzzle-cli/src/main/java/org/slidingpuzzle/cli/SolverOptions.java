package org.slidingpuzzle.cli;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.solver.Limits;
import org.slidingpuzzle.solver.Solver;
import org.slidingpuzzle.solver.TableTier;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that set up a solver and its limits. */
final class SolverOptions {
    @Option(
            names = "--time-limit",
            paramLabel = "T",
            description = "The most time for each board, such as 500ms, 2s or 10m.")
    @Nullable
    Duration timeLimit;

    @Option(names = "--optimal", description = "Search until the answer is proved, or the time limit is reached.")
    boolean optimal;

    @Option(names = "--threads", paramLabel = "N", description = "Threads to use. Default: one a core.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--tables",
            paramLabel = "TIER",
            description = "small (in memory, no files), large (stored on disk, built if missing), or auto (default:"
                    + " large once it is stored or worth building).")
    TableTier tier = TableTier.AUTO;

    @Mixin
    TableMemoryOption memory = new TableMemoryOption();

    Solver solver() {
        Solver.Builder builder = Solver.builder().threads(threads).tables(tier);
        return (memory.bytes == null ? builder : builder.tableMemory(memory.bytes)).build();
    }

    Limits limits() {
        Limits limits = optimal ? Limits.untilProved() : Limits.standard();
        return timeLimit == null ? limits : limits.withTime(timeLimit);
    }
}
