package org.slidingpuzzle.solver;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.Route.Point;

/**
 * The memory of a {@link Guide}. It never forgets the route that the player is following, nor the best from the
 * start, and of the others it keeps the most recently used. Thread-safe; no method searches.
 */
final class Routes {
    /** The room for those others. */
    static final int MOST_SPARES = 32;

    private static final long MOST_SPARE_BYTES = 200_000;

    private final Board start;
    private final ToIntFunction<Moves> metric;

    /** The most recently used first. */
    private final List<Route> routes = new ArrayList<>();

    private @Nullable Route bestFromStart;
    private @Nullable Point followed;

    private Board followedBoard;

    /** Whether a route has been added since the player came to that point. It could be the better one from there. */
    private boolean hasNews;

    Routes(Board start, ToIntFunction<Moves> metric) {
        this.start = start;
        this.metric = metric;
        followedBoard = start;
    }

    synchronized int count() {
        return routes.size();
    }

    synchronized void add(Route route) {
        if (route.start().equals(start)
                && (bestFromStart == null || lengthOf(route.moves()) < lengthOf(bestFromStart.moves()))) {
            bestFromStart = route;
        }
        routes.remove(route);
        routes.add(0, route);
        hasNews = true;
        forgetOldSpares();
    }

    /** The newest stays whatever its size, as it is about to be followed. */
    private void forgetOldSpares() {
        long bytes = 0;
        int spares = 0;
        for (int place = 1; place < routes.size(); place++) {
            Route route = routes.get(place);
            if (!route.equals(bestFromStart) && !isFollowed(route)) {
                bytes += route.bytes();
                if (++spares > MOST_SPARES || bytes > MOST_SPARE_BYTES) {
                    routes.remove(place--);
                }
            }
        }
    }

    private boolean isFollowed(Route route) {
        return followed != null && followed.route().equals(route);
    }

    /**
     * Returns the point of any route that is nearest to a board, and of several the one with the least left to go. A tie
     * goes to the route that is being followed: a player who changes only to a shorter one cannot go round in circles.
     */
    synchronized Optional<Point> nearest(Board board) {
        if (followed != null && !hasNews) {
            Route route = followed.route();
            int made = followed.made();
            if (board.equals(followedBoard)) {
                return Optional.of(followed);
            }
            if (made < route.moves().length()
                    && board.equals(followedBoard.move(route.moves().get(made)))) {
                return Optional.of(new Point(route, made + 1, 0));
            }
        }
        return routes.stream()
                .filter(route -> route.start().size().equals(board.size()))
                .map(route -> route.nearest(board))
                .min(Comparator.comparingInt(Point::distance)
                        .thenComparingInt(point -> lengthOf(point.rest()))
                        .thenComparing(point -> !isFollowed(point.route())));
    }

    /** Returns the best point that is a board itself, if there is one, and takes it that the player is there. */
    synchronized Optional<Point> follow(Board board) {
        Optional<Point> found =
                nearest(board).filter(point -> point.distance() == 0).map(point -> orTakeBack(board, point));
        found.ifPresent(point -> {
            followed = point;
            followedBoard = board;
            hasNews = false;
            routes.remove(point.route());
            routes.add(0, point.route());
        });
        return found;
    }

    /** A wrong move may land on an old, long route. Taking that move back is then the shorter way. */
    private Point orTakeBack(Board board, Point point) {
        if (followed == null) {
            return point;
        }
        for (Direction back : board.legalMoves()) {
            if (board.move(back).equals(followedBoard)) {
                Route route = new Route(board, Moves.of(back).then(followed.rest()), false);
                if (lengthOf(route.moves()) < lengthOf(point.rest())) {
                    add(route);
                    return new Point(route, 0, 0);
                }
            }
        }
        return point;
    }

    /** Adds a route and follows the best from its start, in one step, so that it cannot be forgotten in between. */
    synchronized Point addAndFollow(Route route) {
        add(route);
        return follow(route.start()).orElseThrow();
    }

    int lengthOf(Moves moves) {
        return metric.applyAsInt(moves);
    }
}
