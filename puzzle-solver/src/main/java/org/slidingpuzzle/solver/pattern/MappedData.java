package org.slidingpuzzle.solver.pattern;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tables mapped from files. One buffer holds under 2 GB, so a file is mapped in segments of 1 GB.
 *
 * <p>Another program may cut a file short at any moment. A read past the new end gives rubbish, and the JVM throws
 * {@link InternalError} at some later point. A file that is cut loses its end first, so reading the checksum there shows
 * the damage without a system call.
 */
public final class MappedData implements TableData {
    /** A position is the segment's number above the bit within it. */
    private static final int SEGMENT_SHIFT = 33;

    private static final int SEGMENT_BYTES = 1 << (SEGMENT_SHIFT - 3);

    /** The last four bytes of a file, and what they held when it was known to be sound. */
    private record End(Path file, MappedByteBuffer bytes, int checksum) {}

    private final MappedByteBuffer[] segments;
    private final List<Long> firstBits;
    private final End[] ends;

    /** Always 0. The compiler cannot know that, and so leaves an array of this many rows to the runtime. */
    private int noRows;

    @SuppressWarnings("unused") // Only written, so that the compiler keeps the allocation.
    private Object lastProbe = this;

    /** Maps one file after another. Tables are numbered in the order in which they are added. */
    public static final class Builder {
        private final List<MappedByteBuffer> segments = new ArrayList<>();
        private final List<Long> firstBits = new ArrayList<>();
        private final List<End> ends = new ArrayList<>();

        /** Maps tables of some lengths that lie end to end from a place in a file, with its checksum after them. */
        public Builder add(Path path, FileChannel file, long start, List<Long> lengths) throws IOException {
            long next = start;
            for (long length : lengths) {
                firstBits.add(((long) segments.size() << SEGMENT_SHIFT) + (next - start) * Byte.SIZE);
                next += length;
            }
            for (long at = start; at < next; at += SEGMENT_BYTES) {
                // Segments overlap, so that an int can be read at the last byte of each.
                long size = Math.min(next - at, SEGMENT_BYTES) + Integer.BYTES;
                MappedByteBuffer segment = file.map(FileChannel.MapMode.READ_ONLY, at, size);
                segment.order(ByteOrder.LITTLE_ENDIAN);
                segments.add(segment);
            }
            ByteBuffer checksum = ByteBuffer.allocate(Integer.BYTES);
            file.read(checksum, next);
            ends.add(new End(path, file.map(FileChannel.MapMode.READ_ONLY, next, Integer.BYTES), checksum.getInt(0)));
            return this;
        }

        /** Brings the tables into memory ahead of the search. */
        public MappedData load() {
            MappedData data = new MappedData(this);
            data.guard(() -> segments.forEach(MappedByteBuffer::load));
            return data;
        }
    }

    private MappedData(Builder builder) {
        segments = builder.segments.toArray(new MappedByteBuffer[0]);
        firstBits = builder.firstBits;
        ends = builder.ends.toArray(new End[0]);
    }

    @Override
    public long firstBit(int table) {
        return firstBits.get(table);
    }

    @Override
    public void read(long[] bits, int count) {
        if (segments.length == 1) {
            readOnlySegment(bits, count);
            return;
        }
        MappedByteBuffer[] mapped = segments;
        for (int i = 0; i < count; i++) {
            long bit = bits[i];
            bits[i] = mapped[(int) (bit >>> SEGMENT_SHIFT)].get((int) (bit >>> 3) & (SEGMENT_BYTES - 1))
                    >> ((int) bit & 7);
        }
    }

    /** Every default catalogue is one segment. A shorter loop has more of its cache misses under way at once. */
    private void readOnlySegment(long[] bits, int count) {
        MappedByteBuffer only = segments[0];
        for (int i = 0; i < count; i++) {
            bits[i] = only.get((int) (bits[i] >>> 3)) >> ((int) bits[i] & 7);
        }
    }

    @Override
    public void readInts(long[] bits, int count) {
        MappedByteBuffer[] mapped = segments;
        for (int i = 0; i < count; i++) {
            long bit = bits[i];
            int word = mapped[(int) (bit >>> SEGMENT_SHIFT)].getInt((int) (bit >>> 3) & (SEGMENT_BYTES - 1));
            bits[i] = Integer.toUnsignedLong(word) >>> ((int) bit & 7);
        }
    }

    @Override
    public void check() {
        for (End end : ends) {
            try {
                if (end.bytes().getInt(0) != end.checksum()) {
                    throw new LostTableException(end.file().toString(), null);
                }
            } catch (InternalError e) {
                throw lost(e);
            }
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
            throw lost(e);
        }
    }

    /** The JVM does not say which mapping it was. */
    private LostTableException lost(@Nullable Throwable cause) {
        Path first = ends[0].file();
        return new LostTableException(
                ends.length == 1 ? first.toString() : "A table file in " + first.getParent(), cause);
    }

    /** Java 17 holds the error of a bad read back until compiled code calls the runtime, as this allocation does. */
    private void provokeLateError() {
        lastProbe = new byte[noRows][noRows];
    }
}
