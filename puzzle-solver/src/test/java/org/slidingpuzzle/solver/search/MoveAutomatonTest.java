package org.slidingpuzzle.solver.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.Oracle;

class MoveAutomatonTest {
    @ParameterizedTest
    @CsvSource({
        "2x2, 0, 8, 9",
        "3x2, 1, 12, 24",
        "8x2, 3, 12, 20",
        "3x3, 4, 8, 18",
        "4x3, 1, 10, 17",
        "4x4, 0, 8, 15",
        "4x4, 6, 12, 15",
        "3x5, 7, 12, 15",
        "5x5, 12, 12, 13"
    })
    void keepsAShortestPathToEveryBoardAndNoShortDuplicate(String sizeText, int gap, int known, int depth) {
        Size size = Size.parse(sizeText);
        Board start = Goal.gapFirst().layout(size).swap(0, gap);
        MoveAutomaton automaton = new MoveAutomaton(size, known);
        Map<Board, Integer> reached = new HashMap<>();
        walk(automaton, start, automaton.start(gap), depth, reached);
        assertThat(reached.equals(Oracle.distancesFrom(List.of(start), depth))).isTrue();

        Map<Board, Integer> withinKnown = new HashMap<>();
        assertThat(walk(automaton, start, automaton.start(gap), known, withinKnown))
                .isEqualTo(withinKnown.size());
    }

    /** Returns the number of paths. */
    private static int walk(MoveAutomaton automaton, Board board, long head, int depth, Map<Board, Integer> reached) {
        int made = Node.depth(head);
        reached.merge(board, made, Math::min);
        int paths = 1;
        for (int code = 0; made < depth && code < Node.DIRECTIONS; code++) {
            if ((head >>> code & 1) != 0) {
                assertThat(Node.move(head, code) == board.gapCell() * Node.DIRECTIONS + code)
                        .isTrue();
                paths +=
                        walk(automaton, board.move(Node.direction(code)), automaton.follow(head, code), depth, reached);
            }
        }
        return paths;
    }
}
