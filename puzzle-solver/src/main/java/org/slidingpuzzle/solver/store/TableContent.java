package org.slidingpuzzle.solver.store;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.slidingpuzzle.core.Metric;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.multitile.ColourCatalogue;
import org.slidingpuzzle.solver.pattern.Catalogues;
import org.slidingpuzzle.solver.pattern.TableLayout;
import org.slidingpuzzle.solver.work.Workers;

/** What one table file holds, for either metric: some tables, laid end to end. */
public interface TableContent {
    static TableContent of(TableLayout layout) {
        return new Patterns(layout);
    }

    static TableContent of(ColourCatalogue catalogue) {
        return new Colours(catalogue);
    }

    /** Returns the content of the file of a name, if the name is one that a build gives. */
    static Optional<TableContent> named(String name) {
        return Catalogues.layoutNamed(name)
                .map(TableContent::of)
                .or(() -> ColourCatalogue.named(name).map(TableContent::of));
    }

    /** Returns what the file is called, without its ending. */
    String name();

    /** Returns a text that differs for any two contents with different bytes. */
    String description();

    GoalClass goalClass();

    Metric metric();

    /** Returns the size of each finished table. */
    List<Long> lengths();

    default long bytes() {
        return lengths().stream().mapToLong(Long::longValue).sum();
    }

    /** Returns the heap that building takes at its peak. */
    long buildHeapBytes();

    /** Builds the tables, handing {@code sink} their bytes in order and {@code progress} the fraction done. */
    void build(Workers workers, DoubleConsumer progress, Consumer<ByteBuffer> sink);

    /** Pattern tables. */
    record Patterns(TableLayout layout) implements TableContent {
        @Override
        public String name() {
            return layout.name();
        }

        @Override
        public String description() {
            return layout.description();
        }

        @Override
        public GoalClass goalClass() {
            return layout.goalClass();
        }

        @Override
        public Metric metric() {
            return Metric.SINGLE_TILE;
        }

        @Override
        public List<Long> lengths() {
            return layout.lengths();
        }

        @Override
        public long buildHeapBytes() {
            return layout.buildHeapBytes();
        }

        @Override
        public void build(Workers workers, DoubleConsumer progress, Consumer<ByteBuffer> sink) {
            layout.build(workers, progress, sink);
        }
    }

    /** Tables of coloured boards. */
    record Colours(ColourCatalogue catalogue) implements TableContent {
        @Override
        public String name() {
            return catalogue.name();
        }

        @Override
        public String description() {
            return catalogue.description();
        }

        @Override
        public GoalClass goalClass() {
            return catalogue.goalClass();
        }

        @Override
        public Metric metric() {
            return Metric.MULTI_TILE;
        }

        @Override
        public List<Long> lengths() {
            return catalogue.lengths();
        }

        @Override
        public long buildHeapBytes() {
            return catalogue.buildHeapBytes();
        }

        @Override
        public void build(Workers workers, DoubleConsumer progress, Consumer<ByteBuffer> sink) {
            catalogue.build(workers, progress, sink);
        }
    }
}
