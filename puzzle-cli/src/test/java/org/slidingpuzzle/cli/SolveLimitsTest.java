package org.slidingpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The options {@code --from}, {@code --node-limit} and {@code --within}. */
@Timeout(60)
class SolveLimitsTest {
    private static final String SOLVE_5X5 = "solve 19~5~18~8~10/0~15~23~12~13/16~4~11~2~7/14~1~20~6~17/22~9~24~3~21"
            + " --goal rising --threads 1 --format json ";

    private static JsonNode solve(String options) {
        Run run = Run.of(SOLVE_5X5 + options);
        assertThat(run.status()).as(run.err()).isZero();
        return run.records().get(0);
    }

    @Test
    void aNodeLimitEndsNearItsFigureAndRepeats() {
        JsonNode first = solve("--node-limit 50000");
        assertThat(first.get("nodes").asLong()).isBetween(40_000L, 55_000L);
        assertThat(solve("--node-limit 50000").get("moves")).isEqualTo(first.get("moves"));
    }

    @Test
    void aKnownSolutionIsNeverLengthened() {
        JsonNode good = solve("--node-limit 200000 --directions gap");
        String from = " --directions gap --from " + good.get("moves").asText().replace(' ', '~');
        assertThat(solve("--node-limit 0").get("length").asInt())
                .isGreaterThan(good.get("length").asInt());
        for (String limit : new String[] {"--node-limit 0", "--time-limit 1ms"}) {
            assertThat(solve(limit + from).get("length").asInt())
                    .isLessThanOrEqualTo(good.get("length").asInt());
        }
    }

    @Test
    void aFactorEndsASearchThatHasNoOtherLimit() {
        JsonNode record = solve("--optimal --within 6");
        assertThat(record.get("status").asText()).isEqualTo("best-found");
        assertThat(record.get("length").asInt())
                .isLessThanOrEqualTo(6 * record.get("lowerBound").asInt());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1~2~3/4~5~6/0~7~8 --from L~D~U~L           | 0 | optimal    | L2
            1~2~3/4~5~6/0~7~8 --from 7~8               | 0 | optimal    | L2
            1~2~3/4~5~6/0~7~8 --from L~U               | 1 | invalid    | move 2 is impossible
            1~2~3/4~5~6/0~7~8 --from L                 | 1 | invalid    | move 1 is the last
            1~2~3/4~5~6/0~7~8 --from R2                | 1 | invalid    | They do win with --directions gap
            2~1~3/4~5~6/0~7~8 --from L2                | 1 | unsolvable | It can reach
            --scramble R2 --size 3x3 --from L~R~L2     | 0 | optimal    | L2
            """)
    void knownMovesGiveARecord(String arguments, int status, String verdict, String text) {
        Run run = Run.of("solve --format json " + arguments);
        assertThat(run.status()).isEqualTo(status);
        assertThat(run.field("status")).containsExactly(verdict);
        assertThat(run.out()).contains(text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1~2/0~3 --from Q                  | --from:
            --from L                          | --from needs the one board
            1~2/0~3 --from L --method layers  | --from needs --method search
            1~2/0~3 --within 0.2              | at least 1
            --within NaN                      | at least 1
            1~2/0~3 --node-limit -100         | cannot be negative
            1~2/0~3 --node-limit many         | --node-limit
            """)
    void misuseIsNamed(String arguments, String message) {
        Run run = Run.withInput("1 2/0 3", "solve " + arguments);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(run.out()).isEmpty();
    }
}
