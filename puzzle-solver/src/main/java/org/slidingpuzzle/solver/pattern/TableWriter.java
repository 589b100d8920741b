package org.slidingpuzzle.solver.pattern;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Consumer;

/**
 * Turns a builder's bit planes into a table. A builder keeps the orders of a block together, so that a sideways move
 * copies words. The search wants the blocks of an order together, so that a sideways move stays in the cache. So each
 * <em>column</em>, one bit of every row, is a stretch of some plane, and writing is a transposition.
 */
final class TableWriter {
    /** The words of a column that are taken together: one cache line. */
    private static final int WORDS_AT_ONCE = 8;

    /** Keeps the rows in hand small beside a small heap. */
    private static final int MOST_BYTES_AT_ONCE = 16 << 20;

    private final int orders;
    private final int rowBytes;
    private final long[][] planes;
    private final int[] starts;
    private final long[][] squares = new long[WORDS_AT_ONCE][Long.SIZE];

    /** Takes the bits in a row, a multiple of 64. Columns that are not set are zero. */
    TableWriter(int orders, int rowBits) {
        this.orders = orders;
        rowBytes = rowBits / Byte.SIZE;
        planes = new long[rowBits][];
        starts = new int[rowBits];
    }

    void setColumn(int column, long[] plane, int start) {
        planes[column] = plane;
        starts[column] = start;
    }

    /** Hands over the table in pieces, each valid until the next. A row starts at the lowest bit of its first byte. */
    void write(Consumer<ByteBuffer> sink) {
        int words = (orders + Long.SIZE - 1) / Long.SIZE;
        long affordable = Math.min(MOST_BYTES_AT_ONCE, (long) orders * rowBytes / WORDS_AT_ONCE);
        int atOnce = (int) Math.max(1, Math.min(WORDS_AT_ONCE, affordable / Long.SIZE / rowBytes));
        ByteBuffer rows = ByteBuffer.allocate(atOnce * Long.SIZE * rowBytes).order(ByteOrder.LITTLE_ENDIAN);
        for (int word = 0; word < words; word += atOnce) {
            int count = Math.min(atOnce, words - word);
            rows.clear();
            for (int column = 0; column < planes.length; column += Long.SIZE) {
                cut(column, word, count);
                for (int square = 0; square < count; square++) {
                    put(transpose(squares[square]), rows, square * Long.SIZE * rowBytes + column / Byte.SIZE);
                }
            }
            sink.accept(rows.limit(Math.min(count * Long.SIZE, orders - word * Long.SIZE) * rowBytes));
        }
    }

    /** Takes some words of each of 64 columns, as so many squares of bits. */
    private void cut(int firstColumn, int firstWord, int count) {
        for (int i = 0; i < Long.SIZE; i++) {
            long[] plane = planes[firstColumn + i];
            int start = starts[firstColumn + i] + firstWord;
            for (int square = 0; square < count; square++) {
                squares[square][i] = plane == null ? 0 : plane[start + square];
            }
        }
    }

    private void put(long[] square, ByteBuffer rows, int offset) {
        for (int row = 0; row < Long.SIZE; row++) {
            rows.putLong(offset + row * rowBytes, square[row]);
        }
    }

    private static long[] transpose(long[] square) {
        long mask = 0xFFFF_FFFFL;
        for (int side = Long.SIZE / 2; side > 0; side >>= 1, mask ^= mask << side) {
            for (int row = 0; row < Long.SIZE; row = (row + side + 1) & ~side) {
                long swapped = (square[row] >>> side ^ square[row + side]) & mask;
                square[row] ^= swapped << side;
                square[row + side] ^= swapped;
            }
        }
        return square;
    }
}
