package org.slidingpuzzle.solver.pattern;

import java.nio.ByteBuffer;
import java.util.function.Consumer;

/** Folds the additive distances into the weighted ones as {@link WeightedShape} describes, and writes the table. */
final class WeightedWriter {
    private final AdditiveShape shape;
    private final WeightedBuilder builder;
    private final long[] additiveBits;
    private final int words;

    /** Takes bit 1 of each additive distance, by block and order. */
    WeightedWriter(AdditiveShape shape, WeightedBuilder builder, long[] additiveBits) {
        this.shape = shape;
        this.builder = builder;
        this.additiveBits = additiveBits;
        words = shape.wordsPerBlock();
    }

    void write(WeightedRecords records, Consumer<ByteBuffer> sink) {
        TableWriter writer = new TableWriter(shape.orders(), records.rowBits());
        for (int set : builder.sets()) {
            foldRecord(set, records.of(set), writer);
        }
        writer.write(sink);
    }

    private void foldRecord(int set, long record, TableWriter writer) {
        int[] free = Partition.list(~set & ((1 << shape.goal().size().cells()) - 1));
        int column = WeightedRecords.start(record);
        long[] high = builder.codes(1);
        int start = 0;
        for (int gap : free) {
            start = builder.stanceOf(set, gap) * words;
            int additive = shape.blocks().blockOf(set, gap) * words;
            for (int word = 0; builder.isEven(gap) && word < words; word++) {
                high[start + word] ^= additiveBits[additive + word];
            }
            writer.setColumn(column++, builder.codes(0), start);
            writer.setColumn(column++, high, start);
        }
        long[] planeBefore = high;
        for (int gap : free) {
            if ((shape.blocks().neighbours(1 << gap) & ~set) == 0) {
                fillExtraBit(set, gap, planeBefore, start);
                planeBefore = builder.sparePlane();
                start = builder.stanceOf(set, gap) * words;
                writer.setColumn(column++, planeBefore, start);
            }
        }
    }

    /** Chooses the high bit of an enclosed cell's partner so that the two codes' difference has the additive bit. */
    private void fillExtraBit(int set, int gap, long[] planeBefore, int startBefore) {
        int start = builder.stanceOf(set, gap) * words;
        int additive = shape.blocks().blockOf(set, gap) * words;
        for (int word = 0; word < words; word++) {
            long ownLow = builder.codes(0)[start + word];
            long partnerLow = planeBefore[startBefore + word];
            long borrow = builder.isEven(gap) ? ~ownLow & partnerLow : ownLow & ~partnerLow;
            builder.sparePlane()[start + word] =
                    additiveBits[additive + word] ^ builder.codes(1)[start + word] ^ borrow;
        }
    }
}
