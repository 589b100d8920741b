package org.slidingpuzzle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatusLineTest {
    @ParameterizedTest
    @CsvSource({"true, 701, true", "true, 700, false", "false, 701, false"})
    void aProgressBarAppearsOnlyOnATerminalAfterAMomentAndIsCleared(boolean terminal, long millis, boolean appears) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                new PrintStream(err, true, UTF_8),
                false,
                terminal);
        AtomicLong nanos = new AtomicLong();
        try (StatusLine status = new StatusLine(console, nanos::get)) {
            nanos.set(Duration.ofMillis(millis).toNanos());
            status.onTableProgress("tables", 0.5);
            status.onTableProgress("tables", 1);
        }
        assertThat(err.toString(UTF_8)).matches(appears ? "(?s)\rtables .*% \\[.*\r +\r" : "");
    }
}
