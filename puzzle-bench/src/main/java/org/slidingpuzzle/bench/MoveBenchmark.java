package org.slidingpuzzle.bench;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongPredicate;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.PackedBoards;
import org.slidingpuzzle.core.Size;

/** The time to make every child of one 4x4 board, or to test it against a goal. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(MoveBenchmark.BOARDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class MoveBenchmark {
    static final int BOARDS = 4096;

    private static final Size SIZE = new Size(4, 4);
    private static final Direction[] DIRECTIONS = Direction.values();

    private final List<Board> boards = BoardSets.seeded(SIZE, Goal.classic(), BOARDS);
    private final long[] longs = boards.stream().mapToLong(Board::packed).toArray();
    private final PackedBoards moves = PackedBoards.of(SIZE);
    private final LongPredicate rising = moves.goalTest(Goal.rising());

    @Benchmark
    public long packed() {
        long sum = 0;
        for (long board : longs) {
            int gap = PackedBoards.gapCell(board);
            for (Direction direction : DIRECTIONS) {
                int from = moves.movingCell(gap, direction);
                sum += from < 0 ? 0 : PackedBoards.slide(board, from, gap);
            }
        }
        return sum;
    }

    @Benchmark
    public void objects(Blackhole children) {
        for (Board board : boards) {
            for (Direction direction : board.legalMoves()) {
                children.consume(board.move(direction));
            }
        }
    }

    @Benchmark
    public int risingTest() {
        int wins = 0;
        for (long board : longs) {
            wins += rising.test(board) ? 1 : 0;
        }
        return wins;
    }
}
