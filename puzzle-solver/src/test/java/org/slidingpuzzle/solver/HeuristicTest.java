package org.slidingpuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.heuristic.Arrangements;
import org.slidingpuzzle.solver.heuristic.Tracker;

@Timeout(180)
class HeuristicTest {
    private static final Goal CLASSIC = Goal.classic();
    private static final Size SIX = new Size(3, 2);

    /** Returns every built-in heuristic that applies. */
    static List<Heuristic> builtIn(Size size, Goal goal) {
        List<Heuristic> all = new ArrayList<>(List.of(
                Heuristic.misplacedTiles(size, goal),
                Heuristic.manhattan(size, goal),
                Heuristic.linearConflict(size, goal),
                Heuristic.patternTables(size, goal)));
        if (!goal.isRising() && !goal.isOpen()) {
            all.add(Heuristic.walkingDistance(size, goal));
        }
        return all;
    }

    /** Returns the distances by a breadth-first search from every arrangement that wins. */
    static Map<Board, Integer> distances(Size size, Goal goal) {
        return Oracle.distancesFrom(Arrangements.of(size).filter(goal::isMetBy).toList(), Integer.MAX_VALUE);
    }

    @ParameterizedTest
    @CsvSource({"3x3, classic", "4x2, classic", "4x2, rising", "2x4, snail", "4x2, '1 2 ? ?/5 ? ? ? alike 2,7'"})
    void noBuiltInHeuristicOverestimatesOnAnyBoard(String sizeText, String goalText) {
        Size size = Size.parse(sizeText);
        Goal goal = Goal.parse(goalText);
        for (Heuristic heuristic : builtIn(size, goal)) {
            assertThat(heuristic.overestimates(size, goal)).as("%s", heuristic).isEmpty();
            assertThat(heuristic.isAdmissible()).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({"classic", "rising", "'classic alike 1,2,5'", "1 2 ?/? ? ?", "? ? 0/? 4 ?"})
    void theCheckFindsExactlyTheBoardsThatASlowSearchDoes(String goalText) {
        Goal goal = Goal.parse(goalText);
        Map<Board, Integer> distances = distances(SIX, goal);
        Heuristic bold = board -> 2 + board.tileAt(0);
        assertThat(bold.overestimates(SIX, goal))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(distances.keySet().stream()
                        .filter(board -> bold.estimate(board) > distances.get(board))
                        .toList());
        for (Heuristic heuristic : builtIn(SIX, goal)) {
            assertThat(distances.keySet()).allMatch(board -> heuristic.estimate(board) <= distances.get(board));
        }
    }

    @Test
    void theArrangementsAreAllDifferent() {
        assertThat(Arrangements.of(SIX)).hasSize(720).doesNotHaveDuplicates();
    }

    /** The first is the worked example of Russell and Norvig. In the second, one tile must let two others pass. */
    @ParameterizedTest
    @CsvSource({"7 2 4/5 0 6/8 3 1, gap-first, 8, 18, 18", "2 3 1/4 5 6/7 8 0, classic, 3, 4, 6"})
    void theSimpleHeuristicsHaveTheirTextbookValues(
            String text, String goalText, int misplaced, int manhattan, int conflict) {
        Board board = Board.parse(text);
        assertThat(builtIn(board.size(), Goal.parse(goalText)).subList(0, 3))
                .map(heuristic -> heuristic.estimate(board))
                .containsExactly(misplaced, manhattan, conflict);
    }

    /** The slow twin lets any tile of a neighbouring line swap with the gap, on whole boards. */
    @Test
    void walkingDistanceSolvesTheTwoEasierPuzzles() {
        Goal goal = Oracle.goalWithGapAt(SIX, 1);
        Board win = goal.layout(SIX);
        Map<Board, Integer> rows = easier(win, SIX::row);
        Map<Board, Integer> columns = easier(win, SIX::column);
        Heuristic walking = Heuristic.walkingDistance(SIX, goal);
        assertThat(Arrangements.of(SIX))
                .allMatch(board -> walking.estimate(board) == rows.get(board) + columns.get(board));
    }

    private static Map<Board, Integer> easier(Board win, IntUnaryOperator line) {
        Map<Board, Integer> moves = new HashMap<>(Map.of(win, 0));
        for (boolean changed = true; changed; ) {
            Map<Board, Integer> before = Map.copyOf(moves);
            before.forEach((board, made) -> IntStream.range(0, 36).forEach(pair -> {
                int apart = Math.abs(line.applyAsInt(pair / 6) - line.applyAsInt(pair % 6));
                if (apart == 0 || (apart == 1 && pair / 6 == board.gapCell())) {
                    moves.merge(board.swap(pair / 6, pair % 6), made + apart, Math::min);
                }
            }));
            changed = !moves.equals(before);
        }
        return moves;
    }

    @ParameterizedTest
    @CsvSource({"4x4, classic", "4x3, snail", "3x3, rising", "5x2, rising", "3x3, '1 2 3/? ? ?/? 8 ? alike 1,8'"})
    void anEstimateThatIsFollowedMoveByMoveEqualsAFreshOne(String sizeText, String goalText) {
        Size size = Size.parse(sizeText);
        Goal goal = Goal.parse(goalText);
        Random random = new Random(1);
        for (Heuristic heuristic : builtIn(size, goal)) {
            Board board = Oracle.shuffles(size, goal, 1).get(0);
            Tracker tracker = ((BuiltInHeuristic) heuristic).estimator().track(board);
            for (int made = 0; made < 500; made++) {
                Direction move =
                        board.legalMoves().get(random.nextInt(board.legalMoves().size()));
                Board next = board.move(move);
                tracker.slide(board.movingTile(move), next.gapCell(), board.gapCell());
                assertThat(tracker.estimate()).as("%s", heuristic).isEqualTo(heuristic.estimate(next));
                if (made % 3 == 0) {
                    tracker.undo(board.movingTile(move), next.gapCell(), board.gapCell());
                } else {
                    board = next;
                }
            }
        }
    }

    @Test
    void eachHeuristicIsStrongerOnAverageThanTheOneBefore() {
        Size size = new Size(4, 4);
        List<Board> boards = Oracle.shuffles(size, CLASSIC, 200);
        List<Heuristic> all = builtIn(size, CLASSIC);
        assertThat(IntStream.of(0, 1, 2, 4, 3)
                        .map(which -> boards.stream()
                                .mapToInt(all.get(which)::estimate)
                                .sum()))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void aHeuristicThatCannotApplySaysWhy() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Heuristic.walkingDistance(SIX, Goal.rising()))
                .withMessageContaining("many winning layouts");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Heuristic.walkingDistance(SIX, CLASSIC.withAlike(1, 5)))
                .withMessageContaining("many winning layouts");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Heuristic.walkingDistance(new Size(5, 5), CLASSIC))
                .withMessageContaining("too large");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Heuristic.patternTables(new Size(5, 5), Goal.rising()))
                .withMessageContaining("too large");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Heuristic.manhattan(SIX, CLASSIC).estimate(Board.parse("1 2/3 4/5 0")))
                .withMessage("the heuristic is for 3x2 but the board is 2x3");
    }
}
