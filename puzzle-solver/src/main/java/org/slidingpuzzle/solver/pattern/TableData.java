package org.slidingpuzzle.solver.pattern;

/**
 * The bytes of some finished tables, {@linkplain HeapData on the heap} or {@linkplain MappedData mapped from files}.
 * Each kind has its own loops, so that a read compiles to a plain load whichever kinds a program has used.
 */
public interface TableData {
    /** Returns the position at which one of the tables starts. Its other bits follow. */
    long firstBit(int table);

    /**
     * Replaces each of some bit positions with the bits from there to the end of the byte. No read depends on another
     * and the loop is short, so the processor overlaps many cache misses.
     */
    void read(long[] bits, int count);

    /** As {@link #read}, but gives at least 25 bits from each position. */
    void readInts(long[] bits, int count);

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
