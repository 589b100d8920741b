package org.slidingpuzzle.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardParseTest {
    @ParameterizedTest
    @ValueSource(strings = {"1 2/0 3", " 1 2 / 0 3 /", "1,2;0,3", "1\t2\r\n_\t3\r\n", "1 2 0 3"})
    void readsTheUsualSpellings(String text) {
        assertThat(Board.parse(text)).isEqualTo(Board.of(new Size(2, 2), 1, 2, 0, 3));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            1 2 3/4 5 5/7 8 0 | tile 5 is repeated, and tile 6 is missing
            1 2 3/4 5/6 7 8   | row 2 is short: it has 2 numbers where 3 are expected
            1 2/3 4 5/6 7 0   | row 1 is short
            1 2/3 4 5         | row 1 is short
            1 2 3/4 5 6 9/7 8 0 | row 2 is long
            1 2/3 5           | tile 5 is outside 1 to 3, the tiles of a 2x2 board, and there is no gap
            1 0/3 0           | there are 2 gaps, and tile 2 is missing
            1 2/three 0       | 'three' in row 2 is not a tile number
            <html>1 2/3 0     | '<html>1' is not a tile number
            1 2/99999999999 0 | '99999999999' in row 2 is not a tile number
            1 2 3 0 4 5       | there are 6 numbers in one row
            1x3:1 2 0         | each side must be 2 to 100, but the size is 1x3
            /                 | the board is empty
            ""                | the board is empty
            """)
    void namesTheFault(String text, String message) {
        assertThatThrownBy(() -> Board.parse(text))
                .isInstanceOf(NotationException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void aKnownSizeShapesAListAndChecksRows() {
        assertThat(Board.parse("1 2 3 0 4 5", new Size(2, 3))).hasToString("1 2/3 0/4 5");
        assertThatThrownBy(() -> Board.parse("1 2 3 0", new Size(2, 3)))
                .hasMessage("a 2x3 board has 6 cells, but there are 4 numbers");
        assertThatThrownBy(() -> Board.parse("1 2/3 0", new Size(2, 3)))
                .hasMessage("the board is 2x2 where 2x3 is expected");
    }

    @Test
    void sizesAreWidthByHeight() {
        assertThat(Size.parse(" 4 X 2 "))
                .isEqualTo(Board.parse("1 2 3 4/5 6 7 0").size());
        assertThatThrownBy(() -> Size.parse("4")).hasMessageContaining("is not a size");
        assertThatThrownBy(() -> Size.parse("101x2")).isInstanceOf(NotationException.class);
    }

    @Property(seed = "3", tries = 2000)
    void anyTextIsABoardOrANamedFault(@ForAll @Chars({'0', '1', '2', '3', ' ', '/', '-', '\033'}) String text) {
        try {
            Board board = Board.parse(text);
            assertThat(Board.parse(board.toString())).isEqualTo(board);
        } catch (NotationException e) {
            assertThat(e.getMessage()).isNotBlank().doesNotContain("\033");
        }
    }
}
