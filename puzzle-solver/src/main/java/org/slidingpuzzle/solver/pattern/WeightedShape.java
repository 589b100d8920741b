package org.slidingpuzzle.solver.pattern;

import java.nio.ByteBuffer;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.slidingpuzzle.solver.work.Workers;

/**
 * A table of two values for each placement of a pattern and each cell of the gap. One is the additive distance
 * <i>h</i>. The other is the <em>weighted distance W</em>: the cheapest way home when a move of the pattern's own tiles
 * costs 3 and any other costs 1.
 *
 * <p>A solution of <i>T</i> moves, <i>a</i> of them the pattern's own, costs 2<i>a</i> + <i>T</i>. So <i>a</i> is at
 * least (<i>W</i> - <i>T</i>) / 2, which exceeds <i>h</i> when the pattern's shortest ways home need more travel of the
 * gap than the solution has room for. It is a compact form of the test for infeasible sums of Yang, Culberson, Holte,
 * Zahavi and Felner (2008).
 *
 * <p>Every move changes <i>W</i> by an odd number from -3 to 3, so bits 1 and 2 of it tell a search what the move did.
 * They are a cell's <em>code</em>. The one bit that <i>h</i> needs takes almost no room: two neighbouring free cells
 * differ by exactly 1 in <i>W</i>, so the code of the even one less that of the odd one is 0 or 1, modulo 4. Adding 2
 * to the even one's code where bit 1 of <i>h</i> is set puts that bit into the difference.
 */
final class WeightedShape implements TableShape {
    /** What a move of the pattern's own tiles costs. */
    static final int OWN_WEIGHT = 3;

    static final int MOST_FREE_CELLS = 9;

    /** About the share of a build that goes on the additive distances. */
    private static final double ADDITIVE_SHARE = 0.2;

    private final AdditiveShape additive;
    private final WeightedRecords records;

    WeightedShape(AdditiveShape additive) {
        this.additive = additive;
        records = new WeightedRecords(additive.blocks(), additive.goal().size().cells());
    }

    WeightedRecords records() {
        return records;
    }

    @Override
    public long bytes() {
        return (long) additive.orders() * records.rowBits() / Byte.SIZE;
    }

    @Override
    public long buildHeapBytes() {
        int free = additive.goal().size().cells() - additive.tiles().length;
        long blocks = 3L * additive.blocks().sets() * free + additive.blocks().count();
        return blocks * additive.wordsPerBlock() * Long.BYTES;
    }

    @Override
    public void build(Workers workers, DoubleConsumer progress, Consumer<ByteBuffer> sink) {
        long[] additiveBits = additiveBits(workers, fraction -> progress.accept(fraction * ADDITIVE_SHARE));
        WeightedBuilder builder = new WeightedBuilder(additive);
        builder.search(workers, fraction -> progress.accept(ADDITIVE_SHARE + fraction * (1 - ADDITIVE_SHARE)));
        new WeightedWriter(additive, builder, additiveBits).write(records, sink);
    }

    /** A method of its own, so that the builder's other planes are garbage when it returns. */
    private long[] additiveBits(Workers workers, DoubleConsumer progress) {
        AdditiveBuilder builder = new AdditiveBuilder(additive);
        builder.search(workers, progress);
        return builder.codes();
    }
}
