package org.slidingpuzzle.solver.repository;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.slidingpuzzle.solver.pattern.LostTableException;
import org.slidingpuzzle.solver.pattern.MappedData;
import org.slidingpuzzle.solver.store.TableContent;
import org.slidingpuzzle.solver.store.TableDirectory;
import org.slidingpuzzle.solver.work.Progress;

/**
 * The files of one catalogue, of either metric. Each is read if it is sound, and otherwise built first.
 *
 * @param name what users call them, such as {@code large tables for 4x4-gap0}
 */
public record StoredFiles(String name, List<TableContent> files, TableFolder folder, int threads) {
    /** Tells whether every file is there, sound or not. A folder that cannot be found has none. */
    public boolean isStored() {
        try {
            return folder.use(directory -> files.stream().allMatch(file -> Files.exists(directory.fileOf(file))));
        } catch (UnavailableTableException e) {
            return false;
        }
    }

    /** Returns tables that are made of the mapped files. Those of a file that has since changed are not given out again. */
    <T> Load<T> mapped(SharedLoads<T> loads, String catalogue, Function<MappedData, T> tables) {
        Object key = folder.use(directory -> {
            List<Object> parts = new ArrayList<>(List.of(directory.path().toAbsolutePath(), catalogue));
            for (TableContent file : files) {
                parts.add(directory.stampOf(file));
            }
            return parts;
        });
        return loads.get(
                key, () -> Load.start(name, progress -> folder.use(directory -> map(directory, progress, tables))));
    }

    private <T> T map(TableDirectory directory, Progress progress, Function<MappedData, T> tables) throws IOException {
        new FileBuild(directory, name, threads, progress).ensure(files);
        try {
            return tables.apply(directory.map(files));
        } catch (LostTableException e) {
            throw new UnavailableTableException(e.getMessage() + ": try again", e);
        }
    }

    /** Returns the files, once they are sound. Nothing is mapped, so Windows lets them be deleted afterwards. */
    public Load<List<TableContent>> built() {
        return Load.start(
                name,
                progress -> folder.use(directory -> {
                    new FileBuild(directory, name, threads, progress).ensure(files);
                    return files;
                }));
    }
}
