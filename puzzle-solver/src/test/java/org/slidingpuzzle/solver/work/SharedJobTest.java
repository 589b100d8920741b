package org.slidingpuzzle.solver.work;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class SharedJobTest {
    @Test
    @Timeout(30)
    void theOwnerWaitsForAHelperThatJoinsAfterItsOwnShareIsDone() {
        AtomicInteger runs = new AtomicInteger();
        SharedJob job = new SharedJob(runs::incrementAndGet, () -> {});
        job.workAsOwner();
        job.join();
        CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS).execute(job::work);
        job.finish();
        assertThat(runs).hasValue(2);
    }
}
