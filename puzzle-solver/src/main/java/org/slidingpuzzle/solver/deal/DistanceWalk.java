package org.slidingpuzzle.solver.deal;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.solver.goal.GoalModel;

/**
 * Finds a board at an exact distance from a goal with many wins, where many single moves change no distance. It takes random
 * walks from a win, and goes on from the end of each that lost no ground. A move changes the distance by at most 1, so a
 * walk that ends too far away has passed the target, and bisection finds where.
 */
final class DistanceWalk {
    /** A walk is up to this many times as long as the target. Seeded deals depend on it. */
    private static final int LONGEST_WALK = 4;

    private final GoalModel goal;
    private final ExactDistance distances;
    private final RandomGenerator random;

    DistanceWalk(GoalModel goal, ExactDistance distances, RandomGenerator random) {
        this.goal = goal;
        this.distances = distances;
        this.random = random;
    }

    Board find(int target) {
        Board board = goal.drawWin(random);
        int distance = 0;
        while (distance < target) {
            distances.checkBudget();
            // Long walks get away quickly, and short ones keep what was gained, so each scale is as likely.
            int longest =
                    LONGEST_WALK * Math.min(target, LONGEST_WALK * goal.size().cells());
            int scale = random.nextInt(Integer.SIZE - Integer.numberOfLeadingZeros(longest));
            List<Board> walk = walk(board, longest >> scale);
            int reached = distances.upTo(walk.get(walk.size() - 1), target - 1);
            if (reached >= target) {
                return crossing(walk, target);
            } else if (reached >= distance - random.nextInt(2)) {
                board = walk.get(walk.size() - 1);
                distance = reached;
            }
        }
        return board;
    }

    /** Returns the boards of a walk that never undoes its last move, the start included. */
    private List<Board> walk(Board start, int steps) {
        List<Board> walk = new ArrayList<>(List.of(start));
        List<Direction> ways = new ArrayList<>(start.legalMoves());
        for (int step = 0; step < steps; step++) {
            Direction direction = ways.get(random.nextInt(ways.size()));
            walk.add(walk.get(step).move(direction));
            ways = new ArrayList<>(walk.get(step + 1).legalMoves());
            ways.remove(direction.opposite());
        }
        return walk;
    }

    /** Takes a walk that starts nearer than the target and ends at least as far. */
    private Board crossing(List<Board> walk, int target) {
        int nearer = 0;
        int farEnough = walk.size() - 1;
        while (farEnough - nearer > 1) {
            int middle = (nearer + farEnough) / 2;
            if (distances.isWithin(walk.get(middle), target - 1)) {
                nearer = middle;
            } else {
                farEnough = middle;
            }
        }
        return walk.get(farEnough);
    }
}
