package org.slidingpuzzle.solver;

import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.heuristic.BestFirst;
import org.slidingpuzzle.solver.heuristic.BoardTracker;
import org.slidingpuzzle.solver.heuristic.IterativeDeepening;
import org.slidingpuzzle.solver.heuristic.Outcome;
import org.slidingpuzzle.solver.heuristic.Tracker;
import org.slidingpuzzle.solver.phase.Incumbent;
import org.slidingpuzzle.solver.work.Budget;

/**
 * A textbook search with a {@link Heuristic} of your choice, for comparing heuristics. It runs on the calling thread,
 * counts single-tile moves, and gives the same answer and counts on every run. To solve boards, use a {@link Solver},
 * which is far faster and always has an answer. Immutable, and thread-safe if its heuristic is.
 *
 * <pre>{@code
 * Search.Result result = Search.idaStar(Heuristic.manhattan(size, goal)).solve(board, Limits.standard());
 * result.generated();
 * }</pre>
 */
public final class Search {
    /** Unless it is told its room, a search may fill one part in so many of the heap. */
    private static final int HEAP_PARTS = 3;

    /** Up to here a priority is exact enough to give a lower bound. */
    private static final double MOST_WEIGHT = 1e6;

    private final Heuristic heuristic;

    /** The weight of a best-first search. IDA* has none. */
    private final OptionalDouble weight;

    private final OptionalLong room;

    private Search(Heuristic heuristic, OptionalDouble weight, OptionalLong room) {
        this.heuristic = Objects.requireNonNull(heuristic);
        this.weight = weight;
        this.room = room;
    }

    /**
     * {@return iterative-deepening A* (Korf, 1985)} It holds only the path in hand, and prunes nothing but the move
     * that undoes the last.
     *
     * @param heuristic guides the search
     */
    public static Search idaStar(Heuristic heuristic) {
        return new Search(heuristic, OptionalDouble.empty(), OptionalLong.empty());
    }

    /**
     * {@return A* (Hart, Nilsson and Raphael, 1968)} It holds every board that it meets, so it expands fewer than IDA*
     * but may {@linkplain #withRoom run out of room}. Ties go to the lower estimate, and then to the newer node. It
     * reopens boards, so the heuristic need not be consistent.
     *
     * @param heuristic guides the search
     */
    public static Search aStar(Heuristic heuristic) {
        return weightedAStar(heuristic, 1);
    }

    /**
     * {@return A* that orders nodes by their depth plus a weight times their estimate (Pohl, 1970)} With an admissible
     * heuristic the answer is at most that many times as long as the shortest.
     *
     * @param heuristic guides the search
     * @param weight 1 to a million, at which the search is greedy
     * @throws IllegalArgumentException if the weight is outside that range
     */
    public static Search weightedAStar(Heuristic heuristic, double weight) {
        if (Double.isNaN(weight) || weight < 1 || weight > MOST_WEIGHT) {
            throw new IllegalArgumentException("a weight must be 1 to a million, but it is " + weight);
        }
        return new Search(heuristic, OptionalDouble.of(weight), OptionalLong.empty());
    }

    /**
     * {@return this search with a limit on the nodes that it holds at once} Past it, the search ends with
     * {@link StopReason#MEMORY_LIMIT}. The default is as many as fit a third of the heap, at about 200 bytes each.
     *
     * @param nodes 1 or more
     * @throws IllegalArgumentException if the number is less than 1
     */
    public Search withRoom(long nodes) {
        if (nodes < 1) {
            throw new IllegalArgumentException("a search needs room for at least 1 node, not " + nodes);
        }
        return new Search(heuristic, weight, OptionalLong.of(nodes));
    }

    /**
     * As {@link #solve(Board, Goal, Limits)}, for the goal of a built-in heuristic. For any other heuristic the goal is
     * {@linkplain Goal#classic() classic}.
     *
     * @param board the board to start from
     * @param limits when to give up
     * @return the solution if one was found, with the counts of nodes
     * @throws IllegalArgumentException if the heuristic is not 0 on that goal, and so seems to be for another
     */
    public Result solve(Board board, Limits limits) {
        if (heuristic instanceof BuiltInHeuristic builtIn) {
            return solve(board, builtIn.goal(), limits);
        }
        if (estimate(Goal.classic().layout(board.size())) != 0) {
            throw new IllegalArgumentException(
                    "the heuristic is not 0 on the classic goal: name its own with solve(board, goal, limits)");
        }
        return solve(board, Goal.classic(), limits);
    }

    /**
     * Searches until the first solution or a limit. Interrupting this thread ends the search too, and leaves the flag
     * set. A {@linkplain Limits#within factor} has no effect, as there is no solution before the end.
     *
     * @param board the board to start from
     * @param goal what counts as a win
     * @param limits when to give up
     * @return the solution if one was found, with the counts of nodes
     * @throws UnsolvableException if the board cannot reach the goal
     * @throws IllegalArgumentException if the heuristic is built in for another size or goal, gives a negative estimate,
     *     or is declared admissible but overestimates on the solution found
     */
    public Result solve(Board board, Goal goal, Limits limits) {
        if (heuristic instanceof BuiltInHeuristic builtIn) {
            builtIn.checkServes(board, goal);
        }
        UnsolvableException.check(board, goal);
        GoalModel model = GoalModel.of(board.size(), goal);
        Budget budget =
                new Budget(System::nanoTime, limits.mostNanos(board.size(), 0), limits.mostNodes(), () -> false);
        Outcome outcome = run(board, model, budget);
        Duration time = Duration.ofNanos(budget.nanosUsed());
        Moves moves = outcome.moves();
        if (moves != null) {
            Incumbent.replay(board, model, moves);
            checkDeclaration(board, moves);
        }
        long bound = heuristic.isAdmissible() ? Math.min(outcome.bound(), Integer.MAX_VALUE) : 0;
        return new Result(outcome, (int) bound, time, stopReason(outcome, budget));
    }

