package org.slidingpuzzle.solver.pattern;

import org.slidingpuzzle.solver.goal.GoalModel;

/**
 * How a table stores its values. A move changes a value by at most 1, so a search that knows the <em>residue</em> of
 * the value before a move needs very little to tell what the move did.
 */
public enum Encoding {
    /** For one goal. Every move changes the value by exactly 1, so bit 1 of the value tells up from down. */
    ONE_BIT(4, 0),
    /** For many goals, where a move may also leave the value unchanged: two bits hold 1 plus the value modulo 3. */
    MODULO_THREE(3, 1);

    private static final int STEP_BITS = 4;

    private final int modulus;
    private final int bitsLog;

    Encoding(int modulus, int bitsLog) {
        this.modulus = modulus;
        this.bitsLog = bitsLog;
    }

    /** Returns the base-2 logarithm of the bits in an entry. */
    int bitsLog() {
        return bitsLog;
    }

    /** Returns the bits that are an entry's code, of those that are read from its position. */
    public int codeMask() {
        return (1 << (1 << bitsLog)) - 1;
    }

    /** With one win all solutions have the same parity, and so have all paths to a pattern's own goal. */
    static Encoding of(GoalModel goal) {
        return goal.hasOneWin() ? ONE_BIT : MODULO_THREE;
    }

    int residue(int value) {
        return Math.floorMod(value, modulus);
    }

    /** Returns the residue of an entry. One bit needs the value's parity too, which the colour of its cells gives. */
    int residue(int code, int parity) {
        return this == ONE_BIT ? code << 1 | parity : code - 1;
    }

    int code(int value) {
        return this == ONE_BIT ? residue(value) >>> 1 : residue(value) + 1;
    }

    /** Returns what {@link #step} reads: the outcome for each residue before a move and each code after it. */
    public long steps() {
        long steps = 0;
        for (int residue = 0; residue < modulus; residue++) {
            for (int change = -1; change <= 1; change += this == ONE_BIT ? 2 : 1) {
                long step = (change + 1L) << 2 | residue(residue + change);
                steps |= step << stepShift(residue, code(residue + change));
            }
        }
        return steps;
    }

    private static int stepShift(int residue, int code) {
        return (residue << 2 | code) * STEP_BITS;
    }

    /** Returns the outcome of a move, to be read with {@link #cost} and {@link #residueAfter}. */
    public static int step(long steps, int residueBefore, int codeAfter) {
        return (int) (steps >>> stepShift(residueBefore, codeAfter)) & ((1 << STEP_BITS) - 1);
    }

    /** Returns what a move adds to the moves made plus the estimate: 0, 1 or 2. */
    public static int cost(int step) {
        return step >>> 2;
    }

    public static int residueAfter(int step) {
        return step & 3;
    }
}
