package org.slidingpuzzle.solver.multitile;

import java.util.Arrays;

/**
 * Numbers the orders in which the tiles of up to four colours can stand. An order's <em>code</em> has two bits for each
 * tile, and its rank counts the valid codes below it. Immutable.
 */
final class ColourOrders {
    static final int DIGIT_BITS = 2;

    private static final int DIGITS = 1 << DIGIT_BITS;

    /** The table from codes to ranks has 4 to this power entries. Every colouring can be split within it. */
    private static final int MOST_TILES = 11;

    private final int tiles;
    private final int[] codes;
    private final char[] ranks;
    private int listed;

    /** Takes the number of tiles of each colour. */
    ColourOrders(int[] counts) {
        tiles = Arrays.stream(counts).sum();
        codes = new int[(int) Colouring.orders(counts)];
        ranks = new char[codes(counts)];
        list(counts.clone(), tiles, 0);
    }

    static boolean fit(int[] counts) {
        return counts.length <= 1
                || (counts.length <= DIGITS
                        && Arrays.stream(counts).sum() <= MOST_TILES
                        && Colouring.orders(counts) <= Character.MAX_VALUE);
    }

    /** Returns a number that is above every code. Tiles of one colour have only the code 0. */
    static int codes(int[] counts) {
        return counts.length <= 1 ? 1 : 1 << (DIGIT_BITS * Arrays.stream(counts).sum());
    }

    private void list(int[] unplaced, int left, int code) {
        if (left == 0) {
            ranks[code] = (char) listed;
            codes[listed++] = code;
        }
        for (int digit = 0; digit < unplaced.length; digit++) {
            if (unplaced[digit] > 0) {
                unplaced[digit]--;
                list(unplaced, left - 1, code << DIGIT_BITS | digit);
                unplaced[digit]++;
            }
        }
    }

    int tiles() {
        return tiles;
    }

    int count() {
        return codes.length;
    }

    /** Returns the rank of each code. The caller must not change it. */
    char[] ranks() {
        return ranks;
    }

    /** Returns what becomes of each rank when the digits are rearranged: digit i is taken from {@code sources[i]}. */
    char[] rearranged(int[] sources) {
        char[] after = new char[codes.length];
        for (int rank = 0; rank < codes.length; rank++) {
            int code = 0;
            for (int digit = 0; digit < sources.length; digit++) {
                code |= (codes[rank] >>> (DIGIT_BITS * sources[digit]) & (DIGITS - 1)) << (DIGIT_BITS * digit);
            }
            after[rank] = ranks[code];
        }
        return after;
    }
}
