package org.slidingpuzzle.solver.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class WorkersTest {
    @Test
    void everyTaskIsDoneOnce() {
        AtomicIntegerArray runs = new AtomicIntegerArray(10_000);
        new Workers(4).forEach(runs.length(), () -> runs::incrementAndGet);
        assertThat(IntStream.range(0, runs.length()).map(runs::get)).containsOnly(1);
    }

    @Test
    void aHelpersFailureReachesTheOwner() {
        Thread owner = Thread.currentThread();
        Phaser both = new Phaser(2);
        assertThatThrownBy(() -> new Workers(2).share(() -> {
                    both.arriveAndAwaitAdvance();
                    if (!Thread.currentThread().equals(owner)) {
                        throw new IllegalStateException(
                                "daemon " + Thread.currentThread().isDaemon());
                    }
                }))
                .hasMessage("daemon true");
    }
}
