package org.slidingpuzzle.solver.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Metric;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.Oracle;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.phase.BeamPhase;
import org.slidingpuzzle.solver.phase.Incumbent;
import org.slidingpuzzle.solver.phase.LayersPhase;
import org.slidingpuzzle.solver.phase.Question;
import org.slidingpuzzle.solver.repository.Waiter;
import org.slidingpuzzle.solver.work.Budget;

/** The phases serve a goal and a metric that they were not written for, with no change to them. */
class NewQuestionTest {
    private static final Size SIZE = new Size(4, 4);
    private static final Board BOARD = Oracle.shuffles(SIZE, Goal.classic(), 1).get(0);
    private static final GoalModel CLASSIC = GoalModel.of(SIZE, Goal.classic());

    private final List<Moves> heard = new ArrayList<>();
    private Incumbent incumbent;

    private void improve(Question question) {
        incumbent = new Incumbent(question, () -> heard.add(incumbent.best()), bound -> {});
        Waiter waiter = Waiter.silent();
        LayersPhase layers = new LayersPhase(incumbent);
        BeamPhase.Series series = new BeamPhase.Series(24, 7, 8, 7, 0, 0);
        Resources resources = Resources.STANDARD;
        BeamPhase beam = new BeamPhase(incumbent, layers, series, resources.repository(), resources.workers(), waiter);
        new Scheduler(incumbent, waiter).run(List.of(Stage.once(layers), Stage.run(beam)), Budget.ofNodes(100_000));
    }

    @Test
    void anotherMetricDecidesWhichSolutionIsBest() {
        improve(Question.fewestMoves(BOARD, CLASSIC, Metric.MULTI_TILE));
        assertThat(heard)
                .hasSizeGreaterThan(1)
                .map(Moves::multiTileLength)
                .isSortedAccordingTo((a, b) -> b - a)
                .doesNotHaveDuplicates()
                .endsWith(incumbent.length());
    }

    @Test
    void anotherGoalEndsAtItsOwnWin() {
        Predicate<Board> topRow = board -> Goal.classic().tilesHome(board).containsAll(List.of(1, 2, 3, 4));
        GoalModel partial = (GoalModel) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {GoalModel.class},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "isWin" -> topRow.test((Board) arguments[0]);
                    case "hasOneWin" -> false;
                    default -> method.invoke(CLASSIC, arguments);
                });
        improve(Question.fewestMoves(BOARD, partial));
        Moves best = incumbent.best();
        assertThat(BOARD.apply(best)).matches(topRow);
        assertThat(BOARD.apply(best.slice(0, best.length() - 1))).matches(topRow.negate());
    }
}
