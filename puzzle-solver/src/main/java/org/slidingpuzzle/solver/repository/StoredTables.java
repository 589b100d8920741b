package org.slidingpuzzle.solver.repository;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.slidingpuzzle.solver.pattern.Catalogue;
import org.slidingpuzzle.solver.pattern.LostTableException;
import org.slidingpuzzle.solver.pattern.PatternTables;
import org.slidingpuzzle.solver.pattern.TableLayout;
import org.slidingpuzzle.solver.store.BuildLock;
import org.slidingpuzzle.solver.store.DamagedTableException;
import org.slidingpuzzle.solver.store.TableDirectory;
import org.slidingpuzzle.solver.work.Progress;
import org.slidingpuzzle.solver.work.Workers;

/** The part of the repository that is on disk: tables are read if their file is sound, and otherwise built first. */
public final class StoredTables {
    /** Heap for the block graph, the rotation tables and the rest of the program. */
    private static final long SPARE_HEAP = 40_000_000;

    private static final SharedLoads<PatternTables> MAPPED = new SharedLoads<>();

    private final TableFolder folder;
    private final int threads;

    StoredTables(TableFolder folder, int threads) {
        this.folder = folder;
        this.threads = threads;
    }

    /** Tells whether there is a file, sound or not. A folder that cannot be found has none. */
    public boolean has(Catalogue catalogue) {
        try {
            return folder.use(directory -> Files.exists(directory.fileOf(catalogue.partition())));
        } catch (UnavailableTableException e) {
            return false;
        }
    }

    /** Returns tables mapped into memory. Those of a file that has changed since it was mapped are not given out again. */
    public Load<PatternTables> mapped(Catalogue catalogue) {
        Object key = folder.use(directory ->
                List.of(directory.path().toAbsolutePath(), catalogue.name(), directory.stampOf(catalogue.partition())));
        return MAPPED.get(
                key,
                () -> Load.start(
                        nameOf(catalogue),
                        progress -> folder.use(directory -> {
                            TableLayout layout = new TableLayout(catalogue.partition());
                            ensure(directory, layout, progress);
                            return map(directory, layout);
                        })));
    }

    private static PatternTables map(TableDirectory directory, TableLayout layout) throws IOException {
        try {
            return directory.map(layout);
        } catch (LostTableException e) {
            throw new UnavailableTableException(e.getMessage() + ": try again", e);
        }
    }

    /** Returns the file, once it is sound. Nothing is mapped, so Windows lets it be deleted afterwards. */
    public Load<Path> file(Catalogue catalogue) {
        return Load.start(
                nameOf(catalogue),
                progress -> folder.use(directory -> {
                    ensure(directory, new TableLayout(catalogue.partition()), progress);
                    return directory.fileOf(catalogue.partition());
                }));
    }

    /** Reads a whole file, and returns why it cannot be used if so. */
    public Optional<String> findFault(Catalogue catalogue) {
        return folder.use(directory -> {
            try {
                directory.verify(new TableLayout(catalogue.partition()));
                return Optional.empty();
            } catch (IOException e) {
                return Optional.of(TableFolder.reason(e));
            }
        });
    }

    private static String nameOf(Catalogue catalogue) {
        return "large tables for " + catalogue.goalClass();
    }

    /** A sound file needs no lock, so a folder that is read-only will do for it. */
    private void ensure(TableDirectory directory, TableLayout layout, Progress progress) throws IOException {
        String stamp = directory.stampOf(layout.partition());
        if (isSound(directory, layout, progress)) {
            return;
        }
        String name = "large tables for " + layout.partition().goalClass();
        try (BuildLock lock = directory.lock(layout.partition(), name, progress)) {
            boolean isNew = !directory.stampOf(layout.partition()).equals(stamp);
            if (isNew && isSound(directory, layout, progress)) {
                return;
            }
            Heap.require(name, layout.buildHeapBytes() + SPARE_HEAP);
            progress.announce("Building the " + name + " (" + TableDirectory.megabytes(layout.bytes()) + ") in "
                    + directory.path() + ".");
            progress.set(0);
            directory.write(layout, new Workers(threads), fraction -> {
                progress.set(fraction);
                lock.publish(fraction);
            });
        }
    }

    private static boolean isSound(TableDirectory directory, TableLayout layout, Progress progress) throws IOException {
        Path file = directory.fileOf(layout.partition());
        if (!Files.exists(file)) {
            return false;
        }
        try {
            directory.verify(layout);
            return true;
        } catch (DamagedTableException e) {
            progress.announce(file + " cannot be used: " + e.getMessage() + ".");
            return false;
        }
    }
}
