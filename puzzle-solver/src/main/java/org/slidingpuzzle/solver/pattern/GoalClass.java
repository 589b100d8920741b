package org.slidingpuzzle.solver.pattern;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.NotationException;
import org.slidingpuzzle.core.PackedBoards;
import org.slidingpuzzle.core.Size;

/**
 * The goals that share one set of tables. Renaming tiles and turning the board reduce every fixed goal to a size no
 * wider than it is high, with the gap in the lowest cell that a symmetry can take it to, and the tiles in reading
 * order around it.
 *
 * @param size the size as the tables see it; narrow boards keep the rotations of vertical moves short
 * @param gapCell where the gap ends
 */
public record GoalClass(Size size, int gapCell) {
    public static GoalClass of(Size size, Goal goal) {
        Size upright = size.width() <= size.height() ? size : new Size(size.height(), size.width());
        int gap = goal.layout(size).gapCell();
        int lowest = size.cells();
        for (Symmetry symmetry : Symmetry.all()) {
            if (symmetry.apply(size).equals(upright)) {
                lowest = Math.min(lowest, symmetry.apply(size, gap));
            }
        }
        return new GoalClass(upright, lowest);
    }

    /** Returns a name such as {@code 4x4-gap0}. */
    public String name() {
        return size + "-gap" + gapCell;
    }

    /** Returns every class of a size, in either orientation. */
    public static List<GoalClass> all(Size size) {
        Board layout = Goal.gapFirst().layout(size);
        return IntStream.range(0, size.cells())
                .mapToObj(gap -> of(size, Goal.of(layout.swap(0, gap))))
                .distinct()
                .toList();
    }

    /** Reads a {@link #name()}. The result is empty for a text that names no class. */
    public static Optional<GoalClass> parse(String name) {
        try {
            Size size = Size.parse(name.substring(0, Math.max(0, name.indexOf('-'))));
            return hasTables(size)
                    ? all(size).stream().filter(one -> one.name().equals(name)).findFirst()
                    : Optional.empty();
        } catch (NotationException e) {
            return Optional.empty();
        }
    }

    /** Tells whether there are pattern tables for a size. */
    public static boolean hasTables(Size size) {
        return size.cells() <= PackedBoards.MAX_CELLS;
    }

    public Encoding encoding() {
        return Encoding.ONE_BIT;
    }

    /** Returns the winning layouts, as the tables see them. */
    Iterable<Board> wins() {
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

    /** Returns every way to see a goal of this class as the tables' own. Each preserves the distance to the goal. */
    List<View> views(Size boardSize, Goal goal) {
        int[] homes = goal.layout(boardSize).cells();
        List<View> views = new ArrayList<>();
        for (Symmetry symmetry : Symmetry.all()) {
            if (symmetry.apply(boardSize).equals(size) && symmetry.apply(boardSize, homes[0]) == gapCell) {
                views.add(new View(boardSize, symmetry, tile -> tileHomeAt(symmetry.apply(boardSize, homes[tile]))));
            }
        }
        return views;
    }
}
