package org.slidingpuzzle.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolvabilityTest {
    @Provide
    Arbitrary<Board> boards() {
        return Samples.boards(20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2x2", "3x2", "2x3", "4x2", "2x4"})
    void agreesWithWhatMovesCanReach(String text) {
        Size size = Size.parse(text);
        Goal custom = Goal.of(Samples.arrangement(size, new Random(3)));
        for (Goal goal : List.of(Goal.classic(), Goal.gapFirst(), Goal.snail(), Goal.snake(), custom)) {
            Map<Board, Integer> distances = distancesFrom(goal.layout(size));
            assertThat(Samples.everyArrangement(size)).allMatch(board -> {
                Solvability facts = Solvability.of(board, goal);
                Optional<Parity> parity =
                        Optional.ofNullable(distances.get(board)).map(Parity::of);
                return facts.isSolvable() == parity.isPresent()
                        && facts.lengthParity().equals(parity);
            });
        }
    }

    private static Map<Board, Integer> distancesFrom(Board start) {
        Map<Board, Integer> distances = new HashMap<>(Map.of(start, 0));
        Queue<Board> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            Board board = queue.remove();
            for (Direction direction : board.legalMoves()) {
                Board next = board.move(direction);
                if (distances.putIfAbsent(next, distances.get(board) + 1) == null) {
                    queue.add(next);
                }
            }
        }
        return distances;
    }

    @Property(seed = "7")
    void inversionsAndCyclesTellTheSameStory(@ForAll("boards") Board board, @ForAll long seed) {
        Board layout = Samples.arrangement(board.size(), new Random(seed));
        Solvability facts = Solvability.of(board, Goal.of(layout));
        int[] homes = layout.cells();
        int[] tiles = board.tiles();
        long inversions = 0;
        for (int a = 0; a < tiles.length; a++) {
            for (int b = a + 1; b < tiles.length; b++) {
                inversions += tiles[a] != 0 && tiles[b] != 0 && homes[tiles[a]] > homes[tiles[b]] ? 1 : 0;
            }
        }
        long sum = inversions + (board.size().width() % 2 == 0 ? facts.gapRowsFromHome() : 0);
        assertThat(facts.inversions()).isEqualTo(inversions);
        assertThat(facts.isSolvable()).isEqualTo(sum % 2 == 0);
        assertThat(facts.cycles().stream().mapToInt(cycle -> cycle.size() - 1).sum())
                .isEqualTo(facts.swaps());
    }

    @Test
    void theWidthDecides() {
        Solvability threeWide = Solvability.of(Board.parse("1 2 3 0 4 5", new Size(3, 2)), Goal.classic());
        assertThat(threeWide.lengthParity()).contains(Parity.EVEN);
        assertThat(threeWide.cycles()).containsExactly(List.of(0, 4, 5));
        assertThat(threeWide.explanation()).contains("0 inversions", "(0 4 5)", "an even number of moves");

        Solvability twoWide = Solvability.of(Board.parse("1 2 3 0 4 5", new Size(2, 3)), Goal.classic());
        assertThat(twoWide.isSolvable()).isFalse();
        assertThat(twoWide.summary()).startsWith("Unsolvable").contains("its gap is 1 row from home, an odd sum");
    }

    @Test
    void theFourteenFifteenSwapIsImpossibleExceptUnderRising() {
        Board board = Goal.classic().layout(new Size(4, 4)).swap(13, 14);
        Solvability facts = Solvability.of(board, Goal.classic());
        assertThat(facts.sign()).isEqualTo(-1);
        assertThat(facts.explanation()).contains("Unsolvable", "1 inversion ", "(14 15)");
        assertThat(Solvability.of(board, Goal.rising()).isSolvable()).isTrue();
        assertThat(Solvability.of(board, Goal.rising()).lengthParity()).isEmpty();
    }

    @Test
    void aHugeBoardGetsAShortExplanation() {
        Board board = Samples.arrangement(new Size(100, 100), new Random(1));
        assertThat(Solvability.of(board, Goal.snail()).explanation()).hasSizeLessThan(600);
    }
}
