package org.slidingpuzzle.solver.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MappedDataTest {
    private static final int HEADER = 4096;

    /** The file is sparse. Its marks lie across each seam between segments, and at the ends of both tables. */
    @Test
    @Tag("slow")
    void aTableMayPassTwoGigabytes(@TempDir Path folder) throws IOException {
        long length = (1L << 31) + 1000;
        long[] places = {0, (1L << 30) - 1, (1L << 31) - 2, length - 4, length, length + 96};
        Path path = folder.resolve("large");
        MappedData data;
        try (FileChannel file = FileChannel.open(
                path,
                StandardOpenOption.CREATE_NEW,
                StandardOpenOption.SPARSE,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE)) {
            for (int mark = 0; mark < places.length; mark++) {
                file.write(
                        ByteBuffer.allocate(4).order(ByteOrder.LITTLE_ENDIAN).putInt(0, markOf(mark)),
                        HEADER + places[mark]);
            }
            file.write(ByteBuffer.allocate(4), HEADER + length + 100);
            data = new MappedData.Builder()
                    .add(path, file, HEADER, List.of(length, 100L))
                    .load();
        }
        for (int mark = 0; mark < places.length; mark++) {
            boolean isSecond = places[mark] >= length;
            long bit = data.firstBit(isSecond ? 1 : 0) + 8 * (places[mark] - (isSecond ? length : 0)) + 3;
            long[] whole = {bit};
            data.readInts(whole, 1);
            long[] lowest = {bit};
            data.read(lowest, 1);
            assertThat(whole[0]).isEqualTo(markOf(mark) >>> 3);
            assertThat(lowest[0] & 31).isEqualTo(markOf(mark) >>> 3 & 31);
        }
    }

    private static int markOf(int number) {
        return 0x1234_5678 + 0x0101_0108 * number;
    }
}
