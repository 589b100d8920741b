package org.slidingpuzzle.solver.goal;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.PackedBoards;
import org.slidingpuzzle.core.Shuffler;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.Solvability;
import org.slidingpuzzle.solver.bound.QuickBound;

/** A goal with cells that do not matter or tiles that are alike. Each is a class of its own, with no catalogue. */
final class OpenGoal implements GoalModel {
    private final Goal goal;
    private final TileKinds kinds;
    private final OpenRule rule;
    private final OpenWins wins;
    private final int boundStep;

    OpenGoal(Size size, Goal goal) {
        this.goal = goal;
        kinds = new TileKinds(size, goal.tiles(size), goal.alike());
        rule = new OpenRule(kinds);
        wins = new OpenWins(kinds);
        boundStep = kinds.fixesLengthParity() ? 2 : 1;
    }

    @Override
    public Size size() {
        return kinds.size();
    }

    @Override
    public boolean isWin(Board board) {
        return kinds.isWin(board);
    }

    @Override
    public LongPredicate packedWinTest() {
        int cells = size().cells();
        return board -> {
            for (int cell = 0; cell < cells; cell++) {
                if (!kinds.mayEnd(PackedBoards.tileAt(board, cell), cell)) {
                    return false;
                }
            }
            return true;
        };
    }

    @Override
    public boolean hasOneWin() {
        return false;
    }

    @Override
    public Optional<TileKinds> kinds() {
        return Optional.of(kinds);
    }

    @Override
    public boolean isOpen() {
        return true;
    }

    @Override
    public int boundStep() {
        return boundStep;
    }

    @Override
    public QuickBound.Rule quickBound() {
        return rule;
    }

    @Override
    public Board winNear(Board board, RandomGenerator random) {
        return wins.near(board, random);
    }

    @Override
    public Board drawWin(RandomGenerator random) {
        return wins.draw(random);
    }

    @Override
    public boolean canSeedTables() {
        return false;
    }

    @Override
    public Iterable<Board> wins() {
        return wins;
    }

    @Override
    public double solvableShare() {
        Board win = wins.iterator().next();
        int gap = win.gapCell();
        Board otherHalf = win.swap(gap == 0 ? 1 : 0, gap <= 1 ? 2 : 1);
        return Solvability.of(otherHalf, goal).isSolvable() ? 1 : 0.5;
    }

    @Override
    public GoalClass goalClass() {
        return new GoalClass(goal.toString(), this);
    }

    @Override
    public List<View> views() {
        return List.of(new View(size(), new Symmetry(false, false, false), tile -> tile));
    }

    @Override
    public Optional<View> viewOnto(int tiles, GoalModel other, int otherTiles) {
        return equals(other) && tiles == otherTiles ? Optional.of(views().get(0)) : Optional.empty();
    }

    @Override
    public Board drawStart(RandomGenerator random) {
        return Shuffler.of(size(), goal, random).next();
    }

    @Override
    public int floor() {
        return 1;
    }

    @Override
    public OptionalInt mostMovesNeeded() {
        return OptionalInt.empty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof OpenGoal open && kinds.equals(open.kinds);
    }

    @Override
    public int hashCode() {
        return kinds.hashCode();
    }

    @Override
    public String toString() {
        return goal.toString();
    }
}
