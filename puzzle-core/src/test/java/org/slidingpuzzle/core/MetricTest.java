package org.slidingpuzzle.core;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MetricTest {
    @Test
    void countsTilesOrRuns() {
        Moves moves = Moves.parse("R3 U L2 R");
        assertThat(Metric.SINGLE_TILE.length(moves)).isEqualTo(7);
        assertThat(Metric.MULTI_TILE.length(moves)).isEqualTo(4);
        assertThat(Metric.MULTI_TILE.length(Moves.none())).isZero();
    }
}
