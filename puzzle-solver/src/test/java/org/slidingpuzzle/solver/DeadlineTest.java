package org.slidingpuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.store.BuildLock;

/** Holds time limits to their promise, 10% or 50 ms, on clocks that a busy machine does not move. */
@Timeout(120)
class DeadlineTest {
    private static Duration promised(Duration limit) {
        return limit.plusMillis(Math.max(50, limit.toMillis() / 10));
    }

    /** The clock is the calling thread's processor time, so it counts all the work between two looks at it. */
    @ParameterizedTest
    @CsvSource({
        "4x4, classic, 0",
        "4x4, classic, 30",
        "4x4, classic, 600",
        "5x5, rising, 50",
        "7x7, classic, 300",
        "10x10, snail, 1000",
        "40x40, classic, 300",
        "20x20, snail, 300",
        "100x100, classic, 800",
        "100x3, rising, 100"
    })
    void aSearchEndsOnTime(String sizeText, String goalText, int millis) {
        Size size = Size.parse(sizeText);
        Goal goal = Goal.parse(goalText);
        Board board = size.cells() == 16
                ? SolverTest.TRANSPOSED
                : Oracle.shuffles(size, goal, 1).get(0);
        LongSupplier clock = ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime;
        Solver solver = Solver.builder().threads(1).clock(clock).build();
        Duration limit = Duration.ofMillis(millis);
        // Only the first answer of a JVM may overrun, while classes load.
        solver.solve(board, goal, Limits.time(Duration.ZERO));

        long start = clock.getAsLong();
        Solution solution = solver.solve(board, goal, Limits.time(limit));
        assertThat(Duration.ofNanos(clock.getAsLong() - start)).isBetween(limit.minusMillis(50), promised(limit));
        assertThat(solution.stopReason()).contains(StopReason.TIME_LIMIT);
    }

    /** The clock moves at each report of progress, while another builder is stuck half way through the table. */
    @Test
    void aWaitForTablesEndsOnTime(@TempDir Path folder) throws IOException {
        AtomicLong clock = new AtomicLong();
        Duration limit = Duration.ofSeconds(100);
        Heard heard = new Heard() {
            @Override
            public void onTableProgress(String table, double fraction) {
                super.onTableProgress(table, fraction);
                clock.addAndGet(limit.toNanos() / 20);
            }
        };
        Solver solver = Solver.builder()
                .tables(TableTier.LARGE)
                .tableDirectory(folder)
                .clock(clock::get)
                .build();
        Board board = Oracle.shuffles(new Size(6, 2), Goal.classic(), 1).get(0);
        try (BuildLock otherBuilder = Tables.lockDefault(folder, board.size())) {
            otherBuilder.publish(0.5);
            solver.solve(board, Goal.classic(), Limits.time(limit), heard);
            assertThat(Duration.ofNanos(clock.get())).isBetween(limit, promised(limit));
            assertThat(heard.progress).containsOnly(0.5);
        }
        // This waits for the build that has now begun, so that the folder can be deleted.
        assertThat(solver.solve(board, Goal.classic()).isOptimal()).isTrue();
    }

    @Test
    void onlyATotalLimitCountsTheTimeInTheQueue() {
        AtomicLong clock = new AtomicLong();
        Duration limit = Duration.ofHours(1);
        for (boolean isTotal : new boolean[] {true, false}) {
            Solver solver = Solver.builder()
                    .clock(clock::get)
                    .executor(task -> {
                        clock.addAndGet(limit.toNanos());
                        task.run();
                    })
                    .threads(1)
                    .build();
            Limits limits = isTotal ? Limits.totalTime(limit) : Limits.time(limit);
            assertThat(solver.solveAsync(SolverTest.EXAMPLE, Goal.classic(), limits)
                            .join()
                            .stopReason())
                    .contains(isTotal ? StopReason.TIME_LIMIT : StopReason.PROVED);
        }
    }

    @Test
    void aBoardThatNoThreadEverTakesIsAnsweredWhenItsTotalTimeIsUp() {
        Solver solver = Solver.builder().executor(neverRun -> {}).build();
        Solution solution = solver.solveAsync(
                        SolverTest.EXAMPLE, Goal.classic(), Limits.totalTime(Duration.ofMillis(20)))
                .join();
        assertThat(Goal.classic().isMetBy(SolverTest.EXAMPLE.apply(solution.moves())))
                .isTrue();
        assertThat(solution.stopReason()).contains(StopReason.TIME_LIMIT);
    }
}
