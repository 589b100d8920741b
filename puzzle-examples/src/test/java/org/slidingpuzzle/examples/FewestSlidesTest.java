package org.slidingpuzzle.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.slidingpuzzle.core.Board;

class FewestSlidesTest {
    @Test
    void eachMetricHasItsOwnBestSolution() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        FewestSlides.compare(Board.parse("8 5 7/6 4 0/3 2 1"), new PrintStream(bytes, true, StandardCharsets.UTF_8));
        List<String> lines = bytes.toString(StandardCharsets.UTF_8).lines().toList();
        assertThat(lines).hasSize(2);
        assertThat(lines.get(0)).startsWith("29 tiles in ").endsWith("(29 moves, optimal)");
        assertThat(lines.get(1)).contains(" in 16 slides").endsWith("(16 multi-tile moves, optimal)");
    }
}
