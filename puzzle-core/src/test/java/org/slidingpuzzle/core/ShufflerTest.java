package org.slidingpuzzle.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShufflerTest {
    @ParameterizedTest
    @CsvSource({"2x2, classic", "3x2, classic", "2x3, gap-first", "3x2, snail", "3x2, rising"})
    void everyUnsolvedSolvableBoardIsEquallyLikely(String sizeText, String goalText) {
        Size size = Size.parse(sizeText);
        Goal goal = Goal.parse(goalText);
        List<Board> possible = Samples.everyArrangement(size).stream()
                .filter(board -> Solvability.of(board, goal).isSolvable() && !goal.isMetBy(board))
                .toList();
        int each = 200;
        Shuffler shuffler = Shuffler.of(size, goal, 1);
        Map<Board, Integer> counts = new HashMap<>();
        for (int i = 0; i < each * possible.size(); i++) {
            counts.merge(shuffler.next(), 1, Integer::sum);
        }
        assertThat(counts).containsOnlyKeys(possible);
        double chiSquared = counts.values().stream()
                .mapToDouble(count -> Math.pow(count - each, 2) / each)
                .sum();
        int freedom = possible.size() - 1;
        assertThat(Math.abs(chiSquared - freedom)).isLessThan(4 * Math.sqrt(2 * freedom));
    }

    @Test
    void theLargestBoardsAreSolvableToo() {
        Shuffler shuffler = Shuffler.of(new Size(100, 100), Goal.snake(), 2);
        for (int i = 0; i < 10; i++) {
            assertThat(Solvability.of(shuffler.next(), Goal.snake()).isSolvable())
                    .isTrue();
        }
    }

    @Test
    void theRandomSourceIsSplitMix64() {
        SeededRandom ours = new SeededRandom(42);
        SplittableRandom reference = new SplittableRandom(42);
        for (int i = 0; i < 100; i++) {
            assertThat(ours.nextLong()).isEqualTo(reference.nextLong());
        }
    }

    /** Users share seeds, so this board may never change. */
    @Test
    void aSeedAlwaysDealsTheSameBoard() {
        assertThat(Shuffler.of(new Size(4, 4), Goal.classic(), 1).next())
                .hasToString("3 8 10 5/15 7 14 13/12 2 6 4/1 11 9 0");
    }
}
