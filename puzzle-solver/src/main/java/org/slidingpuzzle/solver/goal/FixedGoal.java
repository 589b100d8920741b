package org.slidingpuzzle.solver.goal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Shuffler;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.bound.ManhattanRule;
import org.slidingpuzzle.solver.bound.QuickBound;

/**
 * A goal with one winning layout. Renaming tiles and turning the board reduce it to its class: a size no wider than it
 * is high, with the gap in the lowest cell that a symmetry can take it to, and the tiles in reading order around it.
 */
final class FixedGoal implements GoalModel {
    /** No 4x4 board is farther from a goal with the gap in a corner (Bruengger et al., 1999). */
    private static final int FARTHEST_4X4 = 80;

    private final Board layout;

    // Found on first use. Threads that race find equal ones.
    private volatile @Nullable GoalClass goalClass;
    private volatile @Nullable List<View> views;

    FixedGoal(Board layout) {
        this.layout = layout;
    }

    /** Returns the goal with the gap in a cell and the tiles in reading order around it. */
    static FixedGoal withGapAt(Size size, int gap) {
        int[] tiles = new int[size.cells()];
        Arrays.setAll(tiles, cell -> cell < gap ? cell + 1 : cell);
        tiles[gap] = 0;
        return new FixedGoal(Board.of(size, tiles));
    }

    @Override
    public Size size() {
        return layout.size();
    }

    @Override
    public boolean isWin(Board board) {
        return board.equals(layout);
    }

    @Override
    public LongPredicate packedWinTest() {
        long win = layout.packed();
        return board -> board == win;
    }

    @Override
    public boolean hasOneWin() {
        return true;
    }

    @Override
    public Optional<TileKinds> kinds() {
        return Optional.of(new TileKinds(size(), layout.tiles(), List.of()));
    }

    @Override
    public int boundStep() {
        return 2;
    }

    @Override
    public QuickBound.Rule quickBound() {
        return new ManhattanRule(layout);
    }

    @Override
    public Board winNear(Board board, RandomGenerator random) {
        return layout;
    }

    @Override
    public Board drawWin(RandomGenerator random) {
        return layout;
    }

    @Override
    public boolean canSeedTables() {
        return true;
    }

    @Override
    public Iterable<Board> wins() {
        return List.of(layout);
    }

    @Override
    public double solvableShare() {
        return 0.5;
    }

    @Override
    public GoalClass goalClass() {
        GoalClass known = goalClass;
        if (known == null) {
            Size upright = GoalClass.upright(size());
            int lowest = size().cells();
            for (Symmetry symmetry : Symmetry.turning(size(), upright)) {
                lowest = Math.min(lowest, symmetry.apply(size(), layout.gapCell()));
            }
            known = new GoalClass("gap" + lowest, withGapAt(upright, lowest));
            goalClass = known;
        }
        return known;
    }

    @Override
    public List<View> views() {
        List<View> known = views;
        if (known == null) {
            Board standard = goalClass().standard().wins().iterator().next();
            int[] homes = layout.cells();
            known = new ArrayList<>();
            for (Symmetry symmetry : Symmetry.turning(size(), standard.size())) {
                if (symmetry.apply(size(), layout.gapCell()) == standard.gapCell()) {
                    known.add(new View(size(), symmetry, tile -> standard.tileAt(symmetry.apply(size(), homes[tile]))));
                }
            }
            views = known;
        }
        return known;
    }

    /** Other tiles move for free, so the two gaps need only be able to reach each other around the pattern. */
    @Override
    public Optional<View> viewOnto(int tiles, GoalModel other, int otherTiles) {
        if (!(other instanceof FixedGoal theirs)) {
            return Optional.empty();
        }
        int[] homes = layout.cells();
        for (Symmetry symmetry : Symmetry.turning(size(), theirs.size())) {
            IntUnaryOperator rename = tile -> theirs.layout.tileAt(symmetry.apply(size(), homes[tile]));
            boolean matches = Integer.bitCount(tiles) == Integer.bitCount(otherTiles);
            for (int rest = tiles; matches && rest != 0; rest &= rest - 1) {
                matches = (otherTiles >>> rename.applyAsInt(Integer.numberOfTrailingZeros(rest)) & 1) != 0;
            }
            if (matches && theirs.gapReaches(symmetry.apply(size(), layout.gapCell()), otherTiles)) {
                return Optional.of(new View(size(), symmetry, rename));
            }
        }
        return Optional.empty();
    }

    /** Tells whether the gap can go from its home to a cell without moving some tiles. */
    private boolean gapReaches(int target, int fixedTiles) {
        int reached = 1 << layout.gapCell();
        for (int unexplored = reached; unexplored != 0; ) {
            int cell = Integer.numberOfTrailingZeros(unexplored);
            unexplored &= unexplored - 1;
            for (Direction direction : Direction.values()) {
                int next = size().neighbour(cell, direction);
                if (next >= 0 && (reached >>> next & 1) == 0 && (fixedTiles >>> layout.tileAt(next) & 1) == 0) {
                    reached |= 1 << next;
                    unexplored |= 1 << next;
                }
            }
        }
        return (reached >>> target & 1) != 0;
    }

    @Override
    public Board drawStart(RandomGenerator random) {
        return Shuffler.of(size(), Goal.of(layout), random).next();
    }

    @Override
    public int floor() {
        return 1;
    }

    @Override
    public OptionalInt mostMovesNeeded() {
        boolean endsInCorner = layout.legalMoves().size() == 2;
        return size().equals(new Size(4, 4)) && endsInCorner ? OptionalInt.of(FARTHEST_4X4) : OptionalInt.empty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FixedGoal goal && layout.equals(goal.layout);
    }

    @Override
    public int hashCode() {
        return layout.hashCode();
    }

    @Override
    public String toString() {
        return layout.toString();
    }
}
