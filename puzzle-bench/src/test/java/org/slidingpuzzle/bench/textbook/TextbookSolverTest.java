package org.slidingpuzzle.bench.textbook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Shuffler;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.DistanceTable;

class TextbookSolverTest {
    private static final Size SIZE = new Size(3, 3);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"classic", "gap-first"})
    void itsSolutionsWinAndAreAsShortAsBreadthFirstSearchFinds(String name) {
        Goal goal = Goal.parse(name);
        DistanceTable table = DistanceTable.build(SIZE, goal);
        List<Board> boards = new ArrayList<>(table.hardest());
        boards.add(goal.layout(SIZE));
        Shuffler shuffler = Shuffler.of(SIZE, goal, 1);
        while (boards.size() < 2000) {
            boards.add(shuffler.next());
        }
        TextbookSolver solver = new TextbookSolver(3, folder);
        for (Board board : boards) {
            Moves moves = solver.solve(board, goal);
            assertThat(goal.isMetBy(board.apply(moves))).isTrue();
            assertThat(moves.length()).as(board.toString()).isEqualTo(table.distance(board));
        }
    }

    @Test
    void itRefusesWhatItCouldNeverSolve() {
        TextbookSolver solver = new TextbookSolver(3, folder);
        Board swapped = Board.parse("2 1 3/4 5 6/7 8 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> solver.solve(swapped, Goal.classic()))
                .withMessageContaining("cannot reach");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> solver.solve(swapped, Goal.rising()))
                .withMessageContaining("not 3x3 for rising");
    }
}
