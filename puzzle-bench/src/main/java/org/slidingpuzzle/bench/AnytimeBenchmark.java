package org.slidingpuzzle.bench;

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

/** The time that the anytime search takes to spend a number of nodes on one shuffled board. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(value = 1, jvmArgsAppend = "-Xmx512m")
public class AnytimeBenchmark {
    @Param({"5x5", "7x7", "10x10"})
    public String size = "";

    @Param("classic")
    public String goal = "";

    @Param("10000000")
    public long nodes;

    private final Solver solver = Solver.create();
    private List<Board> boards = List.of();

    @Setup
    public void shuffle() {
        boards = BoardSets.seeded(Size.parse(size), Goal.parse(goal), 1);
    }

    @Benchmark
    public Solution solve() {
        return solver.solve(boards.get(0), Goal.parse(goal), Limits.nodes(nodes));
    }
}
