package org.slidingpuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;

@Timeout(120)
class GuideTest {
    private static final Solver SOLVER = Solver.builder().threads(1).build();
    private static final Goal CLASSIC = Goal.classic();
    private static final Board CIRCLING =
            Board.parse("19 5 18 8 10/0 15 23 12 13/16 4 11 2 7/14 1 20 6 17/22 9 24 3 21");
    private static final Limits HURRIED = Limits.nodes(3_000);

    /** Follows the hints to a win, checking that each promise is kept. */
    private static void followHome(Guide guide, Board start, Goal goal, int promised) {
        Board board = start;
        for (int left = promised; !goal.isMetBy(board); left--) {
            int now = guide.plan(board).length();
            assertThat(now).isLessThanOrEqualTo(left);
            left = now;
            board = board.move(guide.hint(board).orElseThrow());
        }
        assertThat(guide.hint(board)).isEmpty();
    }

    private static Board shuffled(int side) {
        return Oracle.shuffles(new Size(side, side), CLASSIC, 1).get(0);
    }

    @Test
    void itLeadsHomeFromABoardWhereFreshSolutionsGoRoundInCircles() {
        Goal rising = Goal.rising();
        for (Limits limits : List.of(HURRIED, Limits.time(Duration.ofMillis(50)), Limits.time(Duration.ofMillis(1)))) {
            Guide guide = SOLVER.guide(CIRCLING, rising, limits);
            followHome(guide, CIRCLING, rising, guide.plan(CIRCLING).length());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "3x3, classic",
        "4x4, snail",
        "5x5, rising",
        "6x6, classic",
        "2x12, snake",
        "4x4, 'classic alike 1,2,5'",
        "5x3, 1 2 3 4 5/? ? ? ? ?/? ? ? ? ?"
    })
    void underAnyPlayAWrongMoveCostsAtMostOneAndAnUndoNothing(String size, String goalText) {
        Goal goal = Goal.parse(goalText);
        List<Board> jumps = Oracle.shuffles(Size.parse(size), goal, 4);
        Board board = jumps.get(0);
        Guide guide = SOLVER.guide(board, goal, HURRIED);
        int firstPromise = guide.plan(board).length();
        Random random = new Random(1);
        for (int turn = 1; turn < 200; turn++) {
            int promised = guide.plan(board).length();
            Direction move =
                    board.legalMoves().get(random.nextInt(board.legalMoves().size()));
            Board next = board.move(move);
            Moves plan = guide.plan(next);
            assertThat(goal.isMetBy(next.apply(plan))).isTrue();
            assertThat(guide.plan(board).length()).isLessThanOrEqualTo(promised);
            assertThat(plan.length()).isLessThanOrEqualTo(promised + 1);
            assertThat(guide.routeCount()).isLessThanOrEqualTo(Routes.MOST_SPARES + 3);
            board = turn % 50 == 0 ? jumps.get(turn / 50) : next;
        }
        followHome(guide, board, goal, guide.plan(board).length());
        followHome(guide, jumps.get(0), goal, firstPromise);
    }

    @Test
    void aPlayerWhoStraysUnseenIsLedBackToAGoodPlan() {
        Board start = shuffled(7);
        Moves good = SOLVER.solve(start, CLASSIC, Limits.nodes(300_000)).moves();
        Guide guide = SOLVER.guide(start, CLASSIC, Limits.nodes(0));
        guide.offer(start, good);
        Board strayed = Oracle.walk(start.apply(good.slice(0, 30)), 10, 1);
        assertThat(guide.plan(strayed).length()).isLessThanOrEqualTo(good.length() - 30 + 10);
    }

    @Test
    void onThePlanItAnswersWithNoThreadAndNoSearch() {
        List<Runnable> neverRun = new ArrayList<>();
        Board board = shuffled(5);
        Guide guide = Solver.builder().executor(neverRun::add).build().guide(board, CLASSIC, HURRIED);
        Moves plan = guide.plan(board);
        for (int made : new int[] {1, 2, 40, 39, 0, plan.length()}) {
            assertThat(guide.planAsync(board.apply(plan.slice(0, made))))
                    .isCompletedWithValue(plan.slice(made, plan.length()));
        }
        assertThat(neverRun).isEmpty();
    }

