package org.slidingpuzzle.solver.pattern;

import java.nio.ByteBuffer;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.work.Workers;

/**
 * A table of the fewest moves of one pattern's own tiles: a row for each {@linkplain Orders order}, with an entry for
 * each {@linkplain Blocks block}.
 */
final class AdditiveShape implements TableShape {
    private final GoalModel goal;
    private final int[] tiles;
    private final Blocks blocks;

    AdditiveShape(PatternTable table) {
        goal = table.goalClass().standard();
        tiles = Partition.list(table.tiles());
        blocks = Blocks.of(goal.size(), tiles.length);
    }

    GoalModel goal() {
        return goal;
    }

    Encoding encoding() {
        return Encoding.of(goal);
    }

    /** Returns the tile of each label. */
    int[] tiles() {
        return tiles;
    }

    Blocks blocks() {
        return blocks;
    }

    int blockOf(long placement) {
        return blocks.blockOf(Placement.cells(placement), Placement.gap(placement));
    }

    int orders() {
        return Orders.count(tiles.length);
    }

    /** Returns the longs that a builder needs for a bit of each order. */
    int wordsPerBlock() {
        return (orders() + Long.SIZE - 1) / Long.SIZE;
    }

    /** Returns the entries for one order: one a block, padded to whole longs. */
    int rowLength() {
        return (blocks.count() + Long.SIZE - 1) / Long.SIZE * Long.SIZE;
    }

    @Override
    public long bytes() {
        return (((long) orders() * rowLength()) << encoding().bitsLog()) / Byte.SIZE;
    }

    @Override
    public long buildHeapBytes() {
        return (long) blocks.count() * wordsPerBlock() * Long.BYTES * (encoding() == Encoding.ONE_BIT ? 3 : 4);
    }

    @Override
    public void build(Workers workers, DoubleConsumer progress, Consumer<ByteBuffer> sink) {
        AdditiveBuilder builder = new AdditiveBuilder(this);
        builder.search(workers, progress);
        builder.write(sink);
    }
}
