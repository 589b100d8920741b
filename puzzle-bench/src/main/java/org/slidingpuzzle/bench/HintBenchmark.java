package org.slidingpuzzle.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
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
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.Guide;
import org.slidingpuzzle.solver.LayerMethod;
import org.slidingpuzzle.solver.Limits;
import org.slidingpuzzle.solver.Solution;
import org.slidingpuzzle.solver.Solver;

/** What a hint on the plan costs, and what {@code improve} costs when it may search no node. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class HintBenchmark {
    private static final Goal GOAL = Goal.classic();
    private static final Limits NO_SEARCH = Limits.nodes(0);

    @Param({"5x5", "10x10"})
    public String size = "";

    private final Solver solver = Solver.builder().threads(1).build();
    private final List<Board> path = new ArrayList<>();
    private @Nullable Guide guide;
    private Moves known = Moves.none();
    private int made;

    @Setup
    public void plan() {
        Board board = BoardSets.seeded(Size.parse(size), GOAL, 1).get(0);
        known = LayerMethod.solve(board, GOAL).solution().moves();
        guide = solver.guide(board, GOAL, NO_SEARCH);
        for (Direction move : guide.plan(board)) {
            path.add(board);
            board = board.move(move);
        }
    }

    @Benchmark
    public Direction hintOnThePlan() {
        made = (made + 1) % path.size();
        return Objects.requireNonNull(guide).hint(path.get(made)).orElseThrow();
    }

    @Benchmark
    public Solution improve() {
        return solver.improve(path.get(0), GOAL, known, NO_SEARCH);
    }
}
