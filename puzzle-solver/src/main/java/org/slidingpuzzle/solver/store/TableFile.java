package org.slidingpuzzle.solver.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.DoubleConsumer;
import java.util.zip.CRC32C;
import org.slidingpuzzle.solver.pattern.MappedData;
import org.slidingpuzzle.solver.work.Workers;

/**
 * The format of a table file: a header of ASCII lines padded with zeros to 4,096 bytes, the tables, and the CRC-32C of
 * the tables in four big-endian bytes. The header follows from the content, so a reader compares it whole.
 */
final class TableFile {
    /** Raise this with any change to the layout, or to how entries are numbered or coded. */
    private static final int VERSION = 2;

    private static final String SIGNATURE = "sliding-puzzle pattern tables\n";
    private static final String FORMAT = SIGNATURE + "format " + VERSION + "\n";
    private static final int HEADER_BYTES = 4096;

    /**
     * Linux caches a file in huge pages if it is written in whole ones, or read in several at once. A search then misses
     * the TLB less.
     */
    private static final int BYTES_PER_WRITE = 4 << 20;

    private static final int BYTES_PER_READ = 8 << 20;

    private TableFile() {}

    static long length(TableContent content) {
        return HEADER_BYTES + content.bytes() + Integer.BYTES;
    }

    private static byte[] header(TableContent content) {
        String text = FORMAT + "patterns " + content.description() + "\nbytes " + content.bytes() + "\n";
        return Arrays.copyOf(text.getBytes(StandardCharsets.US_ASCII), HEADER_BYTES);
    }

    /** Builds the tables straight into a file, so that only one pattern is in memory at a time. */
    static void write(FileChannel file, TableContent content, Workers workers, DoubleConsumer progress) {
        CRC32C checksum = new CRC32C();
        ByteBuffer pending = ByteBuffer.allocate(BYTES_PER_WRITE).put(header(content));
        content.build(workers, progress, chunk -> {
            checksum.update(chunk.duplicate());
            append(file, pending, chunk);
        });
        append(file, pending, ByteBuffer.allocate(Integer.BYTES).putInt(0, (int) checksum.getValue()));
        flush(file, pending);
    }

    private static void append(FileChannel file, ByteBuffer pending, ByteBuffer bytes) {
        for (int done = bytes.position(); done < bytes.limit(); ) {
            int count = Math.min(pending.remaining(), bytes.limit() - done);
            pending.put(bytes.slice(done, count));
            done += count;
            if (!pending.hasRemaining()) {
                flush(file, pending);
            }
        }
    }

    private static void flush(FileChannel file, ByteBuffer pending) {
        try {
            pending.flip();
            while (pending.hasRemaining()) {
                file.write(pending);
            }
            pending.clear();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads rather than maps the file, as Windows would not let a damaged one be replaced while it is mapped. */
    static void verify(Path path, TableContent content) throws IOException {
        try (FileChannel file = FileChannel.open(path)) {
            checkHeader(file, content);
            checkLength(file, content);
            CRC32C checksum = new CRC32C();
            ByteBuffer piece = ByteBuffer.allocateDirect((int) Math.min(BYTES_PER_READ, file.size()));
            for (long left = content.bytes(); left > 0; left -= piece.limit()) {
                fill(file, piece.clear().limit((int) Math.min(BYTES_PER_READ, left)), "it is being cut short");
                checksum.update(piece.flip());
            }
            fill(file, piece.clear().limit(Integer.BYTES), "it is being cut short");
            if ((int) checksum.getValue() != piece.getInt(0)) {
                throw new DamagedTableException("its checksum does not match");
            }
        }
    }

    /** Maps a sound file. */
    static void map(Path path, TableContent content, MappedData.Builder data) throws IOException {
        try (FileChannel file = FileChannel.open(path)) {
            checkLength(file, content);
            data.add(path, file, HEADER_BYTES, content.lengths());
        }
    }

    private static void fill(FileChannel file, ByteBuffer bytes, String fault) throws IOException {
        while (bytes.hasRemaining()) {
            if (file.read(bytes) < 0) {
                throw new DamagedTableException(fault);
            }
        }
    }

    private static void checkLength(FileChannel file, TableContent content) throws IOException {
        if (file.size() != length(content)) {
            throw new DamagedTableException("it has " + file.size() + " bytes instead of " + length(content));
        }
    }

    private static void checkHeader(FileChannel file, TableContent content) throws IOException {
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES);
        fill(file, header, "it ends within its header");
        String text = new String(header.array(), StandardCharsets.ISO_8859_1);
        if (!text.startsWith(SIGNATURE)) {
            throw new DamagedTableException("it does not start like a table file");
        }
        if (!text.startsWith(FORMAT)) {
            throw new DamagedTableException("it is of another format version");
        }
        if (!Arrays.equals(header.array(), header(content))) {
            throw new DamagedTableException("its header describes other patterns");
        }
    }
}
