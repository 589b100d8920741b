package org.slidingpuzzle.solver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CancellationException;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Metric;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.multitile.ColourCatalogue;
import org.slidingpuzzle.solver.pattern.Catalogues;
import org.slidingpuzzle.solver.repository.Load;
import org.slidingpuzzle.solver.repository.StoredFiles;
import org.slidingpuzzle.solver.repository.TableFolder;
import org.slidingpuzzle.solver.repository.TableRepository;
import org.slidingpuzzle.solver.repository.Waiter;
import org.slidingpuzzle.solver.store.TableContent;
import org.slidingpuzzle.solver.store.TableDirectory;
import org.slidingpuzzle.solver.work.Budget;
import org.slidingpuzzle.solver.work.Workers;

/**
 * Builds, lists, verifies and clears the {@linkplain TableTier#LARGE large tier} in a folder. A store is immutable,
 * and several threads or processes may share a folder. Methods throw {@link TableException} when the disk or the
 * memory does not allow their work.
 */
public final class TableStore {
    private final TableFolder folder;
    private final int threads;
    private final OptionalLong tableMemory;
    private final Metric metric;

    private TableStore(TableFolder folder) {
        this(folder, Runtime.getRuntime().availableProcessors(), OptionalLong.empty(), Metric.SINGLE_TILE);
    }

    private TableStore(TableFolder folder, int threads, OptionalLong tableMemory, Metric metric) {
        this.folder = folder;
        this.threads = threads;
        this.tableMemory = tableMemory;
        this.metric = metric;
    }

    /** {@return the store in {@code $PUZZLE_HOME/tables} if that is set, or else in the platform's cache folder} */
    public static TableStore standard() {
        return new TableStore(TableFolder.standard());
    }

    /**
     * {@return the store in a folder, which is created when the first table is}
     *
     * @param directory the folder of the table files
     */
    public static TableStore at(Path directory) {
        return new TableStore(TableFolder.at(Objects.requireNonNull(directory)));
    }

    /**
     * {@return this store, building on a given number of threads instead of one a core}
     *
     * @param threads how many may work at once
     * @throws IllegalArgumentException unless the number is 1 to 1,024
     */
    public TableStore withThreads(int threads) {
        return new TableStore(folder, Workers.checkThreads(threads), tableMemory, metric);
    }

    /**
     * {@return this store, building the catalogue that a solver with the same {@linkplain Solver.Builder#tableMemory
     * table memory} uses} Listing, verifying and clearing always cover every file.
     *
     * @param bytes the most that the tables of one size and goal may take
     * @throws IllegalArgumentException if the number is negative
     */
    public TableStore withTableMemory(long bytes) {
        return new TableStore(folder, threads, checkMemory(bytes), metric);
    }

    /**
     * {@return this store, building the tables of a metric} The default is single-tile moves. Listing, verifying and
     * clearing always cover both.
     *
     * @param metric what counts as one move
     */
    public TableStore withMetric(Metric metric) {
        return new TableStore(folder, threads, tableMemory, Objects.requireNonNull(metric));
    }

    static OptionalLong checkMemory(long bytes) {
        if (bytes < 0) {
            throw new IllegalArgumentException("the table memory cannot be negative, but it is " + bytes);
        }
        return OptionalLong.of(bytes);
    }

    /** {@return the folder} */
    public Path directory() {
        return use(TableDirectory::path);
    }

    /**
     * As {@link #build(Size, Goal, SolveListener)}, with no listener.
     *
     * @param size the width and height of the boards
     * @param goal what counts as a win
     * @return the file, which is sound
     */
    public StoredTable build(Size size, Goal goal) {
        return build(size, goal, SolveListener.silent());
    }

