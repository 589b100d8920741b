package org.slidingpuzzle.solver;

import java.time.Duration;
import java.util.List;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.SeededRandom;
import org.slidingpuzzle.solver.bound.QuickBound;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.goal.TileKinds;
import org.slidingpuzzle.solver.layers.Frame;
import org.slidingpuzzle.solver.layers.Layers;
import org.slidingpuzzle.solver.phase.Incumbent;

/**
 * A board solved the way a person learns to: fill each row from the left, its last two tiles as a pair, until two rows
 * are open; close those a column at a time; rotate the last 2x2 block. Finished rows stay put.
 *
 * <p>A goal whose gap ends in another corner is mirrored. One whose gap ends elsewhere gets a last step that walks the
 * gap there. For Rising the method aims at a nearby win. For an {@linkplain Goal#isOpen() open} goal it fetches the
 * nearest tile that will do, and stops at the first win. It needs no table and works at any size, in time and memory
 * in proportion to its moves, but it takes two to four times the fewest: prefer {@link Solver} except to teach.
 */
public final class LayerMethod {
    private final Board target;
    private final List<LayerStep> steps;
    private final Solution solution;

    private LayerMethod(Board target, List<LayerStep> steps, Solution solution) {
        this.target = target;
        this.steps = steps;
        this.solution = solution;
    }

    /**
     * Solves a board by layers. The same board always gets the same steps.
     *
     * @param board the board to start from
     * @param goal what counts as a win
     * @return the steps and their moves
     * @throws UnsolvableException if the board cannot reach the goal
     * @throws IllegalArgumentException if the goal is a board of another size
     */
    public static LayerMethod solve(Board board, Goal goal) {
        long start = System.nanoTime();
        UnsolvableException.check(board, goal);
        if (goal.isMetBy(board)) {
            return new LayerMethod(board, List.of(), new Solution(Moves.none(), 0, 0, Duration.ZERO, null));
        }
        GoalModel model = GoalModel.of(board.size(), goal);
        TileKinds kinds = model.openKinds();
        Frame frame = new Frame(model.winNear(board, new SeededRandom(0)));
        Layers layers = new Layers(board, frame, kinds);
        layers.finishByRows();
        Moves moves = layers.moves().then(frame.lastWalk());
        List<LayerStep> steps;
        if (kinds == null) {
            steps = new LayerWords(frame).describe(layers.stages(), moves);
        } else {
            moves = kinds.untilWin(board, moves);
            Frame built = new Frame(layers.layout().apply(frame.lastWalk()));
            steps = new OpenLayerSteps(board, built, kinds, moves).describe(layers.stages(), layers.moves());
        }
        Incumbent.replay(board, model, moves);
        int bound = QuickBound.of(board, model.quickBound());
        return new LayerMethod(
                board.apply(moves),
                steps,
                new Solution(moves, bound, 0, Duration.ofNanos(System.nanoTime() - start), null));
    }

    /** {@return the board that the steps end at: the goal's layout, or one win of a goal that has many} */
    public Board target() {
        return target;
    }

    /** {@return the steps in order} A board that has already won has none. */
    public List<LayerStep> steps() {
        return steps;
    }

    /** {@return the moves of all the steps end to end, with a quick lower bound} No nodes are searched. */
    public Solution solution() {
        return solution;
    }
}