    private Outcome run(Board board, GoalModel goal, Budget budget) {
        // The start counts as a generated node.
        budget.spend(1);
        if (goal.isWin(board)) {
            return new Outcome(Moves.none(), 0, 0, budget.nodes(), false);
        }
        long nodes = room.orElse(BestFirst.nodesIn(Runtime.getRuntime().maxMemory() / HEAP_PARTS, board.size()));
        if (weight.isPresent()) {
            return new BestFirst(goal, this::estimate, weight.getAsDouble(), nodes).run(board, budget);
        }
        // A node of IDA* is two ints in arrays that double, whatever the size of the board.
        long depth =
                room.orElse(Math.min(1 << 29, Runtime.getRuntime().maxMemory() / HEAP_PARTS / (8 * Integer.BYTES)));
        Tracker tracker = heuristic instanceof BuiltInHeuristic builtIn
                ? builtIn.estimator().track(board)
                : new BoardTracker(board, goal, this::estimate);
        return new IterativeDeepening(board, goal, tracker, depth).run(budget);
    }

    private int estimate(Board board) {
        int estimate = heuristic.estimate(board);
        if (estimate < 0) {
            throw new IllegalArgumentException(
                    "an estimate cannot be negative, but it is " + estimate + " on " + board);
        }
        return estimate;
    }

    /** A solution can show a declaration to be false, though never to be true. */
    private void checkDeclaration(Board start, Moves moves) {
        Board board = start;
        for (int made = 0; heuristic.isAdmissible() && made <= moves.length(); made++) {
            int left = moves.length() - made;
            if (estimate(board) > left) {
                throw new IllegalArgumentException("the heuristic is declared admissible, but it gives "
                        + estimate(board) + " on " + board + ", where " + left + " will do");
            }
            board = left == 0 ? board : board.move(moves.get(made));
        }
    }

    private StopReason stopReason(Outcome outcome, Budget budget) {
        Moves moves = outcome.moves();
        if (moves != null) {
            return heuristic.isAdmissible() && moves.length() == outcome.bound() ? StopReason.PROVED : StopReason.FOUND;
        }
        if (outcome.isOutOfRoom()) {
            return StopReason.MEMORY_LIMIT;
        }
        if (Thread.currentThread().isInterrupted()) {
            return StopReason.REQUESTED;
        }
        return budget.nodesLeft() <= 0 ? StopReason.NODE_LIMIT : StopReason.TIME_LIMIT;
    }

    /** What a search found, and what that cost. Unlike a {@link Solution} it may have no moves. Immutable. */
    public static final class Result {
        private final Outcome outcome;
        private final int lowerBound;
        private final Duration searchTime;
        private final StopReason stopReason;

        private Result(Outcome outcome, int lowerBound, Duration searchTime, StopReason stopReason) {
            this.outcome = outcome;
            this.lowerBound = lowerBound;
            this.searchTime = searchTime;
            this.stopReason = stopReason;
        }

        /** {@return the moves that win, replayed before they are handed out, or nothing if a limit came first} */
        public Optional<Moves> moves() {
            return Optional.ofNullable(outcome.moves());
        }

        /** {@return whether there are moves, the heuristic is declared admissible, and they meet the lower bound} */
        public boolean isOptimal() {
            return stopReason == StopReason.PROVED;
        }

        /** {@return a length that no solution is shorter than} It is 0 unless the heuristic is declared admissible. */
        public int lowerBound() {
            return lowerBound;
        }

        /** {@return how many times a board had its children made, over all iterations} The win is not expanded. */
        public long expanded() {
            return outcome.expanded();
        }

        /**
         * {@return how many nodes were made, over all iterations} The start counts once, and so does each child, even if
         * it is past the bound or was seen before. A node's parent is never made again as its child.
         */
        public long generated() {
            return outcome.generated();
        }

        /** {@return the wall time of the search} */
        public Duration searchTime() {
            return searchTime;
        }

        /** {@return why the search ended} */
        public StopReason stopReason() {
            return stopReason;
        }

        /** Returns a description for people, such as {@code 2 moves, optimal; 2 expanded, 5 generated}. */
        @Override
        public String toString() {
            String verdict = moves().map(moves -> moves.length() + (moves.length() == 1 ? " move" : " moves"))
                    .orElse("no solution (" + stopReason + ")");
            String proof = isOptimal() ? ", optimal" : lowerBound > 0 ? ", at least " + lowerBound + " needed" : "";
            return String.format(
                    Locale.ROOT, "%s%s; %,d expanded, %,d generated", verdict, proof, expanded(), generated());
        }
    }
}
