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
import org.slidingpuzzle.solver.pattern.GoalClass;
import org.slidingpuzzle.solver.store.CacheFolder;
import org.slidingpuzzle.solver.store.TableDirectory;
import org.slidingpuzzle.solver.tier.LargeTier;
import org.slidingpuzzle.solver.tier.TableJob;
import org.slidingpuzzle.solver.tier.Watcher;
import org.slidingpuzzle.solver.work.Budget;
import org.slidingpuzzle.solver.work.Workers;

/**
 * Builds, lists, verifies and clears the {@linkplain TableTier#LARGE large tier} in a folder. A store is immutable,
 * and several threads or processes may share a folder. Methods throw {@link TableException} when the disk or the
 * memory does not allow their work.
 */
public final class TableStore {
    private final TableDirectory directory;
    private final int threads;

    private TableStore(TableDirectory directory, int threads) {
        this.directory = directory;
        this.threads = threads;
    }

    /** {@return the store in {@code $PUZZLE_HOME/tables} if that is set, or else in the platform's cache folder} */
    public static TableStore standard() {
        return at(CacheFolder.forTables());
    }

    /**
     * {@return the store in a folder, which is created when the first table is}
     *
     * @param directory the folder of the table files
     */
    public static TableStore at(Path directory) {
        return new TableStore(
                new TableDirectory(Objects.requireNonNull(directory)),
                Runtime.getRuntime().availableProcessors());
    }

    /**
     * {@return this store, building on a given number of threads instead of one a core}
     *
     * @param threads how many may work at once
     * @throws IllegalArgumentException unless the number is 1 to 1,024
     */
    public TableStore withThreads(int threads) {
        return new TableStore(directory, Workers.checkThreads(threads));
    }

    /** {@return the folder} */
    public Path directory() {
        return directory.path();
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
     * Builds the large tier for a size and goal, unless a sound file of it is already here.
     *
     * @param size the width and height of the boards
     * @param goal what counts as a win
     * @param listener hears how the work is going
     * @return the file, which is sound
     * @throws IllegalArgumentException if there is no large tier for that size and goal
     * @throws CancellationException if this thread is interrupted; the build goes on in the background
     */
    public StoredTable build(Size size, Goal goal, SolveListener listener) {
        if (!GoalClass.hasTables(size, goal)) {
            throw new IllegalArgumentException(
                    "tables are for up to 25 cells, or 16 for Rising, but " + size + " has " + size.cells());
        }
        GoalClass goalClass = GoalClass.of(size, goal);
        TableJob<?> job = new LargeTier(directory, goalClass, threads).start();
        Watcher watcher = new Watcher(listener::onTableProgress, listener::onNotice);
        if (TableException.from(() -> job.await(Budget.unlimited(), watcher)).isEmpty()) {
            throw new CancellationException("interrupted while building tables");
        }
        try {
            return describe(goalClass);
        } catch (IOException e) {
            throw new TableException(LargeTier.unusable(directory, e));
        }
    }

    /** {@return the table files that are here, without checking them} */
    public List<StoredTable> list() {
        try {
            List<StoredTable> tables = new ArrayList<>();
            for (GoalClass goalClass : directory.stored()) {
                tables.add(describe(goalClass));
            }
            return List.copyOf(tables);
        } catch (IOException e) {
            throw new TableException(LargeTier.unusable(directory, e));
        }
    }

    private StoredTable describe(GoalClass goalClass) throws IOException {
        Path file = directory.fileOf(goalClass);
        return new StoredTable(goalClass, file, Files.size(file));
    }

    /**
     * Reads one of this store's files in full, and returns what is wrong with it, or nothing if it is sound.
     *
     * @param table one of the files that {@link #list()} returned
     * @return the fault, in words for a user
     */
    public Optional<String> verify(StoredTable table) {
        return new LargeTier(directory, table.goalClass(), threads).findFault();
    }

    /**
     * Deletes the table files and what killed builds left, but nothing else.
     *
     * @return the tables deleted
     */
    public List<StoredTable> clear() {
        List<StoredTable> tables = list();
        try {
            for (StoredTable table : tables) {
                Files.deleteIfExists(table.path());
            }
            directory.removeLeftovers();
        } catch (IOException e) {
            throw new TableException(LargeTier.unusable(directory, e));
        }
        return tables;
    }
}
