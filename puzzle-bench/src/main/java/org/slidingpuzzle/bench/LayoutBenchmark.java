package org.slidingpuzzle.bench;

import java.math.BigInteger;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.SeededRandom;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.Dealer;
import org.slidingpuzzle.solver.WinningLayouts;

/** The time to list, count and draw Rising's winning layouts, and to deal a fair start. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class LayoutBenchmark {
    private static final Size FOUR = new Size(4, 4);
    private static final Size EIGHT = new Size(8, 8);

    private final SeededRandom random = new SeededRandom(1);
    private final Dealer dealer = Dealer.of(FOUR, Goal.rising(), 1);

    @Benchmark
    public long list4x4() {
        return WinningLayouts.of(FOUR).packed().sum();
    }

    @Benchmark
    public BigInteger count8x8() {
        return WinningLayouts.of(EIGHT).count();
    }

    @Benchmark
    public Board draw8x8() {
        return WinningLayouts.of(EIGHT).draw(random);
    }

    @Benchmark
    public Board fairStart4x4() {
        return dealer.next();
    }
}
