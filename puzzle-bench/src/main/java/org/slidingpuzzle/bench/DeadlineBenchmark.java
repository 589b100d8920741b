package org.slidingpuzzle.bench;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.Limits;
import org.slidingpuzzle.solver.Solution;
import org.slidingpuzzle.solver.Solver;

/** The wall time of calls with a time limit, on a prepared solver. The highest percentile shows the worst overrun. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1, time = 4)
@Fork(value = 1, jvmArgsAppend = "-Xmx512m")
public class DeadlineBenchmark {
    private static final int BOARDS = 100;

    @Param({"4x4", "7x7", "40x40"})
    public String size = "";

    @Param("50")
    public int millis;

    private final Solver solver = Solver.create();
    private List<Board> boards = List.of();
    private int calls;

    @Setup
    public void prepare() {
        boards = BoardSets.seeded(Size.parse(size), Goal.classic(), BOARDS);
        solver.prepare(Size.parse(size), Goal.classic()).join();
    }

    @Benchmark
    public Solution solve() {
        return solver.solve(boards.get(calls++ % BOARDS), Goal.classic(), Limits.time(Duration.ofMillis(millis)));
    }
}
