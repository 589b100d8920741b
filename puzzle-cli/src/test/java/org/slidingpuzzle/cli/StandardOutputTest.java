package org.slidingpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Output that fails. The system speaks Spanish here, in which its message for a closed pipe has no "pipe" in it. */
@Timeout(60)
@EnabledOnOs(OS.LINUX)
class StandardOutputTest {
    @TempDir
    static Path folder;

    private static Shell shell;
    private static boolean hasSpanish;

    @BeforeAll
    static void buildTheLocale() throws IOException, InterruptedException {
        shell = new Shell(folder);
        hasSpanish = Files.exists(Path.of("/usr/share/locale/es/LC_MESSAGES/libc.mo"))
                && shell.run("localedef -i es_ES -f UTF-8 ./es_ES.UTF-8").status() == 0;
    }

    private static Run inSpanish(String script) throws IOException, InterruptedException {
        assumeTrue(hasSpanish, "it needs Debian's packages locales and libc-l10n, or their like");
        return shell.run("export LOCPATH=\"$PWD\" LC_ALL=es_ES.UTF-8 LANGUAGE=es\n" + script);
    }

    @Test
    void aReaderThatLeavesEndsAnEndlessRunQuietly() throws IOException, InterruptedException {
        Run run = inSpanish("{ puzzle shuffle --size 2x2 --count 999999999999; echo status $? >&2; } | head -n 1");
        assertThat(run.out()).hasLineCount(1);
        assertThat(run.err()).isEqualTo("status 0\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve '1 2/0 3' --format csv", "--help"})
    void aPipeThatIsClosedFromTheStartIsNoFault(String arguments) throws IOException, InterruptedException {
        // Descriptor 3 is the pipe's only reader, and is closed once descriptor 4 is open for writing.
        String closedPipe = "mkfifo closed && exec 3<>closed 4>closed 3<&- && rm closed\n";
        assertThat(inSpanish(closedPipe + "puzzle " + arguments + " >&4")).isEqualTo(new Run(0, "", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"shuffle --format json", "solve --help", "--version"})
    void aFullDiskIsReported(String arguments) throws IOException, InterruptedException {
        Run run = inSpanish("puzzle " + arguments + " >/dev/full");
        assertThat(run.err())
                .startsWith("puzzle: cannot write the results: No queda espacio")
                .hasLineCount(1);
        assertThat(run.status()).isEqualTo(3);
    }

    /** A limit on the size of files fails a write part of the way through, as a disk that fills up does. */
    @Test
    void aFileThatStopsGrowingIsReported() throws IOException, InterruptedException {
        Run run = shell.run("ulimit -f 200 && puzzle shuffle --count 999999999999 >boards");
        assertThat(run.err()).startsWith("puzzle: cannot write the results");
        assertThat(run.status()).isEqualTo(3);
    }

    @Test
    void aFaultInAPipeThatHasAReaderIsReportedEvenAfterCtrlC() throws IOException, InterruptedException {
        shell.run("mkfifo open");
        IOException fault = new IOException("the pipe is full");
        try (RandomAccessFile pipe = new RandomAccessFile(folder.resolve("open").toFile(), "rw")) {
            StandardOutput out = new StandardOutput(new FileOutputStream(pipe.getFD()) {
                @Override
                public void write(byte[] bytes, int offset, int length) throws IOException {
                    Thread.currentThread().interrupt();
                    throw fault;
                }
            });
            assertThatThrownBy(() -> out.write('1')).isSameAs(fault);
            assertThat(Thread.interrupted()).isTrue();
        }
    }
}
