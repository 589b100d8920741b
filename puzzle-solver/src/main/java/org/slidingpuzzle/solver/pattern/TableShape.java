package org.slidingpuzzle.solver.pattern;

import java.nio.ByteBuffer;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.slidingpuzzle.solver.work.Workers;

/** How the entries of one {@link PatternTable} are laid out, what they cost, and how to fill them. */
public interface TableShape {
    /** Returns the size of the finished table. */
    long bytes();

    /** Returns the heap that building takes at its peak. */
    long buildHeapBytes();

    /**
     * Builds the table.
     *
     * @param progress hears the fraction done, and stops the build by throwing
     * @param sink gets the bytes in order, in pieces that are each valid until the next
     */
    void build(Workers workers, DoubleConsumer progress, Consumer<ByteBuffer> sink);

    /** Builds a table of under 2 GB in memory. */
    default byte[] buildInMemory(Workers workers, DoubleConsumer progress) {
        // The array is made only when the search is over and has let go of its frontiers.
        ByteBuffer[] table = {ByteBuffer.allocate(0)};
        build(workers, progress, piece -> {
            if (table[0].capacity() == 0) {
                table[0] = ByteBuffer.allocate(Math.toIntExact(bytes()));
            }
            table[0].put(piece);
        });
        return table[0].array();
    }
}
