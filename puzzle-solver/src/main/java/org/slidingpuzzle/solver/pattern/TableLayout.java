package org.slidingpuzzle.solver.pattern;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.work.Workers;

/**
 * Tables that are built together and laid end to end, as in one file.
 *
 * @param name what the file is called
 * @param description a text that differs for any two layouts with different bytes
 */
public record TableLayout(String name, String description, GoalClass goalClass, List<PatternTable> tables) {
    /** Returns the layout of all of a catalogue's tables, which is named for its class. */
    public static TableLayout of(Catalogue catalogue) {
        return new TableLayout(
                catalogue.goalClass().name(), catalogue.name(), catalogue.goalClass(), catalogue.tables());
    }

    static TableLayout of(PatternTable table) {
        return new TableLayout(table.name(), table.name(), table.goalClass(), List.of(table));
    }

    /** Returns the size of each finished table. */
    public List<Long> lengths() {
        List<Long> lengths = new ArrayList<>();
        for (PatternTable table : tables) {
            lengths.add(table.shape().bytes());
        }
        return lengths;
    }

    public long bytes() {
        long bytes = 0;
        for (long length : lengths()) {
            bytes += length;
        }
        return bytes;
    }

    /** Returns the heap that building takes at its peak, as only one table is built at a time. */
    public long buildHeapBytes() {
        long most = 0;
        for (PatternTable table : tables) {
            most = Math.max(most, table.shape().buildHeapBytes());
        }
        return most;
    }

    /** Builds the tables, handing {@code sink} their bytes in order and {@code progress} the fraction done. */
    public void build(Workers workers, DoubleConsumer progress, Consumer<ByteBuffer> sink) {
        forEachShape(progress, (shape, share) -> shape.build(workers, share, sink));
    }

    public HeapData buildInMemory(Workers workers, DoubleConsumer progress) {
        List<byte[]> built = new ArrayList<>();
        forEachShape(progress, (shape, share) -> built.add(shape.buildInMemory(workers, share)));
        return new HeapData(built);
    }

    /** Gives each table's build its share of the progress. */
    private void forEachShape(DoubleConsumer progress, BiConsumer<TableShape, DoubleConsumer> build) {
        double total = (double) bytes();
        long done = 0;
        for (PatternTable table : tables) {
            TableShape shape = table.shape();
            long before = done;
            build.accept(shape, fraction -> progress.accept((before + fraction * shape.bytes()) / total));
            done += shape.bytes();
        }
    }
}