    /** The clock is the calling thread's processor time, which a busy machine does not move. */
    @Test
    void offThePlanItKeepsToItsLimit() {
        LongSupplier clock = ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime;
        Solver solver =
                Solver.builder().threads(1).clock(clock).executor(task -> {}).build();
        Guide guide = solver.guide(CIRCLING, Goal.rising(), Limits.time(Duration.ofMillis(50)));
        guide.plan(CIRCLING);
        for (int seed = 0; seed < 5; seed++) {
            Board board = Oracle.walk(CIRCLING, 5 + 20 * seed, seed);
            long start = clock.getAsLong();
            guide.plan(board);
            assertThat(Duration.ofNanos(clock.getAsLong() - start)).isLessThan(Duration.ofMillis(100));
        }
    }

    /** Each search could last an hour, so this ends only if none waits for the one before, nor for the proof. */
    @Test
    void aFastPlayerNeverWaitsForEarlierSearches() {
        Solver solver = Solver.builder().threads(1).build();
        Board start = shuffled(6);
        CompletableFuture<Solution> proof = solver.solveAsync(start, CLASSIC, Limits.untilProved());
        Guide guide = solver.guide(start, CLASSIC, Limits.time(Duration.ofHours(1)));
        List<Board> boards = new ArrayList<>();
        List<CompletableFuture<Moves>> plans = new ArrayList<>();
        for (int turn = 0; turn < 40; turn++) {
            boards.add(Oracle.walk(start, 10 * turn, 1));
            plans.add(guide.planAsync(boards.get(turn)));
        }
        assertThat(guide.planAsync(CLASSIC.layout(start.size()).move(Direction.DOWN))
                        .join())
                .hasToString("U");
        for (int turn = 0; turn < boards.size(); turn++) {
            assertThat(CLASSIC.isMetBy(boards.get(turn).apply(plans.get(turn).join())))
                    .isTrue();
        }
        assertThat(proof.cancel(false)).isTrue();
    }

    @Test
    void itShortensAPoorPlanWhileThePlayerThinks() {
        Board start = Board.parse("1 2 3/4 0 6/7 5 8");
        List<Runnable> background = new ArrayList<>();
        Runnable think = () -> {
            while (!background.isEmpty()) {
                background.remove(0).run();
            }
        };
        Solver solver = Solver.builder().threads(1).executor(background::add).build();
        Guide guide = solver.guide(start, CLASSIC, Limits.standard());
        think.run();
        assertThat(guide.planAsync(start)).isCompletedWithValue(Moves.parse("U L"));

        Moves detour = Moves.parse("D R U L D R U L");
        Board strayed = start.apply(detour);
        guide.offer(strayed, detour.inverse().then(Moves.parse("U L")));
        Moves poor = guide.plan(strayed);
        assertThat(poor.length()).isEqualTo(10);
        think.run();
        Board next = strayed.move(poor.get(0));
        assertThat(guide.plan(next).length())
                .isEqualTo(Oracle.distancesFrom(List.of(CLASSIC.layout(start.size())), 9)
                        .get(next))
                .isLessThan(9);
    }

    @Test
    void badBoardsAndMovesAreRefusedAndThePlanStands() {
        Board start = Board.parse("1 2 3/4 5 6/0 7 8");
        Board unsolvable = start.swap(0, 1);
        Guide guide = SOLVER.guide(start, CLASSIC);
        assertThatThrownBy(() -> SOLVER.guide(unsolvable, CLASSIC)).isInstanceOf(UnsolvableException.class);
        assertThatThrownBy(() -> guide.hint(unsolvable)).isInstanceOf(UnsolvableException.class);
        assertThatThrownBy(guide.planAsync(unsolvable)::join).hasCauseInstanceOf(UnsolvableException.class);
        assertThatIllegalArgumentException().isThrownBy(() -> guide.offer(start, Moves.parse("L")));
        assertThat(guide.plan(Board.parse("1 2/0 3"))).hasToString("L");
        assertThat(guide.plan(start)).hasToString("L2");
    }
}
