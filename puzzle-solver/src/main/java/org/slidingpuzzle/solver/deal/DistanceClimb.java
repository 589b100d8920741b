package org.slidingpuzzle.solver.deal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.solver.bound.QuickBound;
import org.slidingpuzzle.solver.goal.GoalModel;

/**
 * Finds a board at an exact distance on a size whose tables would take too long to build. It climbs away from a win,
 * proving each step with no table. The time of such a proof grows with its <em>slack</em>, the moves by which the
 * distance exceeds the {@link QuickBound}, so the climb keeps to boards whose slack is small, and backs down a few steps
 * when it is stuck. Its choices rest only on distances and on that bound, so a seed always gives the same board.
 */
final class DistanceClimb {
    // The slack that the first step may have, and the last. Seeded deals depend on both.
    private static final int LEAST_SLACK = 2;
    private static final int MOST_SLACK = 10;

    private final GoalModel goal;
    private final QuickBound.Rule rule;
    private final ExactDistance distances;
    private final RandomGenerator random;

    DistanceClimb(GoalModel goal, ExactDistance distances, RandomGenerator random) {
        this.goal = goal;
        this.distances = distances;
        this.random = random;
        rule = goal.quickBound();
    }

    Board find(int target) {
        // By distance: a board on the way up.
        List<Board> path = new ArrayList<>();
        int record = 0;
        int timesStuck = 0;
        while (path.size() <= target) {
            distances.checkBudget();
            Optional<Board> higher = path.isEmpty() ? Optional.of(goal.drawWin(random)) : stepUp(path, target);
            if (higher.isPresent()) {
                path.add(higher.get());
                timesStuck = path.size() > record ? 0 : timesStuck;
                record = Math.max(record, path.size());
            } else {
                // The longer it has made no headway, the farther back it may go.
                int back = 1 + random.nextInt(++timesStuck);
                path.subList(Math.max(0, path.size() - back), path.size()).clear();
                record = path.isEmpty() ? 0 : record;
            }
        }
        return path.get(target);
    }

    private Optional<Board> stepUp(List<Board> path, int target) {
        int distance = path.size() - 1;
        Board board = path.get(distance);
        // Slack is given out along the way, so that some is left for the last steps.
        long slack = LEAST_SLACK + Math.round((double) (MOST_SLACK - LEAST_SLACK) * (distance + 1) / target);
        List<Direction> untried = new ArrayList<>(board.legalMoves());
        while (!untried.isEmpty()) {
            Board next = board.move(untried.remove(random.nextInt(untried.size())));
            boolean isWayBack = distance > 0 && next.equals(path.get(distance - 1));
            if (!isWayBack
                    && distance + 1 - QuickBound.of(next, rule) <= slack
                    && !distances.isWithin(next, distance)) {
                return Optional.of(next);
            }
        }
        return Optional.empty();
    }
}
