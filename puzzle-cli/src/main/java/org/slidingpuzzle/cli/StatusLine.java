package org.slidingpuzzle.cli;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.solver.SolveListener;

/**
 * Notices on standard error and, on a terminal, one line of progress that keeps out of the way of results. Work that
 * ends within a moment shows no bar. Thread-safe.
 */
final class StatusLine implements SolveListener, AutoCloseable {
    private static final String SEARCH = "search";
    private static final int WIDTH = 79;
    private static final int PERCENT = 100;
    private static final int REFRESH_MILLIS = 200;
    private static final long QUIET_NANOS = 700_000_000;

    private final Console console;
    private final LongSupplier nanoTime;
    private final long start;
    private final Map<String, ProgressBar> bars = new HashMap<>();

    /** Guards the screen. The bars draw from their own thread, so this is never held while calling one. */
    private final Object screen = new Object();

    private volatile @Nullable String inFront;
    private volatile boolean closed;
    private boolean drawn;

    StatusLine(Console console) {
        this(console, System::nanoTime);
    }

    StatusLine(Console console, LongSupplier nanoTime) {
        this.console = console;
        this.nanoTime = nanoTime;
        start = nanoTime.getAsLong();
    }

    /** Shows a count of boards done, out of a total or -1 if that is not known. */
    void showBoards(long done, long total) {
        if (SEARCH.equals(inFront)) {
            inFront = null;
        }
        step("boards", done, total);
    }

    @Override
    public void onTableProgress(String table, double fraction) {
        inFront = fraction < 1 ? table : null;
        step(table, (long) (fraction * PERCENT), PERCENT);
    }

    @Override
    public void onNotice(String message) {
        interject(() -> console.err().println(message));
    }

    /** Shows how a search is going, in place of the count of boards until the next result. */
    void showSearch(String progress) {
        inFront = SEARCH;
        draw(SEARCH, String.format("%-" + WIDTH + "." + WIDTH + "s", progress));
    }

    private synchronized void step(String task, long done, long total) {
        if (console.errIsTerminal() && !closed && nanoTime.getAsLong() - start > QUIET_NANOS) {
            ProgressBar bar = bars.computeIfAbsent(
                    task,
                    name -> new ProgressBarBuilder()
                            .setTaskName(name)
                            .setInitialMax(total)
                            .startsFrom(done, Duration.ZERO)
                            .setStyle(ProgressBarStyle.ASCII)
                            .setUpdateIntervalMillis(REFRESH_MILLIS)
                            .continuousUpdate()
                            .setConsumer(new DelegatingProgressBarConsumer(line -> draw(name, line), WIDTH))
                            .build());
            bar.stepTo(done);
            if (done == total) {
                bars.remove(task);
                bar.close();
                interject(() -> {});
            }
        }
    }

    private void draw(String task, String line) {
        synchronized (screen) {
            String front = inFront;
            if (!closed && (front == null || front.equals(task))) {
                console.err().print("\r" + line);
                console.err().flush();
                drawn = true;
            }
        }
    }

    /** Clears the line, and keeps it clear while something else is printed. */
    void interject(Runnable printing) {
        synchronized (screen) {
            if (drawn) {
                console.err().print("\r" + " ".repeat(WIDTH) + "\r");
                console.err().flush();
                drawn = false;
            }
            printing.run();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        bars.values().forEach(ProgressBar::close);
        interject(() -> {});
    }
}
