package org.slidingpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;

@Timeout(120)
class OpenGoalCommandsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --size 3x3 --goal 1~2~3/?~?~?/?~?~? --alike 3,1 | 1 2 3/? ? ?/? ? ? alike 1,3 | 14
            --size 4x4 --alike 1,2,5 --alike 7,8            | classic alike 1,2,5 alike 7,8 | 30
            --size 5x5 --goal snail                         | snail                         | 50
            """)
    void aDealtBoardHasAScrambleOfItsDistance(String options, String goalText, int distance) {
        JsonNode dealt = Run.of("shuffle --seed 1 --with-moves --format json --distance " + distance + " " + options)
                .records()
                .get(0);
        Moves scramble = Moves.parse(dealt.path("scramble").asText());
        Board board = Board.parse(dealt.path("board").asText());
        assertThat(scramble.length()).isEqualTo(distance);
        assertThat(Goal.parse(goalText).isMetBy(board.apply(scramble.inverse())))
                .isTrue();

        Run solved = Run.withInput(board.toString(), "solve --format json --node-limit 500000000 " + options);
        assertThat(solved.field("goal")).containsExactly(goalText);
        assertThat(solved.field("lowerBound")).containsExactly(Integer.toString(distance));
    }

    @Test
    void checkShowsTheGoalAndJudgesMoves() {
        Run run = Run.of("check 2~0~1/3~4~5 --goal 1~2~?/?~?~? --alike 1,2 --moves L");
        assertThat(run.out())
                .contains(
                        "Goal     1 2 ?\n         ? ? ?\n         alike: 1, 2",
                        "tiles 1 and 2 are alike",
                        "The moves win");
    }

    @Test
    void alikeTilesAddToTheGoalOfAPairOrAScramble() {
        Run pair = Run.of("solve 0~1/2~3 0~2/1~3 --pairs --alike 1,2 --format json");
        assertThat(pair.field("length")).containsExactly("0");
        Run scrambled = Run.of("solve --scramble RD --size 3x3 --alike 1,2 --format json");
        assertThat(scrambled.field("length")).containsExactly("2");
    }

    @Test
    void alikeTilesLiftTheParityRule() {
        assertThat(Run.withInput("2 1 3/4 5 6/7 8 0", "solve").status()).isEqualTo(1);
        assertThat(Run.withInput("2 1 3/4 5 6/7 8 0", "solve --alike 1,2").out())
                .contains("0 moves");
        assertThat(Run.of("distances --size 3x2 --alike 1,2").out()).contains("720 boards");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shuffle --goal rising --alike 1,2     | --alike: Rising cannot have alike tiles
            shuffle --size 3x3 --alike 8,9        | --alike: tile 9 is listed as alike, but a 3x3 board
            shuffle --alike 1                     | --alike: it takes at least two
            shuffle --size 2x2 --goal ?~?/?~?     | every board has already won
            shuffle --size 2x2 --goal 1~1/2~0     | give each a number of its own
            layouts --size 2x2 --goal 1~?/?~?     | every way to fill its open cells
            check 1~2/3~0 --alike 1,4             | tile 4 is listed as alike
            solve --scramble R --size 2x2 --goal 1~?/?~? | a goal with ? has many
            layouts --size 2x2 --goal classic     | just the one, 1 2/3 0
            """)
    void whatCannotApplyIsRefusedWithItsReason(String commandLine, String reason) {
        Run run = Run.of(commandLine);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(reason);
    }
}
