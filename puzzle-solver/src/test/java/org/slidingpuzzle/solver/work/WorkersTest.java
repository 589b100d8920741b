package org.slidingpuzzle.solver.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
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
    void aHelpersFailureEndsTheOwnersWorkAtOnce() {
        Thread owner = Thread.currentThread();
        CompletableFuture<Thread> helper = new CompletableFuture<>();
        AtomicInteger done = new AtomicInteger();
        Workers workers = new Workers(2, task -> {
            Thread thread = new Thread(task);
            helper.complete(thread);
            thread.start();
        });
        assertThatThrownBy(() -> workers.forEach(1000, () -> index -> {
                    if (!Thread.currentThread().equals(owner)) {
                        throw new IllegalStateException("from the helper");
                    }
                    // The owner's first task lasts until the helper has failed and gone.
                    assertThatCode(() -> helper.join().join()).doesNotThrowAnyException();
                    done.incrementAndGet();
                }))
                .hasMessage("from the helper");
        assertThat(done).hasValueLessThanOrEqualTo(1);
    }

    @Test
    void requestsForHelpDoNotPileUpBehindALongQueue() {
        List<Runnable> neverRun = new ArrayList<>();
        Workers workers = new Workers(4, neverRun::add);
        for (int i = 0; i < 100; i++) {
            workers.queue(() -> {}, rejection -> {});
        }
        for (int i = 0; i < 10_000; i++) {
            workers.share(() -> {}, () -> {});
        }
        assertThat(workers.waiting()).isEqualTo(100);
        assertThat(neverRun).hasSize(4);
    }

    @Test
    void neverMoreTasksRunAtOnceThanThereAreThreads() throws InterruptedException {
        Workers workers = new Workers(3);
        AtomicInteger running = new AtomicInteger();
        AtomicInteger most = new AtomicInteger();
        CountDownLatch done = new CountDownLatch(2000);
        Runnable count = () -> {
            most.accumulateAndGet(running.incrementAndGet(), Math::max);
            Thread.yield();
            running.decrementAndGet();
        };
        for (int i = 0; i < 2000; i++) {
            workers.queue(
                    () -> {
                        workers.share(count, () -> {});
                        done.countDown();
                    },
                    rejection -> {});
        }
        done.await();
        assertThat(most).hasValueBetween(1, 3);
    }

    @Test
    void anExecutorThatRunsTasksOnTheCallerOrRefusesThemWillDo() {
        Executor refusing = task -> {
            throw new RejectedExecutionException();
        };
        for (Executor executor : List.<Executor>of(Runnable::run, refusing)) {
            AtomicInteger sum = new AtomicInteger();
            new Workers(3, executor).forEach(101, () -> sum::addAndGet);
            assertThat(sum).hasValue(5050);
        }
    }
}
