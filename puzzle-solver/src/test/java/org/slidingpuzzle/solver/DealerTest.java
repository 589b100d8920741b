package org.slidingpuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.bound.QuickBound;
import org.slidingpuzzle.solver.rising.RisingRule;

@Timeout(120)
class DealerTest {
    private final Solver solver = Solver.create();

    @ParameterizedTest
    @CsvSource({"2x2, 3, 200", "3x2, 5, 2000", "3x3, 8, 3000", "4x3, 11, 200", "4x4, 20, 30"})
    void risingStartsKeepTheirFloor(String size, int floor, int count) {
        Dealer dealer = Dealer.of(Size.parse(size), Goal.rising(), 1);
        assertThat(dealer.floor()).isEqualTo(floor);
        List<Board> starts = Stream.generate(dealer::next).limit(count).toList();
        assertThat(solver.solveAll(starts, Goal.rising(), Limits.standard()))
                .allMatch(solution -> solution.length() >= floor);
        assertThat(starts.stream().map(Board::gapCell).distinct().count()).isGreaterThan(3);
    }

    @ParameterizedTest
    @CsvSource({"9x2", "6x3", "5x5", "12x12", "2x100", "100x100"})
    void largeRisingStartsAreProvedFarToo(String size) {
        Board start = Dealer.of(Size.parse(size), Goal.rising(), 1).next();
        assertThat(QuickBound.of(start, new RisingRule(start.size()))).isGreaterThanOrEqualTo(20);
    }

    @ParameterizedTest
    @CsvSource({
        "3x3, classic, 31", "3x3, rising, 26", "5x2, snake, 40", "4x3, snail, 45", "4x3, rising, 28", "4x4, classic, 0",
        "4x4, classic, 25", "4x4, gap-first, 62", "4x4, rising, 0", "4x4, rising, 1", "4x4, rising, 40",
                "8x2, snail, 70"
    })
    void dealsAtAnExactDistance(String size, String goalText, int distance) {
        Goal goal = Goal.parse(goalText);
        Board board = Dealer.of(Size.parse(size), goal, 1).nextAt(distance, Duration.ofMinutes(1));
        assertThat(solver.solve(board, goal).length()).isEqualTo(distance);
    }

    @ParameterizedTest
    @CsvSource({
        "5x5, classic, 0",
        "5x5, classic, 50",
        "5x5, snail, 41",
        "6x3, gap-first, 45",
        "20x20, snake, 40",
        "5x5, rising, 15"
    })
    void dealsAtAnExactDistanceOnLargeBoards(String size, String goalText, int distance) {
        Goal goal = Goal.parse(goalText);
        Board board = Dealer.of(Size.parse(size), goal, 1).nextAt(distance, Duration.ofMinutes(1));
        Solution solution = solver.solve(board, goal, Limits.nodes(500_000_000));
        assertThat(List.of(solution.length(), solution.lowerBound())).containsOnly(distance);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3x3 | 1 2 3/4 ? ?/7 ? ?                                 | 20
            4x3 | classic alike 1,2,3,4 alike 5,6,7,8               | 33
            4x4 | 1 2 3 4/? ? ? ?/? ? ? ?/? ? ? ?                   | 36
            4x4 | 1 ? ? ?/? ? ? ?/? ? ? ?/? ? ? 0                   | 1
            4x4 | classic alike 14,15                               | 40
            5x5 | classic alike 1,2,6                               | 40
            5x5 | 1 2 3 ? ?/? ? ? ? ?/? ? ? ? ?/? ? ? ? ?/? ? ? ? ? | 30
            """)
    void dealsForOpenGoals(String size, String goalText, int distance) {
        Goal goal = Goal.parse(goalText);
        Dealer dealer = Dealer.of(Size.parse(size), goal, 1);
        Solution solution =
                solver.solve(dealer.nextAt(distance, Duration.ofMinutes(1)), goal, Limits.nodes(500_000_000));
        assertThat(List.of(solution.length(), solution.lowerBound())).containsOnly(distance);
        assertThat(Stream.generate(dealer::next).limit(50)).noneMatch(goal::isMetBy);
    }

    @Test
    void saysWhyThereIsNoBoard() {
        Dealer fifteen = Dealer.of(new Size(4, 4), Goal.classic(), 1);
        assertThatThrownBy(() -> fifteen.nextAt(81)).hasMessageContaining("none needs more than 80");
        assertThatThrownBy(() -> fifteen.nextAt(80, Duration.ofMillis(100)))
                .isInstanceOf(NoSuchElementException.class)
                .hasMessageContaining("in the time allowed");
        assertThatIllegalArgumentException().isThrownBy(() -> fifteen.nextAt(-1));
        assertThatThrownBy(() -> Dealer.of(new Size(5, 5), Goal.classic(), 1).nextAt(140, Duration.ofMillis(100)))
                .isInstanceOf(NoSuchElementException.class)
                .hasMessageContaining("slow to prove");
    }

    /** Users share seeds, so these boards may never change. A distance of -1 stands for a fair start. */
    @ParameterizedTest
    @CsvSource({
        "3x3, rising, -1, 2 3 6/5 4 8/0 7 1",
        "4x4, rising, -1, 5 13 15 4/8 0 3 1/12 10 9 11/14 7 6 2",
        "5x5, rising, -1, 9 15 19 8 13/3 22 14 23 11/18 1 6 20 21/0 2 4 7 16/24 5 12 17 10",
        "3x3, classic, 20, 4 2 6/8 0 7/5 1 3",
        "4x4, snail, 30, 13 2 15 4/12 1 6 5/9 0 3 7/11 8 14 10",
        "4x4, classic, 60, 6 1 0 5/12 13 10 7/11 15 14 9/4 3 8 2",
        "4x3, rising, 30, 10 4 2 7/9 8 0 1/11 6 3 5"
    })
    void aSeedAlwaysDealsTheSameBoard(String size, String goal, int distance, String board) {
        Dealer dealer = Dealer.of(Size.parse(size), Goal.parse(goal), 7);
        assertThat(distance < 0 ? dealer.next() : dealer.nextAt(distance, Duration.ofMinutes(1)))
                .hasToString(board);
    }
}
