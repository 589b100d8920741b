package org.slidingpuzzle.solver.repository;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.solver.pattern.Catalogues;
import org.slidingpuzzle.solver.pattern.LostTableException;
import org.slidingpuzzle.solver.pattern.PatternTable;
import org.slidingpuzzle.solver.pattern.PatternTables;
import org.slidingpuzzle.solver.pattern.TableLayout;
import org.slidingpuzzle.solver.store.TableDirectory;
import org.slidingpuzzle.solver.work.Progress;

/** A catalogue whose tables are kept on disk: each file is read if it is sound, and otherwise built first. */
public final class StoredCatalogue {
    private static final SharedLoads<PatternTables> MAPPED = new SharedLoads<>();

    private final Catalogues all;
    private final Catalogues.Entry entry;
    private final TableFolder folder;
    private final int threads;
    private volatile @Nullable List<TableLayout> files;

    StoredCatalogue(Catalogues all, Catalogues.Entry entry, TableFolder folder, int threads) {
        this.all = all;
        this.entry = entry;
        this.folder = folder;
        this.threads = threads;
    }

    public long bytes() {
        return entry.bytes();
    }

    private List<TableLayout> files() {
        List<TableLayout> known = files;
        if (known == null) {
            known = all.filesOf(entry.catalogue());
            files = known;
        }
        return known;
    }

    private String name() {
        return "large tables for " + entry.catalogue().goalClass();
    }

    /** Tells whether every file is there, sound or not. A folder that cannot be found has none. */
    public boolean isStored() {
        try {
            return folder.use(directory -> files().stream().allMatch(file -> Files.exists(directory.fileOf(file))));
        } catch (UnavailableTableException e) {
            return false;
        }
    }

    /** Returns the tables mapped into memory. Those of a file that has changed since it was mapped are not given out again. */
    public Load<PatternTables> mapped() {
        Object key = folder.use(directory -> {
            List<Object> parts = new ArrayList<>(
                    List.of(directory.path().toAbsolutePath(), entry.catalogue().name()));
            for (TableLayout file : files()) {
                parts.add(directory.stampOf(file));
            }
            return parts;
        });
        return MAPPED.get(key, () -> Load.start(name(), progress -> folder.use(directory -> map(directory, progress))));
    }

    private PatternTables map(TableDirectory directory, Progress progress) throws IOException {
        new FileBuild(directory, name(), threads, progress).ensure(files());
        List<PatternTable> tables = new ArrayList<>();
        files().forEach(file -> tables.addAll(file.tables()));
        try {
            return PatternTables.of(entry.catalogue(), tables, directory.map(files()));
        } catch (LostTableException e) {
            throw new UnavailableTableException(e.getMessage() + ": try again", e);
        }
    }

    /** Returns the files, once they are sound. Nothing is mapped, so Windows lets them be deleted afterwards. */
    public Load<List<TableLayout>> built() {
        return Load.start(
                name(),
                progress -> folder.use(directory -> {
                    new FileBuild(directory, name(), threads, progress).ensure(files());
                    return files();
                }));
    }
}
