package org.slidingpuzzle.core.svg;

import java.util.List;
import java.util.stream.IntStream;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.svg.Film.Pose;

/**
 * The CSS that plays a film in a loop: a pause on the first board, a step for each frame, and a longer pause on the
 * last. CSS runs inside an HTML {@code img}, where scripts do not, and it can stand still in print.
 */
final class Animation {
    private static final double OPENING_SECONDS = 1.2;
    private static final double CLOSING_SECONDS = 2.5;

    /** A step is as slow as it may be while all of them take about this long. */
    private static final double USUAL_SECONDS = 40;

    private static final double SLOWEST_STEP = 0.45;
    private static final double SLOWEST_TIME_LAPSE_STEP = 1.5;
    private static final double FASTEST_STEP = 0.08;

    /** The part of a step for which a tile is moving. */
    private static final double SLIDING = 0.7;

    private final Film film;
    private final double step;
    private final double seconds;

    /** Starts every name. Drawings that stand inline in one page share its style sheet, and must not mix. */
    private final String prefix;

    Animation(Film film) {
        this.film = film;
        double slowest = film.isTimeLapse() ? SLOWEST_TIME_LAPSE_STEP : SLOWEST_STEP;
        step = Math.max(FASTEST_STEP, Math.min(slowest, USUAL_SECONDS / Math.max(1, film.lastFrame())));
        seconds = OPENING_SECONDS + step * film.lastFrame() + CLOSING_SECONDS;
        int hash = film.start().hashCode() * 31 + film.moves().hashCode();
        for (int tile = 1; tile < film.start().size().cells(); tile++) {
            for (Pose pose : film.posesOf(tile)) {
                hash = hash * 31 + Boolean.hashCode(pose.isHome());
            }
        }
        prefix = "p" + Integer.toUnsignedString(hash, Character.MAX_RADIX) + "-";
    }

    String classOf(int tile) {
        return prefix + tile;
    }

    String classOfBar() {
        return prefix + "bar";
    }

    String classOfCounter() {
        return prefix + "counter";
    }

    void writeStyle(Markup svg) {
        svg.line("<style>@media screen and (prefers-reduced-motion:no-preference){");
        IntStream.range(1, film.start().size().cells())
                .filter(tile -> film.posesOf(tile).size() > 1)
                .forEach(tile -> writeTile(svg, tile));
        double first = percentAt(0);
        double last = percentAt(film.lastFrame());
        open(svg, classOfBar(), "linear");
        svg.line("0%%,%s%%{transform:scaleX(0)}%s%%,100%%{transform:scaleX(1)}}", first, last);
        open(svg, classOfCounter(), "steps(" + film.lastFrame() + ",start)");
        // Equal ends stand still under any timing, so the steps all fall between the two pauses.
        svg.line(
                "0%%,%s%%{transform:translateY(0)}%s%%,100%%{transform:translateY(%spx)}}",
                first, last, -Picture.LINE * film.lastFrame());
        svg.line("}</style>");
    }

    /** Each keyframe holds a pose from the end of the slide into it until the start of the next. */
    private void writeTile(Markup svg, int tile) {
        Size size = film.start().size();
        List<Pose> poses = film.posesOf(tile);
        open(svg, classOf(tile), "ease-in-out");
        for (int i = 0; i < poses.size(); i++) {
            Pose pose = poses.get(i);
            svg.line(
                    "%s%%,%s%%{transform:translate(%spx,%spx);color:%s}",
                    i == 0 ? 0 : percentAt(pose.frame() - 1 + SLIDING),
                    i == poses.size() - 1 ? 100 : percentAt(poses.get(i + 1).frame() - 1),
                    size.column(pose.cell()) * Picture.PITCH,
                    size.row(pose.cell()) * Picture.PITCH,
                    Picture.fill(pose));
        }
        svg.line("}");
    }

    /** Gives a class the animation of its own name, and opens the keyframes of that. */
    private void open(Markup svg, String name, String timing) {
        svg.line(".%1$s{animation:%1$s %2$ss %3$s infinite}@keyframes %1$s{", name, seconds, timing);
    }

    private double percentAt(double steps) {
        return 100 * (OPENING_SECONDS + steps * step) / seconds;
    }
}
