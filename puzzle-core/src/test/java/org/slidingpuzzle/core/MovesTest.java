package org.slidingpuzzle.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MovesTest {
    @Test
    void runsHaveTwoLengths() {
        Moves moves = Moves.parse("rr,R u L2");
        assertThat(moves).hasToString("R3 U L2");
        assertThat(moves.length()).isEqualTo(6);
        assertThat(moves.multiTileLength()).isEqualTo(3);
        assertThat(Moves.parse(" ")).isEqualTo(Moves.none());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "up, left, LEFT, down",
                "UpLeft2Down",
                "['up', 'left', 'left', 'down']",
                "U-L-L-D",
                "u -> l -> l -> d",
                "\u2191\u2190\u2190\u2193",
                "^ <2 v",
                "4 5 6 3",
                "[4, 5, 6, 3]"
            })
    void readsMovesAsPeopleWriteThem(String text) {
        assertThat(Moves.parse(text, Notation.TILE, Board.parse("0 1 3/4 5 6/7 8 2")))
                .hasToString("U L2 D");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2L          | could be a tile or a count
            7 L 8 L     | could be a tile or a count
            left 2      | could be a tile or a count
            78          | not a tile of this board
            7 2         | move 2 is impossible: tile 2 is not next to the gap
            up \u2192 left | a move or a separator
            """)
    void namesADoubt(String text, String message) {
        assertThatThrownBy(() -> Moves.parse(text, Notation.TILE, Board.parse("1 2 3/4 5 6/0 7 8")))
                .isInstanceOf(NotationException.class)
                .hasMessageContaining(message);
    }

    @Test
    void theGapGoesTheOtherWay() {
        assertThat(Moves.parse("R3 U").toString(Notation.GAP)).isEqualTo("L3 D");
        assertThat(Moves.parse("L3 D", Notation.GAP)).hasToString("R3 U");
    }

    @Test
    void simplifiesAndInverts() {
        assertThat(Moves.parse("R U2 D2 R").simplified()).hasToString("R2");
        assertThat(Moves.parse("R2 U L").inverse()).hasToString("R D L2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "R X|'X' at character 3 is not a move",
                "3R|'3' at character 1 is not a move",
                "U R0|the count at character 4 is 0",
                "R999999999999|there are more than 20000000 moves"
            })
    void namesTheFault(String text, String message) {
        assertThatThrownBy(() -> Moves.parse(text))
                .isInstanceOf(NotationException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void theLimitIsTwentyMillionMoves() {
        assertThat(Moves.parse("R19999999 U").length()).isEqualTo(20_000_000);
        assertThatThrownBy(() -> Moves.parse("R20000000 U")).hasMessageStartingWith("there are more than 20000000");
    }

    @Property(seed = "4")
    void textRoundTrips(@ForAll List<Direction> directions, @ForAll Notation notation) {
        Moves moves = Moves.of(directions);
        assertThat(Moves.parse(moves.toString(notation), notation)).containsExactlyElementsOf(directions);
        int half = moves.length() / 2;
        assertThat(moves.slice(0, half).then(moves.slice(half, moves.length()))).isEqualTo(moves);
    }

    @Property(seed = "5")
    void simplifyingEqualsStrikingOutPairs(@ForAll List<Direction> directions) {
        StringBuilder letters = new StringBuilder();
        directions.forEach(direction -> letters.append(direction.letter()));
        String struck = letters.toString();
        for (int pass = 0; pass < directions.size(); pass++) {
            struck = struck.replaceFirst("UD|DU|LR|RL", "");
        }
        assertThat(Moves.of(directions).simplified()).isEqualTo(Moves.parse(struck));
    }
}
