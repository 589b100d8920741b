package org.slidingpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class AnalyseCommandTest {
    private static final String HARDEST = "analyse 8~6~7/2~5~4/3~0~1 ";

    @Test
    void theRecordHasTheFixedFields() {
        JsonNode record = Run.of(HARDEST + "--format json --list").records().get(0);
        assertThat(record.get("status").asText()).isEqualTo("complete");
        assertThat(record.get("distance").intValue()).isEqualTo(31);
        assertThat(record.get("bestMoves").textValue()).isEqualTo("DLR");
        assertThat(record.get("solutionCount").textValue()).isEqualTo("40");
        assertThat(record.get("estimates").get("manhattan").intValue()).isEqualTo(21);
        assertThat(record.get("solutions")).hasSize(40).doesNotHaveDuplicates();
    }

    @Test
    void textListsOneSolutionALineInEitherNotation() {
        assertThat(Run.of("analyse 0~3/2~1 --list").out())
                .contains("6 moves", "2 shortest solutions")
                .endsWith("\n\nU L D R U L\nL U R D L U\n");
        assertThat(Run.of("analyse 1~2/0~3 --list --directions gap").out()).endsWith("\nR\n");
    }

    @Test
    void aBatchKeepsGoingPastBoardsWithNoAnswer() {
        Run run = Run.withInput("1 2/0 3\n2 1/3 0\n1 1/3 0\n1 2/3 0\n", "analyse --format json");
        assertThat(run.field("status")).containsExactly("complete", "unsolvable", "invalid", "complete");
        assertThat(run.records().get(3).get("bestMoves").textValue()).isEmpty();
        assertThat(run.records().get(3).get("solutionCount").textValue()).isEqualTo("1");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void csvKeepsTheEstimatesAndSolutionsInACellEach() {
        List<String> rows =
                Run.of("analyse 0~3/2~1 --list --format csv").out().lines().toList();
        assertThat(rows).hasSize(2);
        assertThat(rows.get(1))
                .contains(",6,LU,2,misplacedTiles=3;manhattan=6;")
                .endsWith(",U L D R U L;L U R D L U");
    }

    @Test
    void whatALimitLeavesUnprovedHasNoField() {
        String command = "analyse 13~5~0~7/4~1~3~6/8~11~2~9/10~14~12~15 --format json --threads 1 --tables small";
        JsonNode whole = Run.of(command + " --node-limit 100000000").records().get(0);
        JsonNode partial = Run.of(
                        command + " --node-limit " + whole.get("nodes").asLong() * 3 / 4)
                .records()
                .get(0);
        assertThat(partial.get("status").asText()).isEqualTo("partial");
        assertThat(partial.get("distance").intValue()).isEqualTo(48);
        assertThat(partial.fieldNames())
                .toIterable()
                .contains("solutionsFound")
                .doesNotContain("solutionCount", "bestMoves");
        JsonNode unproved = Run.of(command + " --node-limit 100").records().get(0);
        assertThat(unproved.get("status").asText()).isEqualTo("best-found");
        assertThat(unproved.fieldNames())
                .toIterable()
                .contains("lowerBound", "upperBound")
                .doesNotContain("distance");
    }
}