    /**
     * Builds the large tier for a size and goal, unless a sound file of it is already here. If another thread or process
     * is building it, this waits for that build and reports its progress.
     *
     * @param size the width and height of the boards
     * @param goal what counts as a win
     * @param listener hears how the work is going
     * @return the file, which is sound
     * @throws IllegalArgumentException if there is no large tier for that size and goal
     * @throws CancellationException if the listener says to stop, which ends the build; or if this thread is
     *     interrupted, and then the build goes on in the background
     */
    public StoredTable build(Size size, Goal goal, SolveListener listener) {
        return buildAll(size, goal, listener).get(0);
    }

    /**
     * As {@link #build(Size, Goal, SolveListener)}, but returns every file of the catalogue and not only the first. The
     * default catalogue has one file. Another may have many, and each is kept as soon as it is done.
     *
     * @param size the width and height of the boards
     * @param goal what counts as a win
     * @param listener hears how the work is going
     * @return the files, which are sound
     */
    public List<StoredTable> buildAll(Size size, Goal goal, SolveListener listener) {
        GoalModel model = GoalModel.of(size, goal);
        Load<List<TableContent>> files =
                TableException.from(() -> filesFor(model)).built();
        Waiter waiter = new Waiter(listener::onTableProgress, listener::onNotice);
        if (TableException.from(() -> waiter.await(files, Budget.until(listener::shouldStop)))
                .isEmpty()) {
            if (!Thread.currentThread().isInterrupted()) {
                files.withdraw();
            }
            throw new CancellationException("stopped while building tables");
        }
        return use(directory -> describe(directory, files.table()));
    }

    private StoredFiles filesFor(GoalModel goal) {
        Size size = goal.size();
        if (goal.isOpen()) {
            throw new IllegalArgumentException("a goal with open cells or alike tiles has no stored tables:"
                    + " the solver builds its tables in memory when it needs them");
        }
        TableRepository repository = new TableRepository(folder, threads);
        if (metric == Metric.MULTI_TILE) {
            if (!ColourCatalogue.existFor(size)) {
                throw new IllegalArgumentException(
                        "multi-tile tables are for up to 16 cells, but " + size + " has " + size.cells());
            }
            return repository.stored(TableRepository.choose(ColourCatalogue.ladder(goal.goalClass()), tableMemory));
        }
        if (!Catalogues.existFor(goal)) {
            throw new IllegalArgumentException(
                    "tables are for up to 25 cells, or 16 for Rising, but " + size + " has " + size.cells());
        }
        Catalogues all = Catalogues.of(goal.goalClass());
        return repository.stored(all, TableRepository.choose(all, tableMemory)).files();
    }

    /** {@return the table files that are here, without checking them} */
    public List<StoredTable> list() {
        return use(directory -> describe(
                directory,
                directory.names().stream()
                        .flatMap(name -> TableContent.named(name).stream())
                        .toList()));
    }

    private static List<StoredTable> describe(TableDirectory directory, List<TableContent> contents)
            throws IOException {
        List<StoredTable> tables = new ArrayList<>();
        for (TableContent content : contents) {
            Path file = directory.fileOf(content);
            tables.add(new StoredTable(content, file, Files.size(file)));
        }
        return List.copyOf(tables);
    }

    /**
     * Reads one of this store's files in full, and returns what is wrong with it, or nothing if it is sound.
     *
     * @param table one of the files that {@link #list()} returned
     * @return the fault, in words for a user
     */
    public Optional<String> verify(StoredTable table) {
        return TableException.from(() -> folder.findFault(table.content()));
    }

    /**
     * Deletes the table files and what killed builds left, but nothing else.
     *
     * @return the tables deleted
     * @throws TableException after deleting the others, if a file is in use on a system that then cannot delete it
     */
    public List<StoredTable> clear() {
        List<StoredTable> tables = list();
        return use(directory -> {
            directory.removeLeftovers();
            directory.delete(tables.stream().map(StoredTable::path).toList());
            return tables;
        });
    }

    private <T> T use(TableFolder.Use<T> work) {
        return TableException.from(() -> folder.use(work));
    }
}
