package org.slidingpuzzle.solver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.pattern.Catalogues;
import org.slidingpuzzle.solver.repository.Load;
import org.slidingpuzzle.solver.repository.StoredTables;
import org.slidingpuzzle.solver.repository.TableFolder;
import org.slidingpuzzle.solver.repository.TableRepository;
import org.slidingpuzzle.solver.repository.Waiter;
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
    private final StoredTables stored;

    private TableStore(TableFolder folder, int threads) {
        this.folder = folder;
        stored = new TableRepository(folder, threads).stored();
    }

    /** {@return the store in {@code $PUZZLE_HOME/tables} if that is set, or else in the platform's cache folder} */
    public static TableStore standard() {
        return new TableStore(TableFolder.standard(), Runtime.getRuntime().availableProcessors());
    }

    /**
     * {@return the store in a folder, which is created when the first table is}
     *
     * @param directory the folder of the table files
     */
    public static TableStore at(Path directory) {
        return new TableStore(
                TableFolder.at(Objects.requireNonNull(directory)),
                Runtime.getRuntime().availableProcessors());
    }

    /**
     * {@return this store, building on a given number of threads instead of one a core}
     *
     * @param threads how many may work at once
     * @throws IllegalArgumentException unless the number is 1 to 1,024
     */
    public TableStore withThreads(int threads) {
        return new TableStore(folder, Workers.checkThreads(threads));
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
        GoalModel model = GoalModel.of(size, goal);
        if (!Catalogues.existFor(model)) {
            throw new IllegalArgumentException(
                    "tables are for up to 25 cells, or 16 for Rising, but " + size + " has " + size.cells());
        }
        Load<Path> file = stored.file(Catalogues.large(model.goalClass()));
        Waiter waiter = new Waiter(listener::onTableProgress, listener::onNotice);
        if (TableException.from(() -> waiter.await(file, Budget.until(listener::shouldStop)))
                .isEmpty()) {
            if (!Thread.currentThread().isInterrupted()) {
                file.withdraw();
            }
            throw new CancellationException("stopped while building tables");
        }
        return use(directory -> describe(directory, model.goalClass()));
    }

    /** {@return the table files that are here, without checking them} */
    public List<StoredTable> list() {
        return use(directory -> {
            List<StoredTable> tables = new ArrayList<>();
            for (String name : directory.names()) {
                Optional<GoalClass> goalClass = Catalogues.classNamed(name);
                if (goalClass.isPresent()) {
                    tables.add(describe(directory, goalClass.get()));
                }
            }
            return List.copyOf(tables);
        });
    }

    private static StoredTable describe(TableDirectory directory, GoalClass goalClass) throws IOException {
        Path file = directory.fileOf(Catalogues.large(goalClass).partition());
        return new StoredTable(goalClass, file, Files.size(file));
    }

    /**
     * Reads one of this store's files in full, and returns what is wrong with it, or nothing if it is sound.
     *
     * @param table one of the files that {@link #list()} returned
     * @return the fault, in words for a user
     */
    public Optional<String> verify(StoredTable table) {
        return TableException.from(() -> stored.findFault(Catalogues.large(table.goalClass())));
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
