package org.slidingpuzzle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""                                 | Missing required subcommand
            solv                               | Did you mean
            tables                             | Missing required subcommand
            solve                              | there is no board in standard input
            solve 1~2/3~3                      | tile 3 is repeated
            solve 1~2/3~0 --file -             | either a board
            solve --file no-such-file          | there is no such file
            solve --file .                     | cannot read .
            solve 1~2/3~0 --goal spiral        | --goal: 'spiral' is not a goal
            solve 1~2/3~0 --goal 1~2~3/4~5~0   | the goal is another size
            solve 1~2/3~0 --time-limit 5       | '5' is not a time
            solve 1~2/3~0 --threads 0          | threads must be 1 to
            solve 1~2/3~0 --tables huge        | huge
            check 1~2/3~0 --moves X            | --moves: 'X' at character 1
            shuffle --size 1x4                 | each side must be 2 to 100
            shuffle --size 101x2               | each side must be 2 to 100
            shuffle --count -1                 | cannot be negative
            shuffle --size 3x3 --distance 32   | the farthest need 31
            layouts --size 11x11               | the limit is 10x10
            distances --size 7x2               | up to 12 cells
            tables build --size 13x2           | 13x2
            tables build --size 9x2 --goal rising | 9x2
            """)
    void badInputIsNamedAndGivesStatusTwo(String commandLine, String message) {
        Run run = Run.of(commandLine);
        assertThat(run.err()).startsWith("puzzle: ").contains(message).doesNotContain("Exception", "\tat ");
        assertThat(run.out()).isEmpty();
        assertThat(run.status()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"No space left on device", "cannot extend /data/pipeline/boards"})
    void failedOutputEndsTheRunWhateverItsWording(String reason) {
        OutputStream broken = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException(reason);
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console =
                new Console(InputStream.nullInputStream(), broken, new PrintStream(err, true, UTF_8), false, false);
        assertThat(Main.run(console, "shuffle", "--count", "999999999999")).isEqualTo(3);
        assertThat(err.toString(UTF_8).strip()).isEqualTo("puzzle: cannot write the results: " + reason);
    }

    @Test
    @EnabledIfEnvironmentVariable(named = "PUZZLE_HOME", matches = ".*target.puzzle-home")
    void tablesAreBuiltListedVerifiedAndCleared() throws IOException {
        Run.of("tables clear");
        Run built = Run.of("tables build --size 5x2 --format json");
        assertThat(built.err()).startsWith("Building");
        assertThat(Run.of("tables list --format json").field("name")).containsExactly("2x5-gap0");
        assertThat(Run.of("tables verify").status()).isZero();

        Path file = Path.of(built.field("path").get(0));
        Files.delete(file);
        Files.writeString(file, "not tables");
        Run verified = Run.of("tables verify");
        assertThat(verified.out()).contains("damaged");
        assertThat(verified.status()).isEqualTo(1);

        assertThat(Run.of("tables clear").out()).contains("deleted");
        assertThat(Run.of("tables list").out()).isEmpty();
    }
}
