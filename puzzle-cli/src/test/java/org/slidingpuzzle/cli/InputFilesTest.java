package org.slidingpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slidingpuzzle.core.Moves;

class InputFilesTest {
    @ParameterizedTest
    @ValueSource(strings = {"inputs", "reported"})
    void everySampleFileGivesItsResult(String folder) throws IOException {
        Path samples = Path.of("..", "..", "shared", folder);
        assumeTrue(Files.isDirectory(samples), "the sample files are not beside the project");
        List<String[]> cases = Files.readAllLines(samples.resolve("expected.tsv")).stream()
                .filter(line -> !line.startsWith("#"))
                .skip(1)
                .map(line -> line.split("\t"))
                .toList();
        assertThat(cases).isNotEmpty().allSatisfy(fields -> {
            Run run =
                    Run.of("solve --format json --tables small --file " + samples.resolve(fields[0]) + " " + fields[1]);
            String results = run.records().stream()
                    .map(record -> record.path(record.has("length") ? "length" : "status")
                            .asText())
                    .collect(Collectors.joining(" "));
            assertThat(results).as(fields[0]).isIn(List.of(fields[2].split(" or ")));
        });
    }

    @Test
    void recordsNameTheirIdLineAndFile(@TempDir Path folder) throws IOException {
        Path first = Files.writeString(folder.resolve("a.csv"), "id,board\n=x,1 2/0 3\n7,oops\n");
        Path second = Files.writeString(folder.resolve("b.txt"), "\n1 2/3 0\n");
        Path missing = folder.resolve("none");
        String files = Stream.of(first, missing, second)
                .map(file -> " --file " + file.toString().replace(' ', '~'))
                .collect(Collectors.joining());
        Run run = Run.of("solve --format json" + files);
        assertThat(run.field("status")).containsExactly("optimal", "invalid", "invalid", "optimal");
        assertThat(run.field("id")).containsExactly("=x", "7", "", "");
        assertThat(run.records().get(1).get("id").isTextual()).isTrue();
        assertThat(run.field("line")).containsExactly("2", "3", "", "2");
        assertThat(run.field("file")).map(Path::of).containsExactly(first, first, missing, second);
        assertThat(Run.of("solve --format csv" + files).out()).contains(",'=x,2," + first);
        assertThat(Run.withInput("1 2/0 3", "solve --format json").field("file"))
                .containsExactly("");
    }

    @Test
    void twoBoardsMayBeAPair() {
        String text = "1 2\n0 3\n\n0 2\n1 3\n";
        assertThat(Run.withInput(text, "solve").err()).contains("--pairs");
        assertThat(Run.withInput(text + "\n1 2/3 0", "solve").err()).isEmpty();
        assertThat(Run.withInput(text, "solve --pairs"))
                .isEqualTo(new Run(0, "1 2/0 3: 1 move, proved optimal: D\n", ""));
        assertThat(Run.of("check --pairs 1~2/0~3 0~2/1~3 --moves 1 --format json")
                        .field("wins"))
                .containsExactly("true");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--size 4x3", "--size 5x5 --goal snail"})
    void aShufflesScrambleMakesItsBoard(String options) {
        Run dealt = Run.of("shuffle --seed 3 --with-moves --format json " + options);
        assertThat(dealt.field("board"))
                .isEqualTo(Run.of("shuffle --seed 3 --format json " + options).field("board"));
        String scramble = " --scramble " + dealt.field("scramble").get(0).replace(' ', '~');
        for (String command : List.of("check", "solve --method layers")) {
            assertThat(Run.of(command + " --format json " + options + scramble).field("board"))
                    .isEqualTo(dealt.field("board"));
        }
        for (String format : List.of("text", "json", "csv")) {
            String out = Run.of("shuffle --seed 3 --with-moves --format " + format + " " + options)
                    .out();
            assertThat(Run.withInput(out, "solve --method layers --format json " + options)
                            .field("board"))
                    .isEqualTo(dealt.field("board"));
        }
    }

    @Test
    void aScrambleIsPlayedFromTheGoal() {
        assertThat(Run.of("solve --size 3x3 --scramble right,down --format json")
                        .field("board"))
                .containsExactly("1 2 3/4 0 6/7 5 8");
        assertThat(Run.of("solve --size 3x3 --scramble L").err()).contains("impossible", "--directions gap");
        assertThat(Run.of("solve --scramble R").err()).contains("--size");
        Run exact = Run.of("shuffle --size 3x3 --distance 9 --with-moves --format json");
        assertThat(Moves.parse(exact.field("scramble").get(0)).length()).isEqualTo(9);
    }

    @Test
    void csvHasItsHeaderEvenWithNoBoards() {
        assertThat(Run.of("shuffle --count 0 --format csv").out()).isEqualTo("board\n");
        assertThat(Run.of("solve --format csv").out()).startsWith("board,goal,").hasLineCount(1);
    }

    @Test
    void aFilesGoalGivesWayToTheOption() {
        String burns = "2 2\nstarting positions for each tile:\n1\n0\n2\n3\ngoal positions:\n0\n1\n2\n3\n";
        assertThat(Run.withInput(burns, "solve --format json").out()).contains("gap-first", "\"length\":1,");
        assertThat(Run.withInput(burns, "solve --format json --goal rising").field("goal"))
                .containsExactly("rising");
    }

    @Test
    void everyFormatOfOurOwnIsReadBack() {
        List<String> boards = Run.of("shuffle --size 3x2 --goal snail --count 5 --seed 1")
                .out()
                .lines()
                .toList();
        for (String format : List.of("json", "csv")) {
            Run shuffled = Run.of("shuffle --size 3x2 --goal snail --count 5 --seed 1 --format " + format);
            Run solved = Run.withInput(shuffled.out(), "solve --goal snail --format " + format);
            Run again = Run.withInput(solved.out(), "solve --format json");
            assertThat(again.field("board")).isEqualTo(boards);
            assertThat(again.field("goal")).containsOnly("snail");
        }
    }

    @Test
    void anUnsolvableBoardIsToldWhichGoalItReaches() {
        Run run = Run.withInput("1  14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3", "solve --format json");
        assertThat(run.field("message")).singleElement().asString().contains("gap-first");
    }

    @Test
    void aBoardMayStartWithADashForItsGap() {
        for (String board : List.of("-~1/3~2", "-,1,3,2", "-132", "- 1 3 2")) {
            assertThat(Run.of("solve --format json " + board).field("length")).containsExactly("2");
        }
        for (String board :
                List.of("-fed/cba9/8765/4321", "-FEDCBA987654321", "--~15~14~13/12~11~10~9/8~7~6~5/4~3~2~1")) {
            assertThat(Run.of("check --format json " + board).field("board"))
                    .containsExactly("0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1");
        }
    }

    @Test
    void aFileGivenAsABoardIsPointedToTheOption() {
        assertThat(Run.of("solve pom.xml").err()).contains("--file");
    }
}
