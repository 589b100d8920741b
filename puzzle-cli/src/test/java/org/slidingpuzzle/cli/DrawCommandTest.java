package org.slidingpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Drawing;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;

class DrawCommandTest {
    private static final Drawing NEAR = Drawing.of(Board.parse("1 2 3/4 5 6/0 7 8"));

    @TempDir
    Path folder;

    private Run draw(String arguments, Path file) {
        return Run.of("draw " + arguments + " --out " + file.toString().replace(' ', '~'));
    }

    @ParameterizedTest
    @CsvSource({"--solve", "--moves L2", "--moves 7~8", "--moves R2 --directions gap"})
    void movesAreAnimatedHoweverTheyAreGiven(String option) {
        Path file = folder.resolve("board.svg");
        Run run = draw("1~2~3/4~5~6/0~7~8 --format json " + option, file);
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.field("length")).containsExactly("2");
        assertThat(file)
                .hasContent(NEAR.withGoal(Goal.classic())
                        .withMoves(Moves.parse("L2"))
                        .toSvg());
    }

    @Test
    void aBoardAloneIsDrawnPlain() {
        assertThat(Run.of("draw 1~2~3/4~5~6/0~7~8 --out - --caption Caf\u00e9").out())
                .isEqualTo(NEAR.withCaption("Caf\u00e9").toSvg());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1~2/0~3 --moves L2          | 2 | --moves: move 2 is impossible
            1~2/0~3 --moves L --solve   | 2 | not both
            1~1/0~3                     | 2 | tile 1
            --solve                     | 2 | give a board
            2~1/0~3 --solve             | 1 | Nothing was drawn
            """)
    void aFaultIsNamedAndLeavesTheOldFile(String arguments, int status, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("old.svg"), "old");
        Run run = draw(arguments, file);
        assertThat(run.status()).isEqualTo(status);
        assertThat(run.err() + run.out()).contains(message);
        assertThat(file).hasContent("old");
    }

    @ParameterizedTest
    @CsvSource({"missing/board.svg, 3, cannot write the drawing", "board.PNG, 2, ends in .svg"})
    void aFileThatWillNotDoIsNamed(String name, int status, String message) {
        Run run = draw("1~2/0~3", folder.resolve(name));
        assertThat(run.status()).isEqualTo(status);
        assertThat(run.err()).contains(message);
        assertThat(folder).isEmptyDirectory();
    }
}
