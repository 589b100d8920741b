package org.slidingpuzzle.solver.multitile;

import static org.slidingpuzzle.solver.multitile.ColourOrders.DIGIT_BITS;

/**
 * Finds a node's bit in a table of a {@link ColourShape}. The words of all the lines alternate, so two neighbours with
 * the same reading order share a cache line. Immutable.
 *
 * <p>The tiles are sorted into their groups a pair at a time, in the top of a long. Each pair puts its outer digits above
 * those so far and its inner digits below them. So the outer code has its first tile lowest, and the inner its last.
 */
final class ColourIndex {
    private static final int PAIRS = Long.BYTES;
    private static final int PAIR_VALUES = 1 << Byte.SIZE;

    /** A pair's entry has its digits at the top, the places of its outer tiles from this bit, and their digits' width. */
    private static final int PLACES_SHIFT = 8;

    private static final int WORD_SHIFT = 6;

    private final ColourOrders outer;
    private final ColourOrders inner;
    private final long[] pairs = new long[PAIRS * PAIR_VALUES];
    private final char[] blockOfPlaces;
    private final int[] placesOfBlock;
    private final int rows;
    private final int bitsPerRow;
    private final int lines;

    ColourIndex(ColourShape shape) {
        outer = new ColourOrders(shape.outerCounts());
        inner = new ColourOrders(shape.innerCounts());
        rows = shape.rows();
        bitsPerRow = inner.count();
        lines = shape.lines();
        int tiles = outer.tiles() + inner.tiles();
        blockOfPlaces = new char[1 << tiles];
        placesOfBlock = new int[shape.blocks()];
        int block = 0;
        for (int places = 0; places < blockOfPlaces.length; places++) {
            if (Integer.bitCount(places) == outer.tiles()) {
                blockOfPlaces[places] = (char) block;
                placesOfBlock[block++] = places;
            }
        }
        for (int entry = 0; entry < pairs.length; entry++) {
            pairs[entry] = describePair(shape, tiles, 2 * (entry / PAIR_VALUES), entry % PAIR_VALUES);
        }
    }

    private static long describePair(ColourShape shape, int tiles, int firstPlace, int pair) {
        long digits = 0;
        long placesAndWidth = 0;
        for (int place = firstPlace; place < Math.min(firstPlace + 2, tiles); place++) {
            int tile = SlideGraph.tileAt(pair, place - firstPlace);
            if (tile == 0 || tile > tiles) {
                return 0;
            }
            int colour = shape.colouring().of(tile);
            long digit = shape.digitOf(colour);
            if (shape.isOuter(colour)) {
                digits = digits >>> DIGIT_BITS | digit << (Long.SIZE - DIGIT_BITS);
                placesAndWidth += (1L << (PLACES_SHIFT + place)) + DIGIT_BITS;
            } else {
                digits |= digit << (Long.SIZE - DIGIT_BITS * (place + 1));
            }
        }
        return digits | placesAndWidth;
    }

    ColourOrders outer() {
        return outer;
    }

    ColourOrders inner() {
        return inner;
    }

    /** Returns the places of the outer group's tiles, a bit each. */
    int placesOf(int block) {
        return placesOfBlock[block];
    }

    int blockOf(int places) {
        return blockOfPlaces[places];
    }

    long bitOf(long node) {
        int rank = rankOf(node);
        long word = ((long) rank >>> WORD_SHIFT) * lines + SlideGraph.lineOf(node);
        return word << WORD_SHIFT | (rank & (Long.SIZE - 1));
    }

    /** Numbers a node among those of its line: by block, then row, then bit. */
    int rankOf(long node) {
        long digits = 0;
        long places = 0;
        for (int pair = 0; pair < PAIRS; pair++) {
            long entry = pairs[pair * PAIR_VALUES + ((int) (node >>> (Byte.SIZE * pair)) & (PAIR_VALUES - 1))];
            // A shift reads only the low six bits of the entry. Its other low bits never rise to the digits.
            digits = digits >>> entry | entry;
            places |= entry;
        }
        // Each table's length is a power of two, so these masks both cut out a field and spare the range check.
        char[] outerRanks = outer.ranks();
        char[] innerRanks = inner.ranks();
        int outerShift = Long.SIZE - DIGIT_BITS * outer.tiles();
        int innerShift = outerShift - DIGIT_BITS * inner.tiles();
        int block = blockOfPlaces[(int) (places >>> PLACES_SHIFT) & (blockOfPlaces.length - 1)];
        int row = outerRanks[(int) (digits >>> outerShift) & (outerRanks.length - 1)];
        int order = innerRanks[(int) (digits >>> innerShift) & (innerRanks.length - 1)];
        return (block * rows + row) * bitsPerRow + order;
    }
}
