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
import org.slidingpuzzle.core.PackedBoards;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.bound.QuickBound;
import org.slidingpuzzle.solver.rising.NearbyWin;
import org.slidingpuzzle.solver.rising.RisingRule;
import org.slidingpuzzle.solver.rising.Scramble;
import org.slidingpuzzle.solver.rising.WinCursor;
import org.slidingpuzzle.solver.rising.WinDraw;

/** The goal that every row and column counts up. Each size of it is a class of its own. */
final class RisingGoal implements GoalModel {
    /** Up to here the wins are listed in a moment. The next sizes have millions. */
    private static final int MOST_CELLS_LISTED = 16;

    private static final int HIGHEST_FLOOR = 20;

    private final Size size;

    /** Found on first use. Threads that race find equal ones. */
    private volatile @Nullable List<View> views;

    RisingGoal(Size size) {
        this.size = size;
    }

    @Override
    public Size size() {
        return size;
    }

    @Override
    public boolean isWin(Board board) {
        return Goal.rising().isMetBy(board);
    }

    @Override
    public LongPredicate packedWinTest() {
        return PackedBoards.of(size).goalTest(Goal.rising());
    }

    @Override
    public boolean hasOneWin() {
        return false;
    }

    @Override
    public int boundStep() {
        return 1;
    }

    @Override
    public QuickBound.Rule quickBound() {
        return new RisingRule(size);
    }

    @Override
    public Board winNear(Board board, RandomGenerator random) {
        return NearbyWin.of(board, random);
    }

    @Override
    public Board drawWin(RandomGenerator random) {
        return WinDraw.draw(size, random);
    }

    @Override
    public boolean canSeedTables() {
        return size.cells() <= MOST_CELLS_LISTED;
    }

    @Override
    public Iterable<Board> wins() {
        return () -> WinCursor.boards(size).iterator();
    }

    @Override
    public double solvableShare() {
        return 1;
    }

    @Override
    public GoalClass goalClass() {
        return new GoalClass("rising", new RisingGoal(GoalClass.upright(size)));
    }

    @Override
    public List<View> views() {
        List<View> known = views;
        if (known == null) {
            int cells = size.cells();
            known = new ArrayList<>();
            for (Symmetry symmetry : Symmetry.turning(size, GoalClass.upright(size))) {
                if (symmetry.flipsRows() == symmetry.flipsColumns()) {
                    // A half turn makes every line count down, and numbering the tiles backwards puts that right.
                    known.add(new View(size, symmetry, tile -> symmetry.flipsRows() ? (cells - tile) % cells : tile));
                }
            }
            views = known;
        }
        return known;
    }

    @Override
    public Optional<View> viewOnto(int tiles, GoalModel other, int otherTiles) {
        return views().stream()
                .filter(view -> equals(other) && view.tileSet(tiles) == otherTiles)
                .findFirst();
    }

    @Override
    public Board drawStart(RandomGenerator random) {
        return Scramble.of(drawWin(random), random);
    }

    @Override
    public int floor() {
        return size.cells() < PackedBoards.MAX_CELLS ? size.cells() - 1 : HIGHEST_FLOOR;
    }

    /** Each parity half has a win with the gap in a corner, so the limit of such a goal holds here too. */
    @Override
    public OptionalInt mostMovesNeeded() {
        return FixedGoal.withGapAt(size, 0).mostMovesNeeded();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RisingGoal goal && size.equals(goal.size);
    }

    @Override
    public int hashCode() {
        return size.hashCode();
    }

    @Override
    public String toString() {
        return "rising";
    }
}
