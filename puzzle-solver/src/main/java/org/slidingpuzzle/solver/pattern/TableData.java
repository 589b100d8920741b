package org.slidingpuzzle.solver.pattern;

/**
 * The bytes of finished tables, on the heap or {@linkplain MappedData mapped from a file}. Each kind has its own loop,
 * so that a read compiles to a plain load whichever kinds a program has used.
 */
public interface TableData {
    static TableData of(byte[] bytes) {
        return (bits, count) -> {
            for (int i = 0; i < count; i++) {
                bits[i] = bytes[(int) (bits[i] >>> 3)] >> ((int) bits[i] & 7);
            }
        };
    }

    /**
     * Replaces each of some bit positions with the bits from there to the end of the byte. No read depends on another
     * and the loop is short, so the processor overlaps many cache misses.
     */
    void read(long[] bits, int count);

    /**
     * Throws {@link LostTableException} unless all that this thread has read was sound. A search asks before it
     * believes a result.
     */
    default void check() {}

    /** Runs work that reads these tables, and {@linkplain #check checks} them afterwards, however it ends. */
    default void guard(Runnable work) {
        work.run();
    }
}
