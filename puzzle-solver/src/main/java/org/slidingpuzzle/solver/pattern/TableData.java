package org.slidingpuzzle.solver.pattern;

import java.nio.MappedByteBuffer;

/**
 * The bytes of finished tables, on the heap or mapped from a file. Each kind has its own loop, so that a read compiles
 * to a plain load whichever kinds a program has used.
 */
public interface TableData {
    static TableData of(byte[] bytes) {
        return (bits, count) -> {
            for (int i = 0; i < count; i++) {
                bits[i] = bytes[(int) (bits[i] >>> 3)] >> ((int) bits[i] & 7);
            }
        };
    }

    static TableData of(MappedByteBuffer file) {
        return (bits, count) -> {
            for (int i = 0; i < count; i++) {
                bits[i] = file.get((int) (bits[i] >>> 3)) >> ((int) bits[i] & 7);
            }
        };
    }

    /**
     * Replaces each of some bit positions with the bits from there to the end of the byte. No read depends on another
     * and the loop is short, so the processor overlaps many cache misses.
     */
    void read(long[] bits, int count);
}
