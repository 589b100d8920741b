package org.slidingpuzzle.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpenGoalTest {
    private static final Size THREE = new Size(3, 3);

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            1 2 3/4 ? ?/7 ? ?                  # 1 2 3/4 ? ?/7 ? ?
            1 2 3 4 ? ? 7 ? ?                  # 1 2 3/4 ? ?/7 ? ?
            123/4??/7??                        # 1 2 3/4 ? ?/7 ? ?
            1 2 3 / 4 ?? / 7 ??/               # 1 2 3/4 ? ?/7 ? ?
            [[1,2,3],[4,"?","?"],[7,"?","?"]]  # 1 2 3/4 ? ?/7 ? ?
            1,?,?;?,?,_                        # 1 ? ?/? ? 0
            1 2/? 0                            # 1 2/3 0
            1 2/3 ?                            # 1 2/3 0
            Snail ALIKE 8 7 alike 5, 1,2       # snail alike 1,2,5 alike 7,8
            classic alike 1,2 alike 4,5 alike 2,4  # classic alike 1,2,4,5
            1 ?/? ? alike 3,1                  # 1 ?/? ? alike 1,3
            2 1/3 0 alike 1,3                  # 2 1/3 0 alike 1,3
            """)
    void aGoalHasOneTextWhichReadsBack(String written, String text) {
        assertThat(Goal.parse(written)).hasToString(text).isEqualTo(Goal.parse(text));
    }

    @Test
    void gridsAndFlatListsAreRead() {
        assertThat(Goal.parse(" 1  2 ?\r\n ?  ? ?\r\n")).hasToString("1 2 ?/? ? ?");
        assertThat(Goal.parse("1 2 ? ? ? ?", new Size(2, 3))).hasToString("1 2/? ?/? ?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            1 ?/? ? ?              # row 1 has 2 and row 2 has 3
            1 ? ? ? ? ?            # 6 cells make no square
            ?                      # each side must be 2 to 100
            4 ?/? ?                # tile 4 is outside 1 to 3
            1 1/? ?                # give each a number of its own
            1 1/2 0                # give each a number of its own
            0 0/? ?                # more than one gap
            1 */? ?                # '*' is not a tile's number
            1 ?/? ? alike 1,4      # a 2x2 board has only the tiles 1 to 3
            classic alike 1        # at least two different tiles
            classic alike          # at least two different tiles
            classic alike 0,1      # the gap cannot be alike
            classic alike 1,two    # 'two' is not a tile's number
            classic alike 1,99999  # no board has a tile 99999
            rising alike 1,2       # Rising cannot have alike tiles
            """)
    void aFaultIsNamed(String text, String cause) {
        assertThatThrownBy(() -> Goal.parse(text))
                .isInstanceOf(NotationException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void whatCannotApplySaysWhy() {
        Goal far = Goal.classic().withAlike(1, 9);
        assertThat(far.appliesTo(THREE)).isFalse();
        assertThat(far.appliesTo(new Size(5, 2))).isTrue();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> far.isMetBy(Goal.classic().layout(THREE)))
                .withMessageContaining("tile 9 is listed as alike");
        assertThatIllegalStateException()
                .isThrownBy(() -> far.layout(new Size(4, 4)))
                .withMessageContaining("tiles are alike");
        assertThatIllegalStateException()
                .isThrownBy(() -> Goal.parse("1 ?/? ?").layout(new Size(2, 2)))
                .withMessageContaining("cells do not matter");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Shuffler.of(new Size(2, 2), Goal.parse("? ?/? ?"), 1))
                .withMessageContaining("every board has already won");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            1 2 ?/? ? ?                      # 24
            1 2 ?/? ? 0                      # 6
            ? ? ?/? ? ?                      # 720
            classic alike 1,2,3 alike 4,5    # 12
            1 ? ?/? ? ? alike 1,2            # 240
            """)
    void theWinsAreAsManyAsTheChoices(String text, long wins) {
        Size size = new Size(3, 2);
        Goal goal = Goal.parse(text);
        LongPredicate packedTest = PackedBoards.of(size).goalTest(goal);
        assertThat(Samples.everyArrangement(size).stream().filter(goal::isMetBy))
                .hasSize((int) wins);
        assertThat(Samples.everyArrangement(size))
                .allMatch(board -> packedTest.test(board.packed()) == goal.isMetBy(board));
    }

    @Test
    void aTileIsHomeInTheCellOfAnyAlikeOne() {
        Goal goal = Goal.parse("1 2 3/4 ? ?").withAlike(1, 2);
        assertThat(goal.tilesHome(Board.parse("2 1 4/3 5 0"))).containsExactly(2, 1);
    }

    /** Tries every choice of open cells, with and without a pair of alike tiles. */
    @ParameterizedTest
    @ValueSource(strings = {"2x2", "3x2", "2x3"})
    void solvabilityAndParityEqualExhaustiveSearch(String sizeText) {
        Size size = Size.parse(sizeText);
        Collection<Board> all = Samples.everyArrangement(size);
        for (int open = 0; open < 1 << size.cells(); open++) {
            int[] tiles = Goal.snake().tiles(size);
            for (int cell = 0; cell < tiles.length; cell++) {
                tiles[cell] = (open >> cell & 1) == 0 ? tiles[cell] : Goal.ANY;
            }
            Goal goal = Goal.of(new OpenLayout(size, tiles));
            assertAgreesWithSearch(all, goal);
            assertAgreesWithSearch(all, goal.withAlike(1, 3));
        }
    }

    private static void assertAgreesWithSearch(Collection<Board> all, Goal goal) {
        record Walk(Board board, Parity length) {}
        Set<Walk> reached = all.stream()
                .filter(goal::isMetBy)
                .map(win -> new Walk(win, Parity.EVEN))
                .collect(Collectors.toCollection(HashSet::new));
        for (Queue<Walk> queue = new ArrayDeque<>(reached); !queue.isEmpty(); ) {
            Walk walk = queue.remove();
            for (Direction direction : walk.board().legalMoves()) {
                Walk next =
                        new Walk(walk.board().move(direction), walk.length() == Parity.EVEN ? Parity.ODD : Parity.EVEN);
                if (reached.add(next)) {
                    queue.add(next);
                }
            }
        }
        for (Board board : all) {
            List<Parity> lengths = Stream.of(Parity.values())
                    .filter(parity -> reached.contains(new Walk(board, parity)))
                    .toList();
            Solvability facts = Solvability.of(board, goal);
            if (facts.isSolvable() == lengths.isEmpty()
                    || !facts.lengthParity().stream().toList().equals(lengths.size() == 1 ? lengths : List.of())) {
                throw new AssertionError(board + " has " + lengths + " solutions for " + goal + ", but: " + facts);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            classic alike 7,8  # Solvable: tiles 7 and 8 are alike and may change places  # an even number of moves
            1 2 3/? ? ?/? ? ?  # Solvable: tiles 4 and 5 have no cell of their own        # both even and odd
            1 2 3/4 5 6/? 8 ?  # Solvable: the gap and tile 7 may change places           # an even number of moves
            1 2 3/4 5 6/7 ? ?  # Unsolvable: the two open cells are an odd number         # can never agree
            2 1 3/4 5 6/7 ? ?  # Solvable: the two open cells are an odd number           # both even and odd
            """)
    void theExplanationNamesWhatDecides(String goal, String start, String end) {
        assertThat(Solvability.of(Board.parse("2 1 3/4 5 6/7 8 0"), Goal.parse(goal))
                        .explanation())
                .startsWith(start)
                .contains(end);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 ?/? ?", "1 2/? ?", "? 2/3 ?", "classic alike 1,2"})
    void aShufflerDealsEverySolvableBoardThatHasNotWon(String text) {
        Goal goal = Goal.parse(text);
        Size size = new Size(2, 2);
        assertThat(Stream.generate(Shuffler.of(size, goal, 1)::next).limit(500).distinct())
                .containsExactlyInAnyOrderElementsOf(Samples.everyArrangement(size).stream()
                        .filter(board -> Solvability.of(board, goal).isSolvable() && !goal.isMetBy(board))
                        .toList());
    }
}
