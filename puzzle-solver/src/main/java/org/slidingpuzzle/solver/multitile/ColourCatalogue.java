package org.slidingpuzzle.solver.multitile;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.NotationException;
import org.slidingpuzzle.core.PackedBoards;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.pattern.HeapData;
import org.slidingpuzzle.solver.work.Workers;

/** The tables that one search combines, for a class of goals and a most that they may take. Immutable. */
public final class ColourCatalogue {
    /** The most bytes of each catalogue that a class may have. */
    private static final long[] ALLOWANCES = {64_000, 512_000, 4_000_000, 32_000_000, 128_000_000, 400_000_000};

    // A class's catalogues lie between these powers of its number of boards. With less a typical proof outlasts the
    // build
    // of the next, and with more it has nothing left to gain.
    private static final double WEAKEST_POWER = 0.55;
    private static final double STRONGEST_POWER = 0.72;

    // Several small tables prune better than one large one. These many for each axis of the last move took least time.
    private static final int TABLES_FOR_ONE_AXIS = 4;
    private static final int TABLES_FOR_EACH_OF_TWO = 3;

    private final GoalClass goalClass;
    private final long mostBytes;

    /** Chosen on first use. Threads that race choose equal ones. */
    private volatile @Nullable List<ColourTable> tables;

    /** Takes a class of up to 16 cells. */
    public ColourCatalogue(GoalClass goalClass, long mostBytes) {
        this.goalClass = goalClass;
        this.mostBytes = mostBytes;
    }

    public static boolean existFor(Size size) {
        return size.cells() <= PackedBoards.MAX_CELLS;
    }

    /** Returns a class's catalogues, weakest first. */
    public static List<ColourCatalogue> ladder(GoalClass goalClass) {
        double boards = (double) Colouring.orders(Painter.countsOf(goalClass.standard()));
        List<ColourCatalogue> ladder = new ArrayList<>();
        for (long allowance : ALLOWANCES) {
            if (allowance <= Math.pow(boards, WEAKEST_POWER)) {
                ladder.clear();
            }
            ladder.add(new ColourCatalogue(goalClass, allowance));
            // The few tiles of an open goal get little help from tables that merge them, so those go on until none
            // does.
            if (allowance >= (goalClass.standard().isOpen() ? 4 * boards : Math.pow(boards, STRONGEST_POWER))) {
                break;
            }
        }
        return ladder;
    }

    /** Returns the catalogue of a {@link #name()}, if it is one's. */
    public static Optional<ColourCatalogue> named(String name) {
        Size size;
        try {
            size = Size.parse(name.split("-", -1)[0]);
        } catch (NotationException e) {
            return Optional.empty();
        }
        return (existFor(size) ? GoalClass.all(size).stream() : Stream.<GoalClass>empty())
                .flatMap(goalClass -> ladder(goalClass).stream())
                .filter(catalogue -> catalogue.name().equals(name))
                .findFirst();
    }

    public GoalClass goalClass() {
        return goalClass;
    }

    /** Returns a name such as {@code 4x4-gap0-multi-400m}. */
    public String name() {
        return goalClass + "-multi-" + (mostBytes < 1_000_000 ? mostBytes / 1_000 + "k" : mostBytes / 1_000_000 + "m");
    }

    /** Returns a text that differs for any two catalogues with different bytes. */
    public String description() {
        return tables().stream().map(ColourTable::description).collect(Collectors.joining(", ", name() + ": ", ""));
    }

    /** Returns a number that {@link #bytes()} does not exceed, without choosing the tables. */
    public long mostBytes() {
        return mostBytes;
    }

    /** Returns the size of each finished table. */
    public List<Long> lengths() {
        return tables().stream().map(table -> table.shape().bytes()).toList();
    }

    public long bytes() {
        return lengths().stream().mapToLong(Long::longValue).sum();
    }

    /** Returns the heap that building takes at its peak: two bits for each entry of one table. */
    public long buildHeapBytes() {
        return 2
                * tables().stream()
                        .mapToLong(table -> table.shape().paddedBytes())
                        .max()
                        .orElse(0);
    }

    List<ColourTable> tables() {
        List<ColourTable> known = tables;
        if (known == null) {
            known = choose();
            tables = known;
        }
        return known;
    }

    private List<ColourTable> choose() {
        GoalModel goal = goalClass.standard();
        List<Axis> axes = Ending.transposed(goal).isPresent() ? List.of(Axis.ROW) : Arrays.asList(Axis.values());
        int lines = goal.size().width() + goal.size().height();
        long ordersForAxis = mostBytes / axes.size() / lines * Byte.SIZE;
        int count = axes.size() == 1 ? TABLES_FOR_ONE_AXIS : TABLES_FOR_EACH_OF_TWO;
        List<ColourTable> chosen = new ArrayList<>();
        for (Colouring colouring : new Painter(goal).colourings(count, ordersForAxis - (long) count * Long.SIZE)) {
            ColourShape shape = ColourShape.of(colouring, lines);
            axes.forEach(axis -> chosen.add(new ColourTable(axis, shape)));
        }
        return chosen;
    }

    /** Builds the tables, handing {@code sink} their bytes in order and {@code progress} the fraction done. */
    public void build(Workers workers, DoubleConsumer progress, Consumer<ByteBuffer> sink) {
        for (int table = 0; table < tables().size(); table++) {
            build(table, workers, progress, sink);
        }
    }

    public ColourTables buildInMemory(Workers workers, DoubleConsumer progress) {
        List<byte[]> built = new ArrayList<>();
        for (long length : lengths()) {
            ByteBuffer bytes = ByteBuffer.allocate(Math.toIntExact(length));
            build(built.size(), workers, progress, bytes::put);
            built.add(bytes.array());
        }
        return new ColourTables(this, new HeapData(built));
    }

    private void build(int table, Workers workers, DoubleConsumer progress, Consumer<ByteBuffer> sink) {
        List<ColourTable> all = tables();
        all.get(table)
                .build(goalClass.standard(), workers, share -> progress.accept((table + share) / all.size()), sink);
    }
}
