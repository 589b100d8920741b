package org.slidingpuzzle.solver.pattern;

/**
 * What a search knows of one pattern in a {@linkplain WeightedShape weighted table}, as an int:
 *
 * <ul>
 *   <li>bits 0-6, the additive distance <i>h</i>;
 *   <li>bits 7-14, <i>W</i> - 2<i>h</i>, the <em>length</em> that a solution needs for <i>h</i> own moves to be enough;
 *   <li>bits 15-31, the codes of the placement's record, so that another pattern's move needs no table.
 * </ul>
 */
public final class Tally {
    private static final int LENGTH_SHIFT = 7;
    private static final int CODES_SHIFT = 15;
    private static final int ADDITIVE_MASK = (1 << LENGTH_SHIFT) - 1;
    private static final int LENGTH_MASK = (1 << (CODES_SHIFT - LENGTH_SHIFT)) - 1;
    private static final int VALUES_MASK = (1 << CODES_SHIFT) - 1;

    /** What an own move adds to a tally, by {@link #changeIndex}. */
    private static final short[] CHANGES = new short[1 << 9];

    static {
        for (int additive = 0; additive < 4; additive++) {
            for (int length = 0; length < 8; length++) {
                for (int codes = 0; codes < 16; codes++) {
                    fillChange(additive, length, codes & 3, codes >>> 2);
                }
            }
        }
    }

    private Tally() {}

    private static void fillChange(int additive, int length, int code, int partner) {
        int weighted = length + 2 * additive;
        int after = residues(code, partner, (weighted + 1) & 1, (additive + 1) & 1);
        int additiveChange = ((additive(after) - additive + 2) & 3) - 2;
        int weightedChange = ((weighted(after) - weighted + 4) & 7) - 4;
        CHANGES[changeIndex(of(additive, weighted), code, partner)] =
                (short) (additiveChange + ((weightedChange - 2 * additiveChange) << LENGTH_SHIFT));
    }

    private static int changeIndex(int tally, int code, int partner) {
        return (tally & (7 << LENGTH_SHIFT)) >>> 1 | (tally & 3) << 4 | (partner & 3) << 2 | (code & 3);
    }

    /** Returns the tally of two distances, with no codes. */
    static int of(int additive, int weighted) {
        return additive | (weighted - 2 * additive) << LENGTH_SHIFT;
    }

    /**
     * Reads an entry with no neighbour to go by. Returns a tally that is right modulo 4 in <i>h</i> and modulo 8 in
     * <i>W</i>.
     */
    static int residues(int code, int partner, int weightedParity, int additiveParity) {
        int additiveBit = (weightedParity == 0 ? code - partner : partner - code) >> 1 & 1;
        int trueCode = weightedParity == 0 ? code + 2 * additiveBit : code;
        return of(2 * additiveBit + additiveParity, 8 + ((2 * trueCode + weightedParity) & 7));
    }

    /** Keeps the bits that decoding needs, and puts both values where a move cannot take them out of range. */
    static int centred(int tally) {
        int lowBits = 3 | 7 << LENGTH_SHIFT;
        return (tally & (~VALUES_MASK | lowBits)) | 4 | 8 << LENGTH_SHIFT;
    }

    static int additive(int tally) {
        return tally & ADDITIVE_MASK;
    }

    static int weighted(int tally) {
        return (tally >>> LENGTH_SHIFT & LENGTH_MASK) + 2 * additive(tally);
    }

    /** Returns a tally with the codes of a record. */
    static int withRecord(int tally, int record) {
        return (tally & VALUES_MASK) | record << CODES_SHIFT;
    }

    /**
     * Returns a tally after a move of the pattern's own.
     *
     * @param record the bits of the new placement's record
     * @param codeAt where the code of the gap's new cell is in the record
     */
    public static int afterOwnMove(int tally, int record, int codeAt, int partnerAt) {
        return withRecord(tally + CHANGES[changeIndex(tally, record >>> codeAt, record >>> partnerAt)], record);
    }

    /** Returns a tally after another pattern's move, which changes <i>W</i> by 1: up if the code is that of 1 more. */
    public static int afterOtherMove(int tally, int codeAt) {
        int oneMore = (tally >>> LENGTH_SHIFT) + 2 * tally + 1;
        int downByTwo = (oneMore ^ (tally >>> (CODES_SHIFT - 1) >>> codeAt)) & 2;
        return tally + ((1 - downByTwo) << LENGTH_SHIFT);
    }

    /** Returns the fewest moves of the pattern's own in a solution of so many. They come in pairs beyond <i>h</i>. */
    public static int ownMoves(int tally, int movesLeft) {
        int shortfall = (tally >>> LENGTH_SHIFT & LENGTH_MASK) - movesLeft;
        return (tally & ADDITIVE_MASK) + (Math.max(0, shortfall + 3) >>> 2 << 1);
    }
}
