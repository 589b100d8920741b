package org.slidingpuzzle.core;

/** The direction in which a tile slides. The gap goes the opposite way. */
public enum Direction {
    /** The tile below the gap slides up. */
    UP('U', -1, 0),
    /** The tile above the gap slides down. */
    DOWN('D', 1, 0),
    /** The tile to the right of the gap slides left. */
    LEFT('L', 0, -1),
    /** The tile to the left of the gap slides right. */
    RIGHT('R', 0, 1);

    private static final Direction[] BY_CODE = values();

    private final char letter;
    private final int rowStep;
    private final int columnStep;

    Direction(char letter, int rowStep, int columnStep) {
        this.letter = letter;
        this.rowStep = rowStep;
        this.columnStep = columnStep;
    }

    /** Returns {@code U}, {@code D}, {@code L} or {@code R}. */
    char letter() {
        return letter;
    }

    /** {@return what a step in this direction adds to the row: -1, 0 or 1} */
    public int rowStep() {
        return rowStep;
    }

    /** {@return what a step in this direction adds to the column: -1, 0 or 1} */
    public int columnStep() {
        return columnStep;
    }

    /** {@return the direction that undoes this one} */
    public Direction opposite() {
        return BY_CODE[code() ^ 1];
    }

    /** {@return this direction's bit in a set of directions such as {@link PackedBoards#legalMoves}} */
    public int bit() {
        return 1 << code();
    }

    /** Two bits, of which the lower tells a direction from its opposite. */
    @SuppressWarnings("EnumOrdinal") // The constants are declared in the order of their codes.
    byte code() {
        return (byte) ordinal();
    }

    static Direction ofCode(int code) {
        return BY_CODE[code];
    }
}
