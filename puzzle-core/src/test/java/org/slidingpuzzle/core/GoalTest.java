package org.slidingpuzzle.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoalTest {
    @ParameterizedTest
    @CsvSource({
        "classic, 1 2 3 4/5 6 7 0",
        "Gap-First, 0 1/2 3/4 5",
        "snail, 1 2 3/8 0 4/7 6 5",
        "snail, 1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7",
        "snail, 1 2 3 4/10 11 0 5/9 8 7 6",
        "snail, 1 2/0 3/5 4",
        "snake, 1 2 3/6 5 4/7 8 0",
        "snake, 1 2 3 4/0 7 6 5"
    })
    void namedGoalsHaveTheirLayouts(String name, String layout) {
        Board board = Board.parse(layout);
        assertThat(Goal.parse(name).layout(board.size())).isEqualTo(board);
        assertThat(Goal.parse(name).isMetBy(board)).isTrue();
        assertThat(Goal.parse(name).isMetBy(board.swap(0, 1))).isFalse();
    }

    @Property(seed = "6")
    void snailAndSnakeAreUnbrokenPaths(
            @ForAll @IntRange(min = 2, max = 30) int width, @ForAll @IntRange(min = 2, max = 30) int height) {
        Size size = new Size(width, height);
        for (Goal goal : List.of(Goal.snail(), Goal.snake())) {
            int[] cells = Board.of(size, goal.layout(size).tiles()).cells();
            assertThat(cells[1]).isZero();
            for (int tile = 1; tile < cells.length; tile++) {
                assertThat(size.distance(cells[tile], cells[(tile + 1) % cells.length]))
                        .isOne();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"3x2, 20", "2x3, 20", "4x2, 70", "3x3, 210"})
    void risingHasItsKnownNumberOfWins(String size, long wins) {
        assertThat(Samples.everyArrangement(Size.parse(size)).stream()
                        .filter(Goal.rising()::isMetBy)
                        .count())
                .isEqualTo(wins);
    }

    @Test
    void linesAreComparedAcrossTheGap() {
        Board board = Board.parse("1 2 3/5 0 4/6 7 8");
        assertThat(board.isRowRising(0)).isTrue();
        assertThat(board.isRowRising(1)).isFalse();
        assertThat(board.isColumnRising(1)).isTrue();
        assertThat(board.swap(1, 7).isColumnRising(1)).isFalse();
        assertThat(Goal.rising().isMetBy(board)).isFalse();
    }

    @Test
    void listsTheTilesThatAreHome() {
        Board board = Board.parse("1 3 2/4 5 6/8 7 0");
        assertThat(Goal.classic().tilesHome(board)).containsExactly(1, 4, 5, 6);
        assertThat(Goal.rising().tilesHome(board)).isEmpty();
    }

    @Test
    void anyBoardIsAGoalForItsOwnSize() {
        Goal goal = Goal.parse("3 0 1 2 5 4", new Size(3, 2));
        assertThat(goal).isEqualTo(Goal.parse(goal.toString())).hasToString("3 0 1/2 5 4");
        assertThatThrownBy(() -> goal.isMetBy(Board.parse("1 2/3 0")))
                .hasMessage("the goal is 3x2 but the board is 2x2");
        assertThatThrownBy(() -> Goal.parse("spiral")).hasMessageStartingWith("'spiral' is not a goal");
    }
}
