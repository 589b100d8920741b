package org.slidingpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;

class CheckCommandTest {
    @Test
    void explainsAnUnsolvableBoard() {
        Run run = Run.of("check 1~2~3/4~5~6/8~7~0");
        assertThat(run.out()).contains("Unsolvable", "1 inversion", "(7 8)");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void judgesMovesThatWin() {
        Run run = Run.of("check 1~2~3/4~5~6/0~7~8 --moves L~D2~U2~L --format json");
        JsonNode record = run.records().get(0);
        assertThat(record.get("cycles")).hasToString("[[0,7,8]]");
        assertThat(record.get("wins").asBoolean()).isTrue();
        assertThat(record.get("length").asInt()).isEqualTo(6);
        assertThat(record.get("multiTileLength").asInt()).isEqualTo(4);
        assertThat(record.get("simplified").asText()).isEqualTo("L2");
        assertThat(record.get("excess").asInt()).isEqualTo(4);
        assertThat(run.status()).isZero();
    }

    @Test
    void saysWhyMovesDoNotWin() {
        Run stopsShort = Run.of("check 1~2~3/4~5~6/0~7~8 --moves L --format csv");
        assertThat(stopsShort.out()).contains("they end at 1 2 3/4 5 6/7 0 8");
        assertThat(stopsShort.status()).isEqualTo(1);

        Run mixedUp = Run.of("check 1~2~3/4~5~6/0~7~8 --moves R2 --format json");
        assertThat(mixedUp.field("message").get(0)).contains("move 1 is impossible", "--directions gap");
        assertThat(mixedUp.status()).isEqualTo(1);
    }
}
