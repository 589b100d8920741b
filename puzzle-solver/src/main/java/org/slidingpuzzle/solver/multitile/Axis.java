package org.slidingpuzzle.solver.multitile;

/** The kind of line along which a move slides. */
enum Axis {
    ROW,
    COLUMN;

    Axis other() {
        return this == ROW ? COLUMN : ROW;
    }

    /** Returns the axis of the move so many before or after one along this axis. */
    Axis after(int moves) {
        return moves % 2 == 0 ? this : other();
    }
}
