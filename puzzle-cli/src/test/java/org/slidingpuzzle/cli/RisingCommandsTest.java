package org.slidingpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;

class RisingCommandsTest {
    @Test
    void layoutsAreCountedAsExactStrings() {
        assertThat(Run.of("layouts --size 2x2 --format json").out())
                .isEqualTo("{\"size\":\"2x2\",\"count\":\"6\",\"byGapCell\":[\"2\",\"1\",\"1\",\"2\"]}\n");
        assertThat(Run.of("layouts --size 3x3").out()).contains("210 winning layouts", "  21  18  21\n");
        assertThat(Run.of("layouts --size 2x2 --format csv").out()).isEqualTo("gapCell,count\n0,2\n1,1\n2,1\n3,2\n");
    }

    @Test
    void everyListedLayoutNeedsNoMoves() {
        Run solved = Run.withInput(Run.of("layouts --size 4x2 --list").out(), "solve --goal rising --format json");
        assertThat(solved.field("length")).hasSize(70).containsOnly("0");
    }

    @Test
    void distancesAreChartedAndListed() {
        assertThat(Run.of("distances --size 3x3").out()).contains("181,440 boards", "maximum 31", "24,047 ####");
        JsonNode record = Run.of("distances --size 3x3 --goal rising --format json")
                .records()
                .get(0);
        assertThat(record.get("counts")).hasSize(27);
        assertThat(record.get("counts").toString()).startsWith("[210,204,");
        assertThat(record.get("hardest").toString()).contains("\"8 6 5/7 0 2/4 3 1\"");
        assertThat(Run.of("distances --size 2x2 --format csv").out()).startsWith("distance,count\n0,1\n1,2\n");
    }

    @Test
    void shufflesAtADistanceNeedExactlyThat() {
        Run boards = Run.of("shuffle --size 4x3 --goal rising --distance 15 --count 5");
        assertThat(Run.withInput(boards.out(), "solve --goal rising --format json")
                        .field("length"))
                .hasSize(5)
                .containsOnly("15");
    }
}
