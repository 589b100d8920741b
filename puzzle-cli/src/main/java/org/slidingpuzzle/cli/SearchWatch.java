package org.slidingpuzzle.cli;

import java.time.Duration;
import java.util.Locale;
import org.slidingpuzzle.solver.Solution;
import org.slidingpuzzle.solver.SolveListener;

/**
 * Follows the search of one board. A long one shows its bound, nodes and rate: on the status line of a terminal, and
 * otherwise, for a proof that was asked for, as a line at each new bound and each minute.
 */
final class SearchWatch implements SolveListener {
    private static final Duration QUIET = Duration.ofMillis(700);
    private static final Duration LOG_INTERVAL = Duration.ofMinutes(1);

    private final Console console;
    private final StatusLine status;
    private final CtrlC ctrlC;
    private final boolean logs;
    private String best = "";
    private int loggedBound;
    private Duration loggedAt = Duration.ZERO;

    SearchWatch(Console console, StatusLine status, CtrlC ctrlC, boolean logs) {
        this.console = console;
        this.status = status;
        this.ctrlC = ctrlC;
        this.logs = logs;
    }

    @Override
    public void onSolution(Solution solution) {
        best = ", best " + solution.metric().length(solution.moves());
    }

    @Override
    public void onProgress(int lowerBound, long nodes, Duration searchTime) {
        if (searchTime.compareTo(QUIET) < 0) {
            return;
        }
        double seconds = (double) searchTime.toNanos() / 1e9;
        String line = String.format(
                Locale.ROOT,
                "bound %d%s: %,d nodes in %.0f s, %.1f million a second",
                lowerBound,
                best,
                nodes,
                seconds,
                (double) nodes / seconds / 1e6);
        if (console.errIsTerminal()) {
            status.showSearch(line);
        } else if (logs
                && (lowerBound > loggedBound || searchTime.minus(loggedAt).compareTo(LOG_INTERVAL) > 0)) {
            loggedBound = lowerBound;
            loggedAt = searchTime;
            status.onNotice(line);
        }
    }

    @Override
    public void onTableProgress(String table, double fraction) {
        status.onTableProgress(table, fraction);
    }

    @Override
    public void onNotice(String message) {
        status.onNotice(message);
    }

    @Override
    public boolean shouldStop() {
        return ctrlC.wasPressed();
    }
}
