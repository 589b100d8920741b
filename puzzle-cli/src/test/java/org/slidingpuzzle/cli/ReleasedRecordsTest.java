package org.slidingpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** The records that scripts read from release 0.1.0. A later one may add JSON fields, and CSV columns at the end. */
@Timeout(60)
class ReleasedRecordsTest {
    /** Measurements, prose and the like, of which only the type is promised. */
    private static final Set<String> FREE_VALUES = Set.of("nodes", "millis", "message", "explanation", "bytes", "path");

    /** An answer that is not proved may get better. */
    private static final Set<String> FREE_UNTIL_PROVED = Set.of("length", "multiTileLength", "lowerBound", "moves");

    private static final String TABLE_COLUMNS = "name,size,goals,bytes,path,status,message";
    private static final String TABLE = """
            {"name":"2x5-gap0","size":"2x5","goals":["classic","gap-first","snake"],"bytes":649228,"path":"","status":"%s"}""";

    @ParameterizedTest(name = "{0} {1}")
    @CsvFileSource(resources = "/released/records.txt", delimiter = '|')
    void jsonKeepsEveryFieldAndTheExitStatus(String commandLine, String input, int status, String record)
            throws IOException {
        assertKeeps(Run.withInput(Objects.toString(input, ""), commandLine + " --format json"), status, record);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve 1~2/0~3             | board,goal,status,length,multiTileLength,lowerBound,moves,nodes,millis,message
            solve                     | board,goal,status,length,multiTileLength,lowerBound,moves,nodes,millis,message
            check 1~2/0~3             | board,goal,status,solvable,inversions,gapRow,gapRowsFromHome,cycles,sign,\
            lengthParity,explanation,wins,length,multiTileLength,simplified,bestLength,lowerBound,excess,message
            shuffle                   | board
            layouts                   | gapCell,count
            layouts --size 2x2 --list | board
            distances --size 2x2      | distance,count
            """)
    void csvKeepsItsColumnsInOrder(String commandLine, String columns) {
        Run run = Run.withInput("1 2/0 3", commandLine + " --format csv");
        assertThat(run.out().lines().findFirst().orElseThrow().split(",")).startsWith(columns.split(","));
        assertThat(run.status()).isZero();
    }

    @Test
    @EnabledIfEnvironmentVariable(named = "PUZZLE_HOME", matches = ".*target.puzzle-home")
    void theRecordsOfTablesAreKeptToo() throws IOException {
        String build = "tables build --size 5x2 --goal snake --threads 1";
        Run.of("tables clear");
        csvKeepsItsColumnsInOrder(build, TABLE_COLUMNS);
        csvKeepsItsColumnsInOrder("tables list", TABLE_COLUMNS);
        csvKeepsItsColumnsInOrder("tables verify", TABLE_COLUMNS);

        Run built = Run.of(build + " --format json");
        assertKeeps(built, 0, TABLE.formatted("ready"));
        assertKeeps(Run.of("tables list --format json"), 0, TABLE.formatted("stored"));
        assertKeeps(Run.of("tables verify --format json"), 0, TABLE.formatted("sound"));
        assertKeeps(Run.of("tables clear --format json"), 0, TABLE.formatted("deleted"));

        Files.writeString(Path.of(built.field("path").get(0)), "not tables");
        assertKeeps(Run.of("tables verify --format json"), 1, """
                {"name":"2x5-gap0","size":"2x5","goals":["classic","gap-first","snake"],"bytes":10,"path":"",
                 "status":"damaged","message":""}""");
        csvKeepsItsColumnsInOrder("tables clear", TABLE_COLUMNS);
    }

    private static void assertKeeps(Run run, int status, String releasedRecord) throws IOException {
        JsonNode released = new ObjectMapper().readTree(releasedRecord);
        assertThat(run.status()).as(run.err()).isEqualTo(status);
        JsonNode record = run.records().get(0);
        boolean isUnproved = released.path("status").asText().equals("best-found");
        released.properties().forEach(field -> {
            String name = field.getKey();
            if (FREE_VALUES.contains(name) || (isUnproved && FREE_UNTIL_PROVED.contains(name))) {
                assertThat(type(record.path(name))).as(name).isEqualTo(type(field.getValue()));
            } else {
                assertThat(record.get(name)).as(name).isEqualTo(field.getValue());
            }
        });
    }

    private static String type(JsonNode value) {
        return value.isIntegralNumber() ? "WHOLE NUMBER" : value.getNodeType().name();
    }
}
