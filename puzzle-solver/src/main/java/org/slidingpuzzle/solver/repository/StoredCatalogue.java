package org.slidingpuzzle.solver.repository;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.solver.pattern.Catalogues;
import org.slidingpuzzle.solver.pattern.PatternTable;
import org.slidingpuzzle.solver.pattern.PatternTables;
import org.slidingpuzzle.solver.pattern.TableLayout;
import org.slidingpuzzle.solver.store.TableContent;

/** A catalogue of pattern tables that is kept on disk. */
public final class StoredCatalogue {
    private static final SharedLoads<PatternTables> MAPPED = new SharedLoads<>();

    private final Catalogues all;
    private final Catalogues.Entry entry;
    private final TableFolder folder;
    private final int threads;
    private volatile @Nullable List<TableLayout> layouts;

    StoredCatalogue(Catalogues all, Catalogues.Entry entry, TableFolder folder, int threads) {
        this.all = all;
        this.entry = entry;
        this.folder = folder;
        this.threads = threads;
    }

    public long bytes() {
        return entry.bytes();
    }

    private List<TableLayout> layouts() {
        List<TableLayout> known = layouts;
        if (known == null) {
            known = all.filesOf(entry.catalogue());
            layouts = known;
        }
        return known;
    }

    public StoredFiles files() {
        return new StoredFiles(
                "large tables for " + entry.catalogue().goalClass(),
                layouts().stream().map(TableContent::of).toList(),
                folder,
                threads);
    }

    public boolean isStored() {
        return files().isStored();
    }

    /** Returns the tables mapped into memory. */
    public Load<PatternTables> mapped() {
        return files().mapped(MAPPED, entry.catalogue().name(), data -> {
            List<PatternTable> tables = new ArrayList<>();
            layouts().forEach(file -> tables.addAll(file.tables()));
            return PatternTables.of(entry.catalogue(), tables, data);
        });
    }
}
