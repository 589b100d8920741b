package org.slidingpuzzle.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class BoardTest {
    private static final Board CENTRE = Board.parse("1 2 3/4 0 5/6 7 8");

    @Provide
    Arbitrary<Board> boards() {
        return Samples.boards(100);
    }

    @Test
    void aMoveNamesTheDirectionOfTheTile() {
        assertThat(CENTRE.move(Direction.UP)).hasToString("1 2 3/4 7 5/6 0 8");
        assertThat(CENTRE.move(Direction.DOWN)).hasToString("1 0 3/4 2 5/6 7 8");
        assertThat(CENTRE.move(Direction.LEFT)).hasToString("1 2 3/4 5 0/6 7 8");
        assertThat(CENTRE.move(Direction.RIGHT)).hasToString("1 2 3/0 4 5/6 7 8");
    }

    @Test
    void noTileWrapsRoundAnEdge() {
        Board board = Board.parse("1 2 0/3 4 5");
        assertThat(board.legalMoves()).containsExactly(Direction.UP, Direction.RIGHT);
        assertThatThrownBy(() -> board.apply(Moves.parse("R L2")))
                .isInstanceOfSatisfying(
                        IllegalMoveException.class, e -> assertThat(e.index()).isEqualTo(2))
                .hasMessage("move 3 is impossible: no tile can slide left, as the gap is in the right column");
    }

    @Test
    void aLineSlideMovesEveryTileBetweenAtOneMoveEach() {
        Board board = Goal.classic().layout(new Size(4, 3));
        assertThat(board.lineSlide(8)).hasToString("R3");
        assertThat(board.apply(board.lineSlide(8))).hasToString("1 2 3 4/5 6 7 8/0 9 10 11");
        assertThat(board.lineSlide(3)).hasToString("D2");
        assertThat(board.lineSlide(0)).isEmpty();
        assertThat(board.lineSlide(11)).isEmpty();
        assertThat(CENTRE.lineSlide(5)).hasToString("L");
        assertThat(CENTRE.lineSlide(7)).hasToString("U");
    }

    @Test
    void theMovingTileIsTheOneThatEndsWhereTheGapWas() {
        for (Direction direction : Direction.values()) {
            assertThat(CENTRE.movingTile(direction))
                    .isEqualTo(CENTRE.move(direction).tileAt(CENTRE.gapCell()));
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Board.parse("1 2/3 0").movingTile(Direction.UP))
                .isInstanceOf(IllegalMoveException.class);
    }

    @Test
    void sixteenCellsFitOneLong() {
        Board board = Goal.gapFirst().layout(new Size(4, 4));
        assertThat(board.packed()).isEqualTo(0xFEDCBA9876543210L);
        assertThat(Board.fromPacked(board.size(), 0xFEDCBA9876543210L)).isEqualTo(board);
        assertThatIllegalStateException().isThrownBy(Goal.classic().layout(new Size(6, 3))::packed);
        assertThatIllegalArgumentException().isThrownBy(() -> Board.fromPacked(new Size(2, 2), 0x13210));
        assertThatIllegalArgumentException().isThrownBy(() -> Board.fromPacked(new Size(2, 2), 0x3310));
    }

    @Test
    void theSameTilesInAnotherShapeAreAnotherBoard() {
        assertThat(Board.parse("1 2 3/0 4 5")).isNotEqualTo(Board.parse("1 2/3 0/4 5"));
    }

    @Test
    void aGridAlignsItsColumns() {
        assertThat(Goal.classic().layout(new Size(4, 3)).toGrid()).isEqualTo(" 1  2  3  4\n 5  6  7  8\n 9 10 11  .");
    }

    @Property(seed = "1", tries = 60)
    void packingAndTextKeepEveryTile(@ForAll("boards") Board board) {
        assertThat(Board.parse(board.toString())).isEqualTo(board).hasSameHashCodeAs(board);
        assertThat(Board.parse(board.toGrid())).isEqualTo(board);
        assertThat(board.tiles()).doesNotHaveDuplicates();
        assertThat(board.cellOf(0)).isEqualTo(board.gapCell());
        assertThat(board.tileAt(board.cells()[3])).isEqualTo(3);
    }

    @Property(seed = "2", tries = 60)
    void theInverseUndoesAWalkAndSimplifyingKeepsItsEnd(@ForAll("boards") Board board, @ForAll long seed) {
        Moves walk = Samples.walk(board, 40, new Random(seed));
        Board end = board.apply(walk);
        assertThat(end.apply(walk.inverse())).isEqualTo(board);
        assertThat(board.apply(walk.simplified())).isEqualTo(end);
    }
}
