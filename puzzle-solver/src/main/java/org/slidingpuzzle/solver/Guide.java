package org.slidingpuzzle.solver;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.Route.Point;
import org.slidingpuzzle.solver.bound.Connection;
import org.slidingpuzzle.solver.work.Budget;

/**
 * Hints for one game that always lead home. Playing the first move of a fresh, hurried solution at every turn can go
 * round in circles. A guide keeps its plan from move to move and gives it up only for a shorter one, so a player who
 * follows it wins, in no more moves than it promised at any board on the way.
 *
 * <pre>{@code
 * Guide guide = solver.guide(board, goal);
 * while (!goal.isMetBy(board)) {
 *     board = board.move(guide.hint(board).orElseThrow());
 * }
 * }</pre>
 *
 * <p>Each call names the board in hand, so a guide need not be told of moves, undos or restarts. On a plan that it
 * remembers it answers at once. Off them it searches within its limits, starting from the way back to a plan if that
 * is near. After each answer it spends up to a quarter of a second in the background on a shorter plan for the next
 * board, unless the plan is proved, or there is a {@linkplain Limits#nodes node limit}, which keeps hints repeatable.
 *
 * <p>A guide is thread-safe and needs no closing. It remembers the plan being followed, the best from the start, and
 * about 200 kB of other recent ones.
 */
public final class Guide {
    private static final Duration MOST_TIME_AHEAD = Duration.ofMillis(250);

    /** A way back to a plan is sought for so many nodes, and only if it can be under so many moves. */
    private static final long WAY_BACK_NODES = 4_000;

    private static final int WAY_BACK_MOVES = 40;

    private final Requests requests;
    private final Dispatcher dispatcher;
    private final Goal goal;
    private final Limits limits;
    private final Routes routes;

    /** The board of the latest call. A search in the background for any other has been overtaken by the player. */
    private volatile Board inHand;

    private final AtomicReference<@Nullable LookAhead> lookAhead = new AtomicReference<>();

    /** A search for a board that the player is expected to ask about. */
    private record LookAhead(Board board, CompletableFuture<Solution> search) {}

    private Guide(Requests requests, Dispatcher dispatcher, Board start, Goal goal, Limits limits) {
        this.requests = requests;
        this.dispatcher = dispatcher;
        this.goal = goal;
        this.limits = limits;
        routes = new Routes(start, requests.question(start, goal).metric());
        inHand = start;
    }

    static Guide start(Requests requests, Dispatcher dispatcher, Board start, Goal goal, Limits limits) {
        Guide guide = new Guide(requests, dispatcher, start, goal, limits);
        guide.lookAhead(start, null);
        return guide;
    }

    /**
     * {@return the first move of the {@linkplain #plan plan}, or nothing if the board has won}
     *
     * @param board the board in hand
     * @throws UnsolvableException if the board cannot reach the goal
     */
    public Optional<Direction> hint(Board board) {
        Moves plan = plan(board);
        return plan.isEmpty() ? Optional.empty() : Optional.of(plan.get(0));
    }

    /**
     * {@return moves that win a board} Their length is a promise: following the hints from here takes no more. Any
     * search runs on this thread, so a user interface should call {@link #planAsync}.
     *
     * @param board the board in hand
     * @throws UnsolvableException if the board cannot reach the goal
     * @throws IllegalArgumentException if the goal is a board of another size
     */
    public Moves plan(Board board) {
        return recall(board)
                .orElseGet(() ->
                        adopt(board, dispatcher.runHere(request(board, SolveListener.silent()), Dispatcher.NEVER)));
    }

