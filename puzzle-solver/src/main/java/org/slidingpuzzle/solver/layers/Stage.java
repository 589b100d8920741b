package org.slidingpuzzle.solver.layers;

/** One step of the layer method, before it is put into words. Its row and column are those of the {@link Frame}. */
public record Stage(Kind kind, int row, int column, int gapBefore, int firstMove, int endMove) {
    /** What a step does at its row and column. */
    public enum Kind {
        FETCH,
        STACK_ROW_PAIR,
        TURN_IN_ROW_PAIR,
        STACK_COLUMN_PAIR,
        TURN_IN_COLUMN_PAIR,
        ROTATE
    }
}
