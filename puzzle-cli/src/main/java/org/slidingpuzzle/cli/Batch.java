package org.slidingpuzzle.cli;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BiFunction;

/**
 * Prints the results of a stream of boards in input order, each as soon as it is ready. Reading runs a fixed distance
 * ahead on its own thread, so the solver stays busy, memory stays flat, and a pause in the input holds nothing back.
 */
final class Batch {
    private static final int LOOK_AHEAD = 1024;
    private static final Result END = new Result();

    private final BlockingQueue<CompletableFuture<Result>> pending = new ArrayBlockingQueue<>(LOOK_AHEAD);
    private final Output output;
    private final StatusLine status;
    private final boolean isWatched;

    Batch(Console console, Output output, StatusLine status) {
        this.output = output;
        this.status = status;
        isWatched = console.errIsTerminal();
    }

    /** Starts each line with {@code start}, which takes its number and text. */
    void run(BoardLines lines, BiFunction<Long, String, CompletableFuture<Result>> start) throws InterruptedException {
        long total = isWatched ? lines.count() : -1;
        Thread reader = new Thread(() -> read(lines, start), "board-reader");
        reader.setDaemon(true);
        reader.start();
        try {
            long done = 0;
            for (Result next = await(take()); next != END; next = await(take())) {
                Result result = next;
                status.interject(() -> print(result));
                status.showBoards(++done, total);
            }
        } finally {
            reader.interrupt();
            pending.forEach(abandoned -> abandoned.cancel(false));
        }
    }

    private void read(BoardLines lines, BiFunction<Long, String, CompletableFuture<Result>> start) {
        try {
            CompletableFuture<Result> last = CompletableFuture.completedFuture(END);
            try {
                if (lines.forEach((number, text) -> pending.put(start.apply(number, text))) == 0) {
                    throw new IllegalArgumentException("there is no board in " + lines.description());
                }
            } catch (RuntimeException | OutOfMemoryError e) {
                last = CompletableFuture.failedFuture(e);
            }
            pending.put(last);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Output is flushed only before a wait, which spares a fast batch a system call a board. */
    private CompletableFuture<Result> take() throws InterruptedException {
        CompletableFuture<Result> head = pending.peek();
        if (head == null || !head.isDone()) {
            output.flush();
        }
        return pending.take();
    }

    private void print(Result result) {
        output.print(result);
        if (isWatched) {
            output.flush();
        }
    }

    /** Returns a result, or throws what prevented it. */
    static Result await(CompletableFuture<Result> result) {
        try {
            return result.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
