package org.slidingpuzzle.solver;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.pattern.Catalogues;
import org.slidingpuzzle.solver.plan.Resources;
import org.slidingpuzzle.solver.work.Budget;
import org.slidingpuzzle.solver.work.Workers;

/** Decides on which thread, and when, each of a solver's requests becomes a {@link Call}. */
final class Dispatcher {
    /** For a call that has no future to cancel. */
    static final BooleanSupplier NEVER = () -> false;

    private final Resources resources;
    private final LongSupplier clock;

    /** Queued boards above 16 cells take turns here. */
    private final Workers largeBoardLane;

    /** A player is waiting for these, so they do not queue behind a long proof. */
    private final Workers hintLane;

    /** Answers the boards whose total time ran out in a queue, which takes no search. */
    private final Workers overdueLane;

    Dispatcher(Resources resources, Executor executor, LongSupplier clock) {
        this.resources = resources;
        this.clock = clock;
        largeBoardLane = new Workers(1, executor);
        hintLane = new Workers(resources.workers().threads(), executor);
        overdueLane = new Workers(resources.workers().threads());
    }

    Solution runHere(Request request, BooleanSupplier cancelled) {
        return new Call(request, clock, cancelled).answer(resources);
    }

    /** Runs a request when a thread is free, or when its total time is up if that is sooner. */
    CompletableFuture<Solution> queue(Request request) {
        return queue(request, request.isSmall() ? resources.workers() : largeBoardLane);
    }

    /** The same, for a {@link Guide}. It waits only for other hints. */
    CompletableFuture<Solution> queueHint(Request request) {
        return queue(request, hintLane);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The outcome carries every failure.
    private CompletableFuture<Solution> queue(Request request, Workers lane) {
        CompletableFuture<Solution> outcome = new CompletableFuture<>();
        CompletableFuture<Boolean> leftQueue = new CompletableFuture<>();
        countWaiting(request, 1);
        leftQueue.whenComplete((inTime, timeout) -> {
            countWaiting(request, -1);
            if (timeout != null) {
                overdueLane.queue(() -> complete(outcome, request), outcome::completeExceptionally);
            }
        });
        lane.queue(
                () -> {
                    if (leftQueue.complete(true)) {
                        complete(outcome, request);
                    }
                },
                rejection -> {
                    leftQueue.complete(true);
                    outcome.completeExceptionally(rejection);
                });
        if (request.limits().totalNanos() != Budget.UNLIMITED) {
            leftQueue.orTimeout(request.limits().totalNanos(), TimeUnit.NANOSECONDS);
        }
        return outcome;
    }

    private void complete(CompletableFuture<Solution> outcome, Request request) {
        try {
            if (!outcome.isDone()) {
                outcome.complete(runHere(request, outcome::isDone));
            }
        } catch (RuntimeException | Error e) {
            outcome.completeExceptionally(e);
        }
    }

    /**
     * Runs requests on this thread and on any that are free. It waits in no queue, so it cannot be stuck behind the
     * task that called it. An interrupt stops every search, and each then answers with what it has.
     */
    List<Solution> runAll(List<Request> requests) {
        Thread caller = Thread.currentThread();
        AtomicBoolean hasFailed = new AtomicBoolean();
        Solution[] solutions = new Solution[requests.size()];
        IntConsumer solve = index -> {
            try {
                solutions[index] = runHere(requests.get(index), () -> caller.isInterrupted() || hasFailed.get());
            } catch (RuntimeException | Error e) {
                hasFailed.set(true);
                throw e;
            }
        };
        int[] small = IntStream.range(0, solutions.length)
                .filter(index -> requests.get(index).isSmall())
                .toArray();
        requests.forEach(request -> countWaiting(request, 1));
        boolean[] hasStarted = new boolean[solutions.length];
        try {
            resources.workers().forEach(small.length, () -> place -> {
                hasStarted[small[place]] = true;
                countWaiting(requests.get(small[place]), -1);
                solve.accept(small[place]);
            });
        } finally {
            IntStream.of(small)
                    .filter(index -> !hasStarted[index])
                    .forEach(index -> countWaiting(requests.get(index), -1));
        }
        IntStream.range(0, solutions.length).filter(index -> !hasStarted[index]).forEach(solve);
        return List.of(solutions);
    }

    /** The automatic tier counts the boards that wait as search time to come. */
    private void countWaiting(Request request, int boards) {
        GoalModel goal = request.question().goal();
        if (request.isSmall() && Catalogues.existFor(goal)) {
            resources.tablesFor(goal.goalClass()).addWaiting(boards);
        }
    }
}
