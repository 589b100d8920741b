package org.slidingpuzzle.solver.pattern;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.slidingpuzzle.solver.work.Workers;

/** The tables of a partition laid end to end: where each entry is, what they cost, and how to fill them. */
public final class TableLayout {
    private final Partition partition;
    private final Encoding encoding;
    private final PatternShape[] shapes;
    private final long entries;

    public TableLayout(Partition partition) {
        this.partition = partition;
        encoding = Encoding.of(partition.goalClass().standard());
        shapes = new PatternShape[partition.patterns()];
        Blocks[] blocksByTiles = new Blocks[Orders.MOST_TILES + 1];
        long next = 0;
        for (int pattern = 0; pattern < shapes.length; pattern++) {
            int[] tiles = partition.tiles(pattern);
            if (blocksByTiles[tiles.length] == null) {
                blocksByTiles[tiles.length] = new Blocks(partition.goalClass().size(), tiles.length);
            }
            shapes[pattern] = new PatternShape(pattern, tiles, blocksByTiles[tiles.length]);
            next += shapes[pattern].entries();
        }
        entries = next;
    }

    public Partition partition() {
        return partition;
    }

    PatternShape[] shapes() {
        return shapes;
    }

    /** Returns the size of the finished tables. */
    public int bytes() {
        return Math.toIntExact((entries << encoding.bitsLog()) / Byte.SIZE);
    }

    /** Returns the heap that building takes at its peak. */
    public long buildHeapBytes() {
        long most = 0;
        for (PatternShape shape : shapes) {
            most = Math.max(most, PatternBuilder.heapBytes(shape, encoding));
        }
        return most;
    }

    /** Builds the tables, handing {@code sink} their bytes in order and {@code progress} the fraction done. */
    public void build(Workers workers, DoubleConsumer progress, Consumer<ByteBuffer> sink) {
        Map<Blocks, BlockGraph> graphs = new HashMap<>();
        long done = 0;
        for (PatternShape shape : shapes) {
            long before = done;
            BlockGraph graph =
                    graphs.computeIfAbsent(shape.blocks(), blocks -> new BlockGraph(blocks, shape.tileCount()));
            PatternBuilder builder = new PatternBuilder(shape, graph, encoding);
            builder.search(
                    partition.goalClass().standard().wins(),
                    workers,
                    reached -> progress.accept((double) (before + reached) / entries));
            builder.write(sink);
            done += shape.entries();
        }
    }

    /** Builds the tables in memory. */
    public PatternTables buildInMemory(Workers workers, DoubleConsumer progress) {
        // The array is made only when the first pattern's search is over, so that the two never take the heap at once.
        AtomicReference<ByteBuffer> data = new AtomicReference<>(ByteBuffer.allocate(0));
        build(
                workers,
                progress,
                chunk -> data.updateAndGet(room -> room.hasRemaining() ? room : ByteBuffer.allocate(bytes()))
                        .put(chunk));
        return new PatternTables(
                this, TableData.of(Objects.requireNonNull(data.get()).array()));
    }
}
