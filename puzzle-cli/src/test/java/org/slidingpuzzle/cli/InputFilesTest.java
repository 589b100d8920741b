package org.slidingpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class InputFilesTest {
    private static final Path SAMPLES = Path.of("..", "..", "shared", "inputs");

    @Test
    void everySampleFileGivesItsResult() throws IOException {
        assumeTrue(Files.isDirectory(SAMPLES), "the sample files are not beside the project");
        List<String[]> cases = Files.readAllLines(SAMPLES.resolve("expected.tsv")).stream()
                .filter(line -> !line.startsWith("#"))
                .skip(1)
                .map(line -> line.split("\t"))
                .toList();
        assertThat(cases).isNotEmpty().allSatisfy(fields -> {
            Run run =
                    Run.of("solve --format json --tables small --file " + SAMPLES.resolve(fields[0]) + " " + fields[1]);
            assertThat(run.records())
                    .as(fields[0])
                    .map(record -> record.path(record.has("length") ? "length" : "status")
                            .asText())
                    .containsExactly(fields[2].split(" "));
        });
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
    }

    @Test
    void aFileGivenAsABoardIsPointedToTheOption() {
        assertThat(Run.of("solve pom.xml").err()).contains("--file");
    }
}
