package org.slidingpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

class MetricOptionTest {
    private static final String BOARD = "8~5~7/6~4~0/3~2~1";

    @Test
    void solveBoundsTheMultiTileLengthAndStillCountsTiles() {
        JsonNode record = Run.of("solve " + BOARD + " --metric multi --format json")
                .records()
                .get(0);
        assertThat(record.get("metric").asText()).isEqualTo("multi");
        assertThat(record.get("status").asText()).isEqualTo("optimal");
        assertThat(record.get("multiTileLength").asInt()).isEqualTo(16);
        assertThat(record.get("lowerBound").asInt()).isEqualTo(16);
        assertThat(record.get("length").asInt()).isGreaterThan(16);
        assertThat(Run.of("solve " + BOARD + " --metric MULTI").out()).contains("16 multi-tile moves, proved optimal");
        assertThat(Run.of("solve " + BOARD + " --metric multi --format csv")
                        .out()
                        .strip())
                .endsWith(",multi");
        assertThat(Run.of("solve " + BOARD + " --metric single --format json").out())
                .doesNotContain("metric");
    }

    @Test
    void checkCountsTheExcessInMultiTileMoves() {
        String check = "check 1~2~3/4~5~6/0~7~8 --moves L~D2~U2~L --metric multi";
        Run run = Run.of(check + " --format json");
        assertThat(run.field("metric")).containsExactly("multi");
        assertThat(run.field("bestLength")).containsExactly("1");
        assertThat(run.field("excess")).containsExactly("3");
        assertThat(Run.of(check).out()).contains("3 over the fewest possible, 1 multi-tile move.");
    }

    @Test
    void checkAndDistancesTakeOpenGoals() {
        String goal = " --goal 1~2~3/?~?~? --metric multi --format json";
        assertThat(Run.of("check 0~1~2/4~5~3 --moves L2~U" + goal).field("excess"))
                .containsExactly("0");
        Run distances = Run.of("distances --size 3x2" + goal);
        assertThat(distances.field("boards")).containsExactly("720");
        assertThat(distances.records().get(0).get("counts").get(0).asInt()).isEqualTo(6);
    }

    @Test
    void analyseFollowsTheMetric() {
        Run run = Run.of("analyse " + BOARD + " --metric multi --format json");
        assertThat(run.field("metric")).containsExactly("multi");
        assertThat(run.field("distance")).containsExactly("16");
        String large = "3~8~10~5/15~7~14~13/12~2~6~4/1~11~9~0 --metric multi --node-limit 9000 --format json";
        assertThat(Run.of("analyse " + large).field("upperBound"))
                .isEqualTo(Run.of("solve " + large).field("multiTileLength"));
    }

    @Test
    void distancesFollowsTheMetric() {
        Run run = Run.of("distances --size 3x3 --metric multi --format json");
        assertThat(run.field("maximum")).containsExactly("24");
        assertThat(run.field("metric")).containsExactly("multi");
    }

    @Test
    @EnabledIfEnvironmentVariable(named = "PUZZLE_HOME", matches = ".*target.puzzle-home")
    void tablesBuildsAndListsTheMetricsOwnFile() {
        Run.of("tables clear");
        assertThat(Run.of("tables build --size 5x2 --metric multi").status()).isZero();
        assertThat(Run.of("tables verify").out()).contains("2x5-gap0-multi-64k", "multi-tile", "sound");
        assertThat(Run.of("tables clear --format json").field("metric")).containsExactly("multi");
    }

    @Test
    void aBadUseIsNamed() {
        assertThat(Run.of("solve " + BOARD + " --metric many").err()).contains("give single or multi");
        assertThat(Run.of("solve " + BOARD + " --metric multi --method layers").err())
                .contains("--metric multi needs --method search");
    }
}
