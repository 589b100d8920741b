package org.slidingpuzzle.solver.goal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.Solvability;
import org.slidingpuzzle.solver.bound.QuickBound;

/**
 * One goal on one size, as the solver sees it. Nothing outside this package asks which kind of goal it has, so a new
 * kind is a new class here and a line in {@link #of}. Models are immutable values.
 */
public interface GoalModel {
    /** Throws {@link IllegalArgumentException} if the goal is a board of another size. */
    static GoalModel of(Size size, Goal goal) {
        if (goal.isOpen()) {
            return new OpenGoal(size, goal);
        }
        return goal.isRising() ? new RisingGoal(size) : new FixedGoal(goal.layout(size));
    }

    static GoalModel fixed(Board layout) {
        return new FixedGoal(layout);
    }

    Size size();

    boolean isWin(Board board);

    /** Returns {@link #isWin} for {@linkplain Board#packed() packed} boards, which have up to 16 cells. */
    LongPredicate packedWinTest();

    /** Tells whether exactly one layout wins. Otherwise a search that needs a layout to aim at has a choice. */
    boolean hasOneWin();

    /** Returns which tiles are interchangeable and where each may end. It is empty if tiles have no cells of their own. */
    default Optional<TileKinds> kinds() {
        return Optional.empty();
    }

    /**
     * Tells whether the goal has cells that do not matter or tiles that are alike. There are too many such goals to
     * store tables for, so theirs are built from their {@link #kinds()} when they are needed.
     */
    default boolean isOpen() {
        return false;
    }

    /** Returns the {@link #kinds()} if the goal {@linkplain #isOpen() leaves something open}, and otherwise null. */
    default @Nullable TileKinds openKinds() {
        return isOpen() ? kinds().orElseThrow() : null;
    }

    /** Returns a fixed goal for each win that a board can reach. Ask only where the {@link #wins()} are few. */
    default List<GoalModel> eachWin(Board board) {
        List<GoalModel> reachable = new ArrayList<>();
        for (Board win : wins()) {
            if (Solvability.of(board, Goal.of(win)).isSolvable()) {
                reachable.add(fixed(win));
            }
        }
        return reachable;
    }

    /** Returns by how much the bound of IDA* rises: 2 if all of a board's solutions have the same parity, else 1. */
    int boundStep();

    /** Returns how to bound the moves without a table. */
    QuickBound.Rule quickBound();

    /** Returns a win that a solvable board can reach and is not far from. Other random numbers may give another, with the same cell for the gap. */
    Board winNear(Board board, RandomGenerator random);

    /** Draws a win, each as likely as any other. */
    Board drawWin(RandomGenerator random);

    /** Tells whether the {@link #wins()} are few enough to list, and the goal is one that a catalogue of tables serves. */
    boolean canSeedTables();

    /** Returns the layouts from which the breadth-first search for a table starts. */
    Iterable<Board> wins();

    /** Returns the share of all arrangements that can win. */
    double solvableShare();

    /** Returns the class of goals whose tables serve this one. */
    GoalClass goalClass();

    /** Returns every way to see this goal as its class's own. Each preserves the distance to the goal. */
    List<View> views();

    /**
     * Returns a view through which a pattern of this goal has the additive distances of another goal's pattern, if there
     * is one. Only its names for the pattern's own tiles mean anything. Patterns are sets of tiles, a bit each.
     */
    Optional<View> viewOnto(int tiles, GoalModel other, int otherTiles);

    /** Draws a solvable board to start a game from. A dealer draws again if it is nearer than the {@link #floor()}. */
    Board drawStart(RandomGenerator random);

    /** Returns the fewest moves that a fair start needs. */
    int floor();

    /** Returns a number of moves that is known to be enough for every board, where there is such a result. */
    OptionalInt mostMovesNeeded();
}
