package org.slidingpuzzle.solver.pattern;

import java.util.ArrayList;
import java.util.List;
import org.slidingpuzzle.core.Size;

/** One of the eight ways to turn or flip a board. The flips come first, then the transposition. */
public record Symmetry(boolean flipsRows, boolean flipsColumns, boolean transposes) {
    /** Returns all eight, the identity first. */
    public static List<Symmetry> all() {
        List<Symmetry> all = new ArrayList<>();
        for (int bits = 0; bits < 8; bits++) {
            all.add(new Symmetry((bits & 4) != 0, (bits & 2) != 0, (bits & 1) != 0));
        }
        return all;
    }

    public Size apply(Size size) {
        return transposes ? new Size(size.height(), size.width()) : size;
    }

    /** Returns where a cell of a board of the given size goes. */
    public int apply(Size size, int cell) {
        int row = flipsRows ? size.height() - 1 - size.row(cell) : size.row(cell);
        int column = flipsColumns ? size.width() - 1 - size.column(cell) : size.column(cell);
        return transposes ? column * size.height() + row : row * size.width() + column;
    }
}
