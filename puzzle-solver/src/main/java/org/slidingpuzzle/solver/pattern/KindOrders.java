package org.slidingpuzzle.solver.pattern;

import java.util.Arrays;

/**
 * Numbers the orders in which a pattern's tiles can be read off a board, when tiles of one kind are not told apart. An
 * order is written as a <em>word</em>: a long with four bits for each place, holding the kind's number in the pattern.
 */
final class KindOrders {
    static final int MOST_TILES = 15;

    private static final int BITS = 4;
    private static final int MASK = (1 << BITS) - 1;

    /** Ascending. */
    private final long[] words;

    private int listed;

    /** The size of a row of {@link #shifted}. */
    final int shifts;

    /** By order and then {@link #shift}: the order after it. */
    final char[] shifted;

    /** Takes the number of tiles of each kind, and the board's width, which limits how far a move shifts a tile. */
    KindOrders(int[] counts, int width) {
        int tiles = Arrays.stream(counts).sum();
        words = new long[(int) count(counts)];
        list(counts.clone(), tiles, 0);
        shifts = tiles * tiles;
        shifted = new char[words.length * shifts];
        for (int order = 0; order < words.length; order++) {
            for (int from = 0; from < tiles; from++) {
                for (int to = Math.max(0, from - width + 1); to < Math.min(tiles, from + width); to++) {
                    shifted[order * shifts + shift(tiles, from, to)] = (char) orderOf(move(words[order], from, to));
                }
            }
        }
    }

    /** Returns how many orders there are, without listing them. */
    static double count(int[] counts) {
        double orders = 1;
        int tiles = 0;
        for (int count : counts) {
            tiles += count;
            orders *= GapBlocks.choose(tiles, count);
        }
        return orders;
    }

    /** Numbers the change in which the tile at one place of the order goes to another. No change is 0. */
    static int shift(int tiles, int from, int to) {
        return from == to ? 0 : from * tiles + to;
    }

    private void list(int[] left, int places, long word) {
        if (places == 0) {
            words[listed++] = word;
        }
        for (int kind = 0; kind < left.length; kind++) {
            if (left[kind] > 0) {
                left[kind]--;
                list(left, places - 1, word << BITS | kind);
                left[kind]++;
            }
        }
    }

    private static long move(long word, int from, int to) {
        long without = (word & lowPlaces(from)) | (word >>> BITS & ~lowPlaces(from));
        return with((without & lowPlaces(to)) | (without & ~lowPlaces(to)) << BITS, to, kindAt(word, from));
    }

    private static long lowPlaces(int places) {
        return (1L << (BITS * places)) - 1;
    }

    /** Writes a kind into an empty place of a word. */
    static long with(long word, int place, int kind) {
        return word | (long) kind << (BITS * place);
    }

    static int kindAt(long word, int place) {
        return (int) (word >>> (BITS * place)) & MASK;
    }

    int count() {
        return words.length;
    }

    long word(int order) {
        return words[order];
    }

    int orderOf(long word) {
        return Arrays.binarySearch(words, word);
    }
}
