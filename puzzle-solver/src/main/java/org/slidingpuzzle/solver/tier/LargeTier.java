package org.slidingpuzzle.solver.tier;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.solver.pattern.GoalClass;
import org.slidingpuzzle.solver.pattern.Partition;
import org.slidingpuzzle.solver.pattern.PatternTables;
import org.slidingpuzzle.solver.pattern.TableLayout;
import org.slidingpuzzle.solver.store.DamagedTableException;
import org.slidingpuzzle.solver.store.TableDirectory;
import org.slidingpuzzle.solver.work.Workers;

/** The stored tables of one class of goals: loaded if the file is sound, and otherwise built first. */
public final class LargeTier {
    /** Thread time to build one entry, measured on 4x4. Decisions that use it need only its order of size. */
    private static final long NANOS_PER_ENTRY = 10;

    /** Heap for the block graph, the rotation tables and the rest of the program. */
    private static final long SPARE_HEAP = 40_000_000;

    private final TableDirectory directory;
    private final GoalClass goalClass;
    private final int threads;
    private @Nullable TableLayout layout;

    public LargeTier(TableDirectory directory, GoalClass goalClass, int threads) {
        this.directory = directory;
        this.goalClass = goalClass;
        this.threads = threads;
    }

    private synchronized TableLayout layout() {
        if (layout == null) {
            layout = new TableLayout(Partition.large(goalClass));
        }
        return layout;
    }

    private Path file() {
        return directory.fileOf(goalClass);
    }

    public boolean isStored() {
        return Files.exists(file());
    }

    /** Returns the expected wall time of a build. */
    public long buildNanos() {
        return Partition.large(goalClass).roughEntries() * NANOS_PER_ENTRY / threads;
    }

    /** Reads the whole file, and returns why it cannot be used if so. */
    public Optional<String> findFault() {
        try {
            directory.read(layout());
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(reason(e));
        }
    }

    public TableJob<PatternTables> start() {
        return TableJob.start("large tables for " + goalClass.name(), this::loadOrBuild);
    }

    private PatternTables loadOrBuild(TableJob<PatternTables> job) {
        try {
            if (isStored()) {
                try {
                    return directory.read(layout());
                } catch (DamagedTableException e) {
                    job.announce(file() + " cannot be used: " + e.getMessage() + ".");
                }
            }
            requireHeap();
            Files.createDirectories(directory.path());
            job.announce("Building the large tables for " + goalClass.name() + " ("
                    + TableDirectory.megabytes(layout().bytes()) + ") in " + directory.path() + ".");
            job.setProgress(0);
            directory.write(layout(), new Workers(threads), job::setProgress);
            return directory.read(layout());
        } catch (IOException e) {
            throw unusable(directory, e);
        }
    }

    private void requireHeap() {
        long needed = layout().buildHeapBytes() + SPARE_HEAP;
        long most = Runtime.getRuntime().maxMemory();
        if (needed > most) {
            throw new TierException(
                    "building the large tables for " + goalClass.name() + " takes " + TableDirectory.megabytes(needed)
                            + " of heap, but Java may use " + TableDirectory.megabytes(most)
                            + ": run it once with -Xmx1g, or use the small tables",
                    null);
        }
    }

    public static TierException unusable(TableDirectory directory, IOException cause) {
        return new TierException(
                "cannot keep tables in " + directory.path() + " (" + reason(cause)
                        + "): choose another folder with PUZZLE_HOME, or use the small tables",
                cause);
    }

    /** Several of the JDK's file exceptions give only the path as their message. */
    private static String reason(IOException e) {
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (e instanceof FileAlreadyExistsException || e instanceof NotDirectoryException) {
            return e.getMessage() + " is not a folder";
        }
        return e instanceof NoSuchFileException ? e.getMessage() + " is missing" : String.valueOf(e.getMessage());
    }
}
