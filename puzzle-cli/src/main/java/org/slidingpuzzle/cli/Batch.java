package org.slidingpuzzle.cli;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.slidingpuzzle.core.BoardEntry;

/**
 * Prints the results of a stream of boards in input order, each as soon as it is ready. Reading runs a fixed distance
 * ahead on its own thread, so the solver stays busy, memory stays flat, and a pause in the input holds nothing back.
 */
final class Batch {
    /** In places. A board takes one, and a large board, whose solution may be megabytes, takes more. */
    private static final int LOOK_AHEAD = 1024;

    private static final int CELLS_PER_PLACE = 64;
    private static final Result END = new Result();

    private final BlockingQueue<Pending> pending = new LinkedBlockingQueue<>();
    private final Semaphore places = new Semaphore(LOOK_AHEAD);
    private final Output output;
    private final StatusLine status;
    private final boolean isWatched;

    private record Pending(CompletableFuture<Result> result, int places) {}

    Batch(Console console, Output output, StatusLine status) {
        this.output = output;
        this.status = status;
        isWatched = console.errIsTerminal();
    }

    /** Starts each entry with {@code start}. An interrupt ends it after one more result. */
    void run(BoardSource source, Function<BoardEntry, CompletableFuture<Result>> start) {
        Thread reader = new Thread(() -> read(source, start), "board-reader");
        reader.setDaemon(true);
        try {
            long total = isWatched ? source.count() : -1;
            reader.start();
            long done = 0;
            for (Result next = await(take()); next != END; next = await(take())) {
                Result result = next;
                status.interject(() -> print(result));
                status.showBoards(++done, total);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            reader.interrupt();
            pending.forEach(abandoned -> abandoned.result().cancel(false));
        }
    }

    private void read(BoardSource source, Function<BoardEntry, CompletableFuture<Result>> start) {
        try {
            CompletableFuture<Result> last = CompletableFuture.completedFuture(END);
            try {
                if (source.forEach(entry -> enqueue(entry, start)) == 0) {
                    throw new IllegalArgumentException("there is no board in " + source.description());
                }
            } catch (RuntimeException | OutOfMemoryError e) {
                last = CompletableFuture.failedFuture(e);
            }
            pending.put(new Pending(last, 0));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void enqueue(BoardEntry entry, Function<BoardEntry, CompletableFuture<Result>> start)
            throws InterruptedException {
        int cells = entry.fault().isPresent() ? 0 : entry.board().size().cells();
        int needed = 1 + cells / CELLS_PER_PLACE;
        places.acquire(needed);
        pending.put(new Pending(start.apply(entry), needed));
    }

    /** Output is flushed only before a wait, which spares a fast batch a system call a board. */
    private CompletableFuture<Result> take() throws InterruptedException {
        Pending head = pending.peek();
        if (head == null || !head.result().isDone()) {
            output.flush();
        }
        Pending taken = pending.take();
        places.release(taken.places());
        return taken.result();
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
