package org.slidingpuzzle.solver.multitile;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * How the table of a colouring is laid out. The colours are split into an outer and an inner group. The places that the
 * outer group takes in a node's reading order choose a <em>block</em>. A block has a row for each order of the outer
 * group, and a row has a bit for each order of the inner group. Crossing an edge then takes one
 * block to one other block, which is what lets a build work within the cache.
 *
 * @param outerColours a bit for each colour of the outer group
 */
record ColourShape(Colouring colouring, int outerColours, int lines) {
    /** Returns the shape that wastes least. */
    static ColourShape of(Colouring colouring, int lines) {
        return IntStream.range(0, 1 << colouring.counts().length)
                .mapToObj(outer -> new ColourShape(colouring, outer, lines))
                .filter(shape -> ColourOrders.fit(shape.outerCounts()) && ColourOrders.fit(shape.innerCounts()))
                .min(Comparator.comparingLong(ColourShape::cost))
                .orElseThrow(() -> new IllegalArgumentException("the colouring " + colouring + " is too fine"));
    }

    /** Counts the table, and what is kept beside it for each block, each order and each code. */
    private long cost() {
        long orders = Colouring.orders(outerCounts()) + Colouring.orders(innerCounts());
        long codes = (long) ColourOrders.codes(outerCounts()) + ColourOrders.codes(innerCounts());
        return paddedBytes() + 100L * blocks() + 1_000 * orders + 2 * codes;
    }

    boolean isOuter(int colour) {
        return (outerColours >>> colour & 1) != 0;
    }

    /** Returns a colour's number within its group. */
    int digitOf(int colour) {
        return Integer.bitCount((isOuter(colour) ? outerColours : ~outerColours) & ((1 << colour) - 1));
    }

    int[] outerCounts() {
        return counts(true);
    }

    int[] innerCounts() {
        return counts(false);
    }

    private int[] counts(boolean outer) {
        int[] all = colouring.counts();
        return IntStream.range(0, all.length)
                .filter(colour -> isOuter(colour) == outer)
                .map(colour -> all[colour])
                .toArray();
    }

    int blocks() {
        return (int) Colouring.orders(
                Arrays.stream(outerCounts()).sum(), Arrays.stream(innerCounts()).sum());
    }

    int rows() {
        return (int) Colouring.orders(outerCounts());
    }

    int wordsPerRow() {
        return (int) ((Colouring.orders(innerCounts()) + Long.SIZE - 1) / Long.SIZE);
    }

    long bytes() {
        return (Colouring.orders(colouring.counts()) + Long.SIZE - 1) / Long.SIZE * lines * Long.BYTES;
    }

    /** Returns the size of a bit for each node while the table is built, when each row takes whole words. */
    long paddedBytes() {
        return (long) blocks() * rows() * wordsPerRow() * lines * Long.BYTES;
    }
}
