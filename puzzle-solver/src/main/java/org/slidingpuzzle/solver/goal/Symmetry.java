package org.slidingpuzzle.solver.goal;

import java.util.ArrayList;
import java.util.List;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Size;

/** One of the eight ways to turn or flip a board. The flips come first, then the transposition. */
public record Symmetry(boolean flipsRows, boolean flipsColumns, boolean transposes) {
    /** Returns those that turn one size into another, or into itself. The identity comes first. */
    public static List<Symmetry> turning(Size from, Size to) {
        List<Symmetry> fitting = new ArrayList<>();
        for (int bits = 0; bits < 8; bits++) {
            Symmetry symmetry = new Symmetry((bits & 4) != 0, (bits & 2) != 0, (bits & 1) != 0);
            if (symmetry.apply(from).equals(to)) {
                fitting.add(symmetry);
            }
        }
        return fitting;
    }

    public Size apply(Size size) {
        return transposes ? new Size(size.height(), size.width()) : size;
    }

    Direction apply(Direction direction) {
        return transpose(flip(direction));
    }

    Direction undo(Direction direction) {
        return flip(transpose(direction));
    }

    private Direction flip(Direction direction) {
        return (direction.rowStep() == 0 ? flipsColumns : flipsRows) ? direction.opposite() : direction;
    }

    private Direction transpose(Direction direction) {
        if (!transposes) {
            return direction;
        }
        return switch (direction) {
            case UP -> Direction.LEFT;
            case DOWN -> Direction.RIGHT;
            case LEFT -> Direction.UP;
            case RIGHT -> Direction.DOWN;
        };
    }

    /** Returns where a cell of a board of the given size goes. */
    public int apply(Size size, int cell) {
        int row = flipsRows ? size.height() - 1 - size.row(cell) : size.row(cell);
        int column = flipsColumns ? size.width() - 1 - size.column(cell) : size.column(cell);
        return transposes ? column * size.height() + row : row * size.width() + column;
    }
}
