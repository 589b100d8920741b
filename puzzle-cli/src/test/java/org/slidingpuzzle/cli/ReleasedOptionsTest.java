package org.slidingpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Every command, option and named value of release 0.1.0, as a script would use it. A later release may add more.
 * {@link ReleasedRecordsTest} runs {@code --format} and the options of {@code tables}.
 */
@Timeout(60)
class ReleasedOptionsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --version                                      | puzzle
            -V                                             | puzzle
            solve                                          | 1 2/0 3: 1 move, proved optimal: L
            solve --file -                                 | 1 2/0 3: 1 move, proved optimal: L
            solve --format text                            | 1 2/0 3: 1 move, proved optimal: L
            solve --format=JSON                            | "moves":"L"
            solve 1 2 3 0 4 5 --size 3x2 --format json     | "board":"1 2 3/0 4 5"
            solve --directions tile                        | optimal: L
            solve --directions gap                         | optimal: R
            solve 8~6~7/2~5~4/3~0~1 --method search        | 31 moves, proved
            solve 8~6~7/2~5~4/3~0~1 --method layers        | Step 1
            check 1 2 3 0 4 5 --size 3x2 --format json     | "board":"1 2 3/0 4 5"
            check 1~2/0~3 --moves L --directions tile      | The moves win
            check 1~2/0~3 --moves R --directions gap       | The moves win
            check 1~2/0~3 --format text                    | Solvable
            shuffle --format text --seed 1                 | 3 8 10 5/15 7 14 13/12 2 6 4/1 11 9 0
            shuffle --size 2x2 --distance 6 --count 1      | 0 3/2 1
            layouts --format text                          | 4x4 has 168,168
            layouts --size 2x2 --list                      | 1 2/3 0
            distances --format text                        | 3x3 classic: 181,440 boards
            """)
    void anOptionKeepsItsMeaningAndItsDefault(String commandLine, String printed) {
        assertPrints(commandLine, printed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--optimal", "--time-limit 1m", "--threads 1", "--tables auto", "--tables small"})
    void solveAndCheckTakeTheSolversOptions(String option) {
        assertPrints("solve 1~2/0~3 " + option, "1 move, proved");
        assertPrints("check 1~2/0~3 --moves L " + option, "the fewest possible, 1");
    }

    @Test
    @EnabledIfEnvironmentVariable(named = "PUZZLE_HOME", matches = ".*target.puzzle-home")
    void solveAndCheckTakeTheLargeTier() {
        solveAndCheckTakeTheSolversOptions("--tables large");
    }

    @ParameterizedTest
    @CsvSource({
        "classic,     1 2 3/4 5 6/7 8 0",
        "gap-first,   0 1 2/3 4 5/6 7 8",
        "snail,       1 2 3/8 0 4/7 6 5",
        "snake,       1 2 3/6 5 4/7 8 0",
        "rising,      1 4 6/2 0 7/3 5 8",
        "2~1/0~3,     2 1/0 3"
    })
    void aGoalKeepsItsNameAndItsWin(String goal, String win) {
        String board = win.replace(' ', '~');
        String size = win.split("/").length == 2 ? "2x2" : "3x3";
        assertPrints("solve " + board + " --goal " + goal, "0 moves, proved");
        assertPrints("check " + board + " --moves ~ --goal " + goal, "The moves win");
        assertPrints("distances --size " + size + " --goal " + goal, size + " " + goal.replace('~', ' ') + ":");
    }

    @ParameterizedTest
    @CsvSource({"500ms, PT0.5S", "2s, PT2S", "1.5s, PT1.5S", ".5S, PT0.5S", "10m, PT10M", "3 min, PT3M", "1h, PT1H"})
    void aTimeLimitKeepsItsUnits(String text, Duration time) {
        assertThat(new TimeConverter().convert(text)).isEqualTo(time);
    }

    @ParameterizedTest
    @CsvSource({
        "''",
        "solve",
        "check",
        "shuffle",
        "layouts",
        "distances",
        "tables",
        "tables build",
        "tables list",
        "tables verify",
        "tables clear"
    })
    void everyCommandHasHelpAndRefusesWhatItDoesNotKnow(String command) {
        String usage = ("Usage: puzzle " + command).strip();
        assertPrints((command + " -h").strip(), usage);
        assertPrints((command + " --help").strip(), usage);
        assertThat(Run.of((command + " --no-such-option").strip()).status()).isEqualTo(2);
    }

    /** In the input, a semicolon is a line break. {@link StandardOutputTest} has status 3. */
    @ParameterizedTest
    @CsvSource({"1 2/0 3, 0", "2 1/3 0;1 2/0 3, 1", "1 1/3 0;2 1/3 0;1 2/0 3, 2", "2 1/3 0;1 1/3 0, 2"})
    void theHighestExitStatusWinsInEveryFormat(String input, int status) {
        for (String format : new String[] {"text", "json", "csv"}) {
            assertThat(Run.withInput(input.replace(';', '\n'), "solve --format " + format)
                            .status())
                    .isEqualTo(status);
        }
    }

    private static void assertPrints(String commandLine, String printed) {
        Run run = Run.withInput("1 2/0 3", commandLine);
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out()).contains(printed);
    }
}
