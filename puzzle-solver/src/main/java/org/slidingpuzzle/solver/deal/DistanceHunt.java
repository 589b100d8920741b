package org.slidingpuzzle.solver.deal;

import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Shuffler;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.bound.QuickBound;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.plan.Plan;
import org.slidingpuzzle.solver.plan.Resources;
import org.slidingpuzzle.solver.work.Budget;

/**
 * Looks for a board at an exact distance where there is no full table. It climbs away from a win, a move at a time.
 * If that meets a dead end, it starts from ever more jumbled boards, and climbs or descends from those. Large boards and
 * open goals are left to a {@link DistanceClimb} or a {@link DistanceWalk}.
 *
 * <p>Every choice rests on true distances and never on which solution a search returns, so a seed gives the same board
 * whatever the threads and the tables.
 */
public final class DistanceHunt {
    private static final int SWAPS_PER_ATTEMPT = 8;
    private static final int MOST_SWAPS = 400;

    private final Size size;
    private final Goal goal;
    private final RandomGenerator random;
    private final GoalModel model;
    private final ExactDistance distances;

    public DistanceHunt(Size size, Goal goal, RandomGenerator random, Resources resources, Budget budget) {
        this.size = size;
        this.goal = goal;
        this.random = random;
        model = GoalModel.of(size, goal);
        distances = new ExactDistance(model, resources, budget);
    }

    public Board find(int target) {
        int most = model.mostMovesNeeded().orElse(Integer.MAX_VALUE);
        if (target > most) {
            throw new NoSuchElementException("no " + size + " board is " + target + " moves from the " + goal
                    + " goal: none needs more than " + most);
        }

        boolean isLarge = size.cells() > Plan.MOST_CELLS_PROVED;
        try {
            if (isLarge && (model.hasOneWin() || Plan.hasFewWins(model))) {
                return new DistanceClimb(model, distances, random).find(target);
            } else if (isLarge || model.isOpen()) {
                return new DistanceWalk(model, distances, random).find(target);
            }
            Optional<Board> found = climb(model.drawWin(random), 0, target);
            for (int swaps = 0; found.isEmpty(); swaps = (swaps + SWAPS_PER_ATTEMPT) % MOST_SWAPS) {
                distances.checkBudget();
                Board start = jumbled(swaps);
                int distance = distances.upTo(start, Integer.MAX_VALUE);
                found = distance < target ? climb(start, distance, target) : descend(start, distance, target);
            }
            return found.get();
        } catch (CancellationException e) {
            if (Thread.currentThread().isInterrupted()) {
                throw e;
            }
            throw new NoSuchElementException(
                    "found no " + size + " board " + target + " moves from the " + goal + " goal in the time allowed:"
                            + " boards so far away are " + (isLarge ? "slow to prove" : "very rare")
                            + ", if there are any; the farthest found needs "
                            + Math.min(distances.farthest(), target - 1),
                    e);
        }
    }

    private Optional<Board> climb(Board start, int startDistance, int target) {
        Optional<Board> board = Optional.of(start);
        for (int distance = startDistance; distance < target && board.isPresent(); distance++) {
            int here = distance;

            board = anyNeighbour(board.get(), next -> !distances.isWithin(next, here));
        }
        return board;
    }

    private Optional<Board> descend(Board start, int startDistance, int target) {
        Board board = start;
        for (int distance = startDistance; distance > target; distance--) {
            int nearer = distance - 1;
            board = anyNeighbour(board, next -> distances.isWithin(next, nearer))
                    .orElseThrow();
        }
        return Optional.of(board);
    }

    private Optional<Board> anyNeighbour(Board board, Predicate<Board> test) {
        List<Direction> untried = new ArrayList<>(board.legalMoves());
        while (!untried.isEmpty()) {
            Board next = board.move(untried.remove(random.nextInt(untried.size())));
            if (test.test(next)) {
                return Optional.of(next);
            }
        }
        return Optional.empty();
    }

    /** Shuffles, then tries so many three-cycles of tiles, keeping those that do not lower the quick bound. */
    private Board jumbled(int tries) {
        Board board = Shuffler.of(size, goal, random).next();
        QuickBound.Rule rule = model.quickBound();
        for (int i = 0; i < tries; i++) {
            int a = board.cellOf(anyTile());
            int b = board.cellOf(anyTile());
            int c = board.cellOf(anyTile());
            Board cycled = board.swap(a, b).swap(b, c);
            if (a != b && b != c && QuickBound.of(cycled, rule) >= QuickBound.of(board, rule)) {
                board = cycled;
            }
        }
        return board;
    }

    private int anyTile() {
        return 1 + random.nextInt(size.cells() - 1);
    }
}
