package org.slidingpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableMemoryOptionTest {
    @ParameterizedTest
    @CsvSource({
        "1300m, 1300000000",
        "8G, 8000000000",
        "1.5 GB, 1500000000",
        "2GiB, 2147483648",
        "999999999999t, 9223372036854775807"
    })
    void readsAnAmount(String text, long bytes) {
        assertThat(new TableMemoryOption.Converter().convert(text)).isEqualTo(bytes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1300", "lots", "-500m", "1,3g"})
    void refusesWhatWouldBeAGuess(String text) {
        Run run = Run.of("solve 1~2/3~0 --table-memory " + text);
        assertThat(run.err()).contains("is not an amount of memory");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void tooLittleSaysWhatTheLeastNeeds() {
        Run run = Run.of("tables build --size 4x4 --table-memory 10k");
        assertThat(run.err())
                .matches("(?s)puzzle: .*10,000 bytes is too little for 4x4-gap0, whose least tables need \\d+ MB\\s*");
        assertThat(run.status()).isEqualTo(3);
    }
}
