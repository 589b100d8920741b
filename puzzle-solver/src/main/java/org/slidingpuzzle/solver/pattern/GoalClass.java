package org.slidingpuzzle.solver.pattern;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.NotationException;
import org.slidingpuzzle.core.PackedBoards;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.rising.WinCursor;

/**
 * The goals that share one set of tables. Renaming tiles and turning the board reduce every fixed goal to a size no
 * wider than it is high, with the gap in the lowest cell that a symmetry can take it to, and the tiles in reading
 * order around it.
 *
 * @param size the size as the tables see it; narrow boards keep the rotations of vertical moves short
 * @param gapCell where the gap ends, or -1 for Rising, which is a class of its own
 */
public record GoalClass(Size size, int gapCell) {
    private static final int ANYWHERE = -1;

    public static GoalClass of(Size size, Goal goal) {
        Size upright = size.width() <= size.height() ? size : new Size(size.height(), size.width());
        if (goal.isRising()) {
            return new GoalClass(upright, ANYWHERE);
        }
        int gap = goal.layout(size).gapCell();
        int lowest = size.cells();
        for (Symmetry symmetry : Symmetry.all()) {
            if (symmetry.apply(size).equals(upright)) {
                lowest = Math.min(lowest, symmetry.apply(size, gap));
            }
        }
        return new GoalClass(upright, lowest);
    }

    /** Returns a name such as {@code 4x4-gap0} or {@code 4x4-rising}. */
    public String name() {
        return size + (isRising() ? "-rising" : "-gap" + gapCell);
    }

    public boolean isRising() {
        return gapCell == ANYWHERE;
    }

    /** Returns every class of a size that has tables, in either orientation. */
    public static List<GoalClass> all(Size size) {
        Board layout = Goal.gapFirst().layout(size);
        Stream<Goal> fixed = IntStream.range(0, size.cells()).mapToObj(gap -> Goal.of(layout.swap(0, gap)));
        return Stream.concat(fixed, Stream.of(Goal.rising()))
                .filter(goal -> hasTables(size, goal))
                .map(goal -> of(size, goal))
                .distinct()
                .toList();
    }

    /** Reads a {@link #name()}. The result is empty for a text that names no class. */
    public static Optional<GoalClass> parse(String name) {
        try {
            Size size = Size.parse(name.substring(0, Math.max(0, name.indexOf('-'))));
            return hasTables(size, Goal.classic())
                    ? all(size).stream().filter(one -> one.name().equals(name)).findFirst()
                    : Optional.empty();
        } catch (NotationException e) {
            return Optional.empty();
        }
    }

    /** Tells whether there are pattern tables for a size and goal. */
    public static boolean hasTables(Size size, Goal goal) {
        return size.cells() <= (goal.isRising() ? PackedBoards.MAX_CELLS : Blocks.MOST_CELLS);
    }

    public Encoding encoding() {
        return isRising() ? Encoding.MODULO_THREE : Encoding.ONE_BIT;
    }

    /** Returns the winning layouts, as the tables see them. */
    public Iterable<Board> wins() {
        if (isRising()) {
            return () -> WinCursor.boards(size).iterator();
        }
        int[] tiles = new int[size.cells()];
        Arrays.setAll(tiles, this::tileHomeAt);
        return List.of(Board.of(size, tiles));
    }

    private int tileHomeAt(int cell) {
        if (cell == gapCell) {
            return 0;
        }
        return cell < gapCell ? cell + 1 : cell;
    }

    /** Returns one way to see a goal of this class as the tables' own. */
    public View firstView(Size boardSize, Goal goal) {
        return views(boardSize, goal).get(0);
    }

    /** Returns every way to see a goal of this class as the tables' own. Each preserves the distance to the goal. */
    List<View> views(Size boardSize, Goal goal) {
        int[] homes = isRising() ? new int[0] : goal.layout(boardSize).cells();
        List<View> views = new ArrayList<>();
        for (Symmetry symmetry : Symmetry.all()) {
            if (!symmetry.apply(boardSize).equals(size)) {
                continue;
            }
            if (!isRising() && symmetry.apply(boardSize, homes[0]) == gapCell) {
                views.add(new View(boardSize, symmetry, tile -> tileHomeAt(symmetry.apply(boardSize, homes[tile]))));
            } else if (isRising() && symmetry.flipsRows() == symmetry.flipsColumns()) {
                // A half turn makes every line count down, and numbering the tiles backwards puts that right.
                int cells = size.cells();
                views.add(new View(boardSize, symmetry, tile -> symmetry.flipsRows() ? (cells - tile) % cells : tile));
            }
        }
        return views;
    }
}
