package org.slidingpuzzle.solver.repository;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.slidingpuzzle.solver.store.BuildLock;
import org.slidingpuzzle.solver.store.DamagedTableException;
import org.slidingpuzzle.solver.store.TableContent;
import org.slidingpuzzle.solver.store.TableDirectory;
import org.slidingpuzzle.solver.work.Progress;
import org.slidingpuzzle.solver.work.Workers;

/** Builds those of some table files that are missing or damaged, one after another. Each is kept as soon as it is done. */
final class FileBuild {
    /** Heap for the block graph, the rotation tables and the rest of the program. */
    private static final long SPARE_HEAP = 40_000_000;

    /** A file that has to be built, and how it looked when that was found. */
    private record Missing(TableContent file, String stamp, long bytes) {}

    private final TableDirectory directory;
    private final String name;
    private final int threads;
    private final Progress progress;
    private boolean hasAnnouncedWait;
    private boolean hasAnnouncedBuild;

    FileBuild(TableDirectory directory, String name, int threads, Progress progress) {
        this.directory = directory;
        this.name = name;
        this.threads = threads;
        this.progress = progress;
    }

    /** A sound file needs no lock, so a folder that is read-only will do for it. */
    void ensure(List<TableContent> files) throws IOException {
        List<Missing> missing = new ArrayList<>();
        for (TableContent file : files) {
            String stamp = directory.stampOf(file);
            if (!isSound(file)) {
                missing.add(new Missing(file, stamp, file.bytes()));
            }
        }
        long total = missing.stream().mapToLong(Missing::bytes).sum();
        long done = 0;
        for (int next = 0; next < missing.size(); next++) {
            long before = done;
            long bytes = missing.get(next).bytes();
            buildFirst(
                    missing.subList(next, missing.size()),
                    fraction -> progress.set((before + fraction * bytes) / total));
            done += bytes;
        }
    }

    private void buildFirst(List<Missing> missing, DoubleConsumer share) throws IOException {
        TableContent file = missing.get(0).file();
        try (BuildLock lock = directory.lock(file, fraction -> hearOtherBuilder(fraction, share))) {
            if (!directory.stampOf(file).equals(missing.get(0).stamp()) && isSound(file)) {
                return;
            }
            if (!hasAnnouncedBuild) {
                begin(missing);
            }
            share.accept(0);
            directory.write(file, new Workers(threads), fraction -> {
                share.accept(fraction);
                lock.publish(fraction);
            });
        }
    }

    private void hearOtherBuilder(double fraction, DoubleConsumer share) {
        if (!hasAnnouncedWait) {
            hasAnnouncedWait = true;
            progress.announce("Waiting for another build of the " + name + " in " + directory.path() + ".");
        }
        share.accept(fraction);
    }

    /** Refuses at the start what would fail only after minutes. */
    private void begin(List<Missing> missing) throws IOException {
        hasAnnouncedBuild = true;
        long heap = missing.stream()
                .mapToLong(one -> one.file().buildHeapBytes())
                .max()
                .orElse(0);
        Heap.require(name, heap + SPARE_HEAP);
        long bytes = missing.stream().mapToLong(Missing::bytes).sum();
        directory.makeRoom(missing.get(0).file(), bytes);
        progress.announce(
                "Building the " + name + " (" + TableDirectory.megabytes(bytes) + ") in " + directory.path() + ".");
    }

    private boolean isSound(TableContent file) throws IOException {
        Path path = directory.fileOf(file);
        if (!Files.exists(path)) {
            return false;
        }
        try {
            directory.verify(file);
            return true;
        } catch (DamagedTableException e) {
            progress.announce(path + " cannot be used: " + e.getMessage() + ".");
            return false;
        }
    }
}
