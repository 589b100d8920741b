package org.slidingpuzzle.solver.pattern;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.List;

/** Tables on the heap, an array each. */
public final class HeapData implements TableData {
    /** A position is the table's number above the bit within it. */
    private static final int TABLE_SHIFT = 35;

    private final byte[][] tables;

    public HeapData(List<byte[]> tables) {
        this.tables = tables.toArray(new byte[0][]);
    }

    @Override
    public long firstBit(int table) {
        return (long) table << TABLE_SHIFT;
    }

    @Override
    public void read(long[] bits, int count) {
        byte[][] arrays = tables;
        for (int i = 0; i < count; i++) {
            bits[i] = arrays[(int) (bits[i] >>> TABLE_SHIFT)][(int) (bits[i] >>> 3)] >> ((int) bits[i] & 7);
        }
    }

    @Override
    public void readInts(long[] bits, int count) {
        byte[][] arrays = tables;
        for (int i = 0; i < count; i++) {
            byte[] table = arrays[(int) (bits[i] >>> TABLE_SHIFT)];
            int word = (int) Ints.IN_BYTES.get(table, (int) (bits[i] >>> 3));
            bits[i] = Integer.toUnsignedLong(word) >>> ((int) bits[i] & 7);
        }
    }

    /** A class of its own, because making the handle would slow every cold start. */
    private static final class Ints {
        static final VarHandle IN_BYTES = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    }
}