    /**
     * As {@link #plan}, without waiting. On a plan the future is already complete. Off it, the time limit counts from
     * this call, and the search waits behind neither the solver's queued boards nor this guide's earlier searches:
     * those answer with what they have as soon as another board is asked about.
     *
     * @param board the board in hand
     * @return the plan to come, or the failure that {@link #plan} would throw; cancelling it stops the search
     */
    @SuppressWarnings("FutureReturnValueIgnored") // Cancelling cannot fail.
    public CompletableFuture<Moves> planAsync(Board board) {
        SolveListener untilOvertaken = new SolveListener() {
            @Override
            public boolean shouldStop() {
                return !board.equals(inHand);
            }
        };
        CompletableFuture<Solution> search;
        try {
            Optional<Moves> known = recall(board);
            if (known.isPresent()) {
                return CompletableFuture.completedFuture(known.get());
            }
            search = dispatcher.queueHint(request(board, untilOvertaken));
        } catch (IllegalArgumentException e) {
            return CompletableFuture.failedFuture(e);
        }
        CompletableFuture<Moves> plan = search.thenApply(solution -> adopt(board, solution));
        plan.whenComplete((moves, failure) -> search.cancel(false));
        return plan;
    }

    /**
     * Tells the guide of a solution found elsewhere, such as the par of a longer search. Hints take it up from any of
     * its boards where it is the shorter.
     *
     * @param board the board that the moves start from
     * @param moves moves that win it
     * @throws IllegalArgumentException naming the move at fault, if the moves do not win
     */
    public void offer(Board board, Moves moves) {
        Request.checkWins(requests.question(board, goal), moves);
        routes.add(new Route(board, moves, false));
    }

    /** Returns the plan for a board if that takes no search. */
    private Optional<Moves> recall(Board board) {
        boolean hasWon = goal.isMetBy(board);
        inHand = board;
        return hasWon ? Optional.of(Moves.none()) : routes.follow(board).map(point -> answer(board, point));
    }

    private Request request(Board board, SolveListener listener) {
        Request request = requests.of(board, goal, limits.countedFromTheCall(), listener);
        LookAhead stale = lookAhead.getAndSet(null);
        if (stale != null) {
            stale.search().cancel(false);
        }
        return wayBack(board).map(request::from).orElse(request);
    }

    /** Returns a solution that goes back to the nearest board of any plan, and on from there. */
    private Optional<Moves> wayBack(Board board) {
        return routes.nearest(board)
                .filter(point -> point.distance() < WAY_BACK_MOVES)
                .flatMap(point -> Connection.between(
                                board, point.board(), WAY_BACK_MOVES, Budget.ofNodes(WAY_BACK_NODES))
                        .map(back -> back.then(point.rest())));
    }

    /** A late answer for a board that the player has left is remembered, but is not the plan being followed. */
    private Moves adopt(Board board, Solution solution) {
        Route route = new Route(board, solution.moves(), solution.isOptimal());
        if (board.equals(inHand)) {
            return answer(board, routes.addAndFollow(route));
        }
        routes.add(route);
        return route.moves();
    }

    private Moves answer(Board board, Point point) {
        Moves plan = point.rest();
        if (plan.length() > 1 && !point.route().isProved()) {
            lookAhead(board.move(plan.get(0)), plan.slice(1, plan.length()));
        }
        return plan;
    }

    /** Starts a search for a board, unless the last such is still running or was for the same one. */
    @SuppressWarnings("FutureReturnValueIgnored") // If the search fails, the plan simply stands.
    private void lookAhead(Board board, @Nullable Moves known) {
        LookAhead last = lookAhead.get();
        if (limits.mostNodes() != Budget.UNLIMITED
                || (last != null && (!last.search().isDone() || last.board().equals(board)))) {
            return;
        }
        Request request = requests.of(board, goal, limits.forAtMost(MOST_TIME_AHEAD), SolveListener.silent());
        CompletableFuture<Solution> search =
                dispatcher.queue(known == null ? request : request.from(known), Call::answer);
        if (!lookAhead.compareAndSet(last, new LookAhead(board, search))) {
            search.cancel(false);
        }
        search.thenAccept(found -> {
            if (known == null || found.isOptimal() || routes.lengthOf(found.moves()) < routes.lengthOf(known)) {
                routes.add(new Route(board, found.moves(), found.isOptimal()));
            }
        });
    }

    /** Returns how many plans it remembers. */
    int routeCount() {
        return routes.count();
    }
}
