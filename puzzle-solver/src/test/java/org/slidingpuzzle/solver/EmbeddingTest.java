package org.slidingpuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;

/** What a program that has threads, callbacks and Stop buttons of its own can rely on. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EmbeddingTest {
    private static final Goal GOAL = Goal.classic();
    private static final Limits BRIEF = Limits.nodes(20_000);

    private final Solver single = Solver.builder().threads(1).build();

    private static Board shuffle(String size) {
        return Oracle.shuffles(Size.parse(size), GOAL, 1).get(0);
    }

    private List<Supplier<Solution>> everyKindOfCall(Board board) {
        return List.of(
                () -> single.solve(board, GOAL, BRIEF),
                () -> single.solveAll(List.of(board, board), GOAL, BRIEF).get(1),
                () -> single.solveAsync(board, GOAL, BRIEF).join(),
                () -> single.prepare(new Size(3, 3), GOAL)
                        .thenApply(ready -> single.solve(board, GOAL, BRIEF))
                        .join());
    }

    @ParameterizedTest
    @ValueSource(strings = {"4x4", "6x6"})
    void anyCallWorksFromACallback(String size) {
        Board board = shuffle(size);
        for (Supplier<Solution> call : everyKindOfCall(board)) {
            AtomicBoolean hasCallback = new AtomicBoolean();
            CompletableFuture<Solution> inner = single.solveAsync(
                            board, GOAL, Limits.untilProved(), new SolveListener() {
                                @Override
                                public boolean shouldStop() {
                                    // Holding the search here makes sure that the callback runs on the solver's thread.
                                    while (!hasCallback.get()) {
                                        Thread.onSpinWait();
                                    }
                                    return true;
                                }
                            })
                    .thenApply(outer -> call.get());
            hasCallback.set(true);
            assertThat(inner.join().moves())
                    .isEqualTo(single.solve(board, GOAL, BRIEF).moves());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"4x4", "6x6"})
    void anyCallWorksFromAListener(String size) {
        Board board = shuffle(size);
        for (Supplier<Solution> call : everyKindOfCall(board)) {
            List<Solution> inner = new ArrayList<>();
            single.solveAsync(board, GOAL, BRIEF, new SolveListener() {
                        @Override
                        public void onSolution(Solution solution) {
                            inner.add(call.get());
                        }
                    })
                    .join();
            assertThat(inner)
                    .isNotEmpty()
                    .map(Solution::moves)
                    .containsOnly(single.solve(board, GOAL, BRIEF).moves());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void anInterruptEndsABatchThoughTheSolverIsBusyForEver(int threads) throws InterruptedException {
        Solver solver = Solver.builder().threads(threads).build();
        CompletableFuture<Solution> endless = solver.solveAsync(shuffle("6x6"), GOAL, Limits.untilProved());
        List<Board> boards = new ArrayList<>(Collections.nCopies(50, SolverTest.TRANSPOSED));
        boards.add(shuffle("6x6"));
        CompletableFuture<List<Solution>> batch = new CompletableFuture<>();
        Thread caller = new Thread(() -> batch.complete(solver.solveAll(boards, GOAL, Limits.untilProved())));
        caller.start();
        caller.join(200);
        caller.interrupt();
        assertThat(batch.join())
                .hasSize(51)
                .allMatch(solution -> solution.stopReason().orElseThrow() == StopReason.REQUESTED);
        assertThat(endless.cancel(false)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aProofThatIsStoppedAnswersAsWellAsAShortLimit(boolean byInterrupt) {
        AtomicBoolean stop = new AtomicBoolean();
        Solution stopped = single.solve(SolverTest.TRANSPOSED, GOAL, Limits.standard(), new SolveListener() {
            @Override
            public void onProgress(int lowerBound, long nodes, Duration searchTime) {
                if (byInterrupt) {
                    Thread.currentThread().interrupt();
                } else {
                    stop.set(true);
                }
            }

            @Override
            public boolean shouldStop() {
                return stop.get();
            }
        });
        assertThat(Thread.interrupted()).isEqualTo(byInterrupt);
        assertThat(stopped.length()).isLessThanOrEqualTo(82);
        assertThat(stopped.stopReason()).contains(StopReason.REQUESTED);
    }

    @Test
    void aSolutionSaysWhyItsSearchStopped() {
        Heard heard = new Heard();
        assertThat(single.solve(SolverTest.EXAMPLE, GOAL).stopReason()).contains(StopReason.PROVED);
        assertThat(single.solve(SolverTest.TRANSPOSED, GOAL, BRIEF.withTime(Duration.ofHours(1)), heard)
                        .stopReason())
                .contains(StopReason.NODE_LIMIT);
        assertThat(single.solve(SolverTest.TRANSPOSED, GOAL, BRIEF.withTime(Duration.ZERO))
                        .stopReason())
                .contains(StopReason.TIME_LIMIT);
        assertThat(heard.solutions)
                .isNotEmpty()
                .allMatch(solution -> solution.stopReason().isEmpty());
    }

    @Test
    void allSearchingIsOnTheGivenExecutor() {
        ExecutorService pool = Executors.newFixedThreadPool(2, task -> new Thread(task, "the server's"));
        Solver solver = Solver.builder().threads(2).executor(pool).build();
        Set<String> searching = ConcurrentHashMap.newKeySet();
        SolveListener noting = new SolveListener() {
            @Override
            public boolean shouldStop() {
                searching.add(Thread.currentThread().getName());
                return false;
            }
        };
        for (Board board : List.of(SolverTest.TRANSPOSED, shuffle("6x6"))) {
            solver.solveAsync(board, GOAL, Limits.nodes(3_000_000), noting).join();
        }
        assertThat(searching).containsExactly("the server's");

        pool.shutdown();
        assertThat(solver.solveAll(List.of(SolverTest.EXAMPLE, SolverTest.EXAMPLE), GOAL, Limits.standard()))
                .allMatch(Solution::isOptimal);
        assertThatThrownBy(Solver.builder().executor(pool).build().solveAsync(SolverTest.EXAMPLE, GOAL, BRIEF)::join)
                .hasCauseInstanceOf(RejectedExecutionException.class);
    }

    @Test
    void aBatchWorksFromTheOnlyThreadOfItsExecutor() {
        ExecutorService pool = Executors.newSingleThreadExecutor();
        Solver solver = Solver.builder().threads(4).executor(pool).build();
        List<Board> boards = List.of(SolverTest.EXAMPLE, shuffle("6x6"), shuffle("3x3"));
        assertThat(CompletableFuture.supplyAsync(() -> solver.solveAll(boards, GOAL, BRIEF), pool)
                        .join())
                .hasSize(3);
        pool.shutdown();
    }

    @Test
    void cancellingAQueuedBoardSkipsIt() throws InterruptedException {
        CountDownLatch started = new CountDownLatch(1);
        CompletableFuture<Solution> first =
                single.solveAsync(shuffle("6x6"), GOAL, Limits.untilProved(), new SolveListener() {
                    @Override
                    public void onSolution(Solution solution) {
                        started.countDown();
                    }
                });
        Heard heard = new Heard();
        started.await();
        single.solveAsync(shuffle("6x6"), GOAL, Limits.untilProved(), heard).cancel(false);
        first.cancel(false);
        single.solveAsync(shuffle("6x6"), GOAL, BRIEF).join();
        assertThat(heard.solutions).isEmpty();
    }

    /** No other test has a goal with the gap in this cell, so nothing is built for it beforehand. */
    @Test
    void afterPreparingNoCallWaitsForATable() {
        Size size = new Size(2, 7);
        Goal goal = Oracle.goalWithGapAt(size, 4);
        single.prepare(size, goal).join();
        Heard heard = new Heard();
        assertThat(single.solve(Oracle.shuffles(size, goal, 1).get(0), goal, Limits.standard(), heard)
                        .isOptimal())
                .isTrue();
        assertThat(heard.progress).isEmpty();
        assertThat(single.prepare(size, goal)).isCompleted();
    }

    @Test
    void preparingTheLargeTierStoresItOrSaysWhyNotAndCanBeTriedAgain(@TempDir Path parent) throws Exception {
        Path folder = Files.writeString(parent.resolve("tables"), "in the way");
        Solver solver =
                Solver.builder().tables(TableTier.LARGE).tableDirectory(folder).build();
        assertThatThrownBy(solver.prepare(new Size(5, 2), GOAL)::join).hasCauseInstanceOf(TableException.class);
        Files.delete(folder);
        solver.prepare(new Size(5, 2), GOAL).join();
        assertThat(TableStore.at(folder).list()).hasSize(1);
    }
}
