package org.slidingpuzzle.solver.pattern;

import java.nio.MappedByteBuffer;
import java.nio.file.Path;

/**
 * Tables mapped from a file, which another program may cut short at any moment. A read past the new end gives rubbish,
 * and the JVM throws {@link InternalError} at some later point. A file that is cut loses its end first, so reading the
 * checksum there shows the damage without a system call.
 */
public final class MappedData implements TableData {
    private final Path file;
    private final MappedByteBuffer bytes;
    private final int checksum;

    /** Always 0. The compiler cannot know that, and so leaves an array of this many rows to the runtime. */
    private int noRows;

    @SuppressWarnings("unused") // Only written, so that the compiler keeps the allocation.
    private Object lastProbe = this;

    private MappedData(Path file, MappedByteBuffer bytes, int checksum) {
        this.file = file;
        this.bytes = bytes;
        this.checksum = checksum;
    }

    /** Brings mapped bytes into memory. They end with their checksum. */
    public static MappedData load(Path file, MappedByteBuffer bytes, int checksum) {
        MappedData data = new MappedData(file, bytes, checksum);
        data.guard(bytes::load);
        return data;
    }

    @Override
    public void read(long[] bits, int count) {
        MappedByteBuffer mapped = bytes;
        for (int i = 0; i < count; i++) {
            bits[i] = mapped.get((int) (bits[i] >>> 3)) >> ((int) bits[i] & 7);
        }
    }

    @Override
    public void check() {
        if (bytes.getInt(bytes.limit() - Integer.BYTES) != checksum) {
            throw new LostTableException(file, null);
        }
    }

    @Override
    public void guard(Runnable work) {
        try {
            try {
                work.run();
            } finally {
                try {
                    // Rubbish can also make the work throw, and then this is the true cause.
                    check();
                } finally {
                    provokeLateError();
                }
            }
        } catch (InternalError e) {
            throw new LostTableException(file, e);
        }
    }

    /** Java 17 holds the error of a bad read back until compiled code calls the runtime, as this allocation does. */
    private void provokeLateError() {
        lastProbe = new byte[noRows][noRows];
    }
}
