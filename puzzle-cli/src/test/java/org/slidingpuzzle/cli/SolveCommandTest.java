package org.slidingpuzzle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class SolveCommandTest {
    @Test
    void printsTheBoardTheGoalAndAProvedSolution() {
        Run run = Run.of("solve 15~14~1~6/9~11~4~12/0~10~7~3/13~8~5~2");
        assertThat(run.out()).contains("Board    15 14  1  6", "classic", "13 14 15  .", "52 moves, proved optimal");
        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
    }

    @Test
    void jsonHasTheAgreedFields() {
        assertThat(Run.of("solve 1~2~3/4~5~6/0~7~8 --format json")
                        .out()
                        .replaceAll("(nodes|millis)\":[\\d.]+", "$1\":N"))
                .isEqualTo("{\"board\":\"1 2 3/4 5 6/0 7 8\",\"goal\":\"classic\",\"status\":\"optimal\",\"length\":2,"
                        + "\"multiTileLength\":1,\"lowerBound\":2,\"moves\":\"L2\",\"nodes\":N,\"millis\":N}\n");
    }

    @Test
    void takesAnUnquotedBoardASizeAndTheGapsDirections() {
        Run run = Run.of("solve 1 2 3 0 4 5 --size 3x2 --directions gap --format json");
        assertThat(run.field("moves")).containsExactly("R2");
        assertThat(Run.of("solve 1 2 3 0 4 5 --size 2x3").status()).isEqualTo(1);
    }

    @Test
    void aBatchKeepsItsOrderAndItsWorstStatus(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("boards.txt"),
                "\uFEFF# hardest\r\n8 6 7/2 5 4/3 0 1\r\n\r\n1 2 3/4 5 5/7 8 0\r\n2 1/3 0\r\n1 2/0 3 # easy");
        Run run = Run.of("solve --format json --file " + file.toString().replace(' ', '~'));
        assertThat(run.field("status")).containsExactly("optimal", "invalid", "unsolvable", "optimal");
        assertThat(run.field("length")).containsExactly("31", "", "", "1");
        assertThat(run.field("message").get(1)).isEqualTo("line 4: tile 5 is repeated, and tile 6 is missing");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void aLoneBadBoardIsARecordToo() {
        Run run = Run.of("solve 1~2~3/4~5/6~7~0 --format json");
        assertThat(run.field("status")).containsExactly("invalid");
        assertThat(run.field("message").get(0)).startsWith("row 2 is short");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void csvHasOneHeaderAndNoFormula() {
        Run run = Run.withInput("1 2/0 3\n=1+1, \"x\"\n", "solve --format csv");
        assertThat(run.out().lines())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .isEqualTo(
                                        "board,goal,status,length,multiTileLength,lowerBound,moves,nodes,millis,message,id,line,file,metric"),
                        line -> assertThat(line).matches("1 2/0 3,classic,optimal,1,1,1,L,\\d+,\\d+\\.\\d+,,,1,,"),
                        line -> assertThat(line).startsWith("\"'=1+1, \"\"x\"\"\",classic,invalid,,,,,,,line 2: "));
    }

    @Test
    void shufflesPipeIntoSolve() {
        Run boards = Run.of("shuffle --size 4x2 --goal snail --count 3000 --seed 5");
        Run solved = Run.withInput(boards.out(), "solve --file - --goal snail --format json");
        assertThat(solved.field("board")).isEqualTo(boards.out().lines().toList());
        assertThat(solved.field("status")).hasSize(3000).containsOnly("optimal");
    }

    @Test
    void theLayerMethodIsShownStepByStep() {
        Run run = Run.of("solve 8~6~7/2~5~4/3~0~1 --method layers");
        assertThat(run.out())
                .contains("best found", "Step 1   Fetch 1. Bring 1 to row 1, column 1.", "Rotate the last block");
        assertThat(Run.withInput("2 1/3 0\n1 2/0 3", "solve --method layers --format json")
                        .field("status"))
                .containsExactly("unsolvable", "optimal");
    }

    @Test
    void aLargeBoardGetsTheBestFoundInItsTime() {
        Run run = Run.withInput(Run.of("shuffle --size 8x8 --seed 1").out(), "solve --time-limit 100ms --format json");
        assertThat(run.field("status")).containsExactly("best-found");
        assertThat(run.status()).isZero();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aProofShowsItsProgressAndASignalPrintsTheBestSoFar() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String board = Run.of("shuffle --size 6x6 --seed 1").out().strip();
        Process process = new ProcessBuilder(
                        java,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "solve",
                        board,
                        "--optimal")
                .start();
        try {
            assertThat(process.errorReader().readLine()).matches("bound \\d+, best \\d+: [\\d,]+ nodes in .* a second");
            process.toHandle().destroy();
            assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                    .contains("best found (at least");
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    @Test
    void anAnswerDoesNotWaitForTheNextLine() throws IOException {
        PipedOutputStream typed = new PipedOutputStream();
        PipedInputStream shown = new PipedInputStream();
        Console console =
                new Console(new PipedInputStream(typed), new PipedOutputStream(shown), System.err, false, false);
        CompletableFuture<Integer> status = CompletableFuture.supplyAsync(() -> Main.run(console, "solve"));
        typed.write("1 2/0 3\n".getBytes(UTF_8));
        typed.flush();
        assertThat(new BufferedReader(new InputStreamReader(shown, UTF_8)).readLine())
                .isEqualTo("1 2/0 3: 1 move, proved optimal: L");
        typed.close();
        assertThat(status.join()).isZero();
    }
}
