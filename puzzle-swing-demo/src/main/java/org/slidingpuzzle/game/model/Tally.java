package org.slidingpuzzle.game.model;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The statistics of one level. An assisted win counts as a win, but neither sets a record nor extends a streak.
 *
 * @param recent the last solves, newest first
 */
public record Tally(
        int wins, int losses, int streak, int bestStreak, List<Run> fewestMoves, List<Run> fastest, List<Run> recent) {
    public static final Tally EMPTY = new Tally(0, 0, 0, 0, List.of(), List.of(), List.of());

    private static final int BEST_KEPT = 5;
    private static final int RECENT_KEPT = 10;

    /** One solve, with its day as {@code 2030-01-31}. */
    public record Run(int moves, long millis, boolean assisted, String day) {}

    public Tally {
        fewestMoves = List.copyOf(fewestMoves);
        fastest = List.copyOf(fastest);
        recent = List.copyOf(recent);
    }

    Tally afterWin(Run run) {
        List<Run> latest = Stream.concat(Stream.of(run), recent.stream())
                .limit(RECENT_KEPT)
                .toList();
        if (run.assisted()) {
            return new Tally(wins + 1, losses, streak, bestStreak, fewestMoves, fastest, latest);
        }
        return new Tally(
                wins + 1,
                losses,
                streak + 1,
                Math.max(bestStreak, streak + 1),
                best(fewestMoves, run, Comparator.comparingInt(Run::moves)),
                best(fastest, run, Comparator.comparingLong(Run::millis)),
                latest);
    }

    /** The sort is stable, so equalling a record does not take it. */
    private static List<Run> best(List<Run> runs, Run run, Comparator<Run> order) {
        return Stream.concat(runs.stream(), Stream.of(run))
                .sorted(order)
                .limit(BEST_KEPT)
                .toList();
    }

    Tally afterLoss() {
        return new Tally(wins, losses + 1, 0, bestStreak, fewestMoves, fastest, recent);
    }

    public int winPercent() {
        return wins == 0 ? 0 : (int) Math.round(100.0 * wins / (wins + losses));
    }
}
