package org.slidingpuzzle.solver.pattern;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Consumer;

/**
 * Turns a pattern's bit planes into its table. The builder keeps the orders of a block together, so that a sideways
 * move copies words. The search wants the blocks of an order together, so that a sideways move stays in the cache.
 */
final class TableWriter {
    private final PatternShape shape;
    private final long[] square = new long[Long.SIZE];
    private final long[] otherSquare = new long[Long.SIZE];

    TableWriter(PatternShape shape) {
        this.shape = shape;
    }

    /** Hands over the table in pieces, each valid until the next. Entry 0 is in the lowest bits of byte 0. */
    void write(long[] low, long[] high, Encoding encoding, Consumer<ByteBuffer> sink) {
        int rowBytes = (shape.rowLength() << encoding.bitsLog()) / Byte.SIZE;
        ByteBuffer rows = ByteBuffer.allocate(Long.SIZE * rowBytes).order(ByteOrder.LITTLE_ENDIAN);
        for (int word = 0; word < shape.wordsPerBlock(); word++) {
            rows.clear();
            for (int block = 0; block < shape.rowLength(); block += Long.SIZE) {
                cut(high, block, word, square);
                if (encoding == Encoding.ONE_BIT) {
                    putBits(rows, block / Byte.SIZE, rowBytes);
                } else {
                    cut(low, block, word, otherSquare);
                    putPairs(rows, 2 * block / Byte.SIZE, rowBytes);
                }
            }
            sink.accept(rows.limit(Math.min(Long.SIZE, shape.orders() - word * Long.SIZE) * rowBytes));
        }
    }

    private void putBits(ByteBuffer rows, int offset, int rowBytes) {
        for (int row = 0; row < Long.SIZE; row++) {
            rows.putLong(row * rowBytes + offset, square[row]);
        }
    }

    private void putPairs(ByteBuffer rows, int offset, int rowBytes) {
        for (int row = 0; row < Long.SIZE; row++) {
            rows.putLong(row * rowBytes + offset, spread(otherSquare[row]) | spread(square[row]) << 1);
            rows.putLong(
                    row * rowBytes + offset + Long.BYTES,
                    spread(otherSquare[row] >>> 32) | spread(square[row] >>> 32) << 1);
        }
    }

    /** Takes one word of each of 64 blocks, and transposes them as a square of bits. */
    private void cut(long[] plane, int firstBlock, int word, long[] into) {
        int words = shape.wordsPerBlock();
        int blocks = Math.min(Long.SIZE, shape.blocks().count() - firstBlock);
        for (int i = 0; i < Long.SIZE; i++) {
            into[i] = i < blocks ? plane[(firstBlock + i) * words + word] : 0;
        }
        long mask = 0xFFFF_FFFFL;
        for (int side = Long.SIZE / 2; side > 0; side >>= 1, mask ^= mask << side) {
            for (int row = 0; row < Long.SIZE; row = (row + side + 1) & ~side) {
                long swapped = (into[row] >>> side ^ into[row + side]) & mask;
                into[row] ^= swapped << side;
                into[row + side] ^= swapped;
            }
        }
    }

    /** Moves each of the low 32 bits to twice its place. */
    private static long spread(long word) {
        long bits = word & 0xFFFF_FFFFL;
        bits = (bits | bits << 16) & 0x0000_FFFF_0000_FFFFL;
        bits = (bits | bits << 8) & 0x00FF_00FF_00FF_00FFL;
        bits = (bits | bits << 4) & 0x0F0F_0F0F_0F0F_0F0FL;
        bits = (bits | bits << 2) & 0x3333_3333_3333_3333L;
        return (bits | bits << 1) & 0x5555_5555_5555_5555L;
    }
}
