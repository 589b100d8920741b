package org.slidingpuzzle.solver.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.DoubleConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slidingpuzzle.solver.pattern.GoalClass;
import org.slidingpuzzle.solver.pattern.PatternTables;
import org.slidingpuzzle.solver.pattern.TableLayout;
import org.slidingpuzzle.solver.work.Workers;

/**
 * A folder with a table file for each class of goal. A file is written under a name of its own and then renamed, so
 * readers and other builders never see part of one.
 */
public final class TableDirectory {
    private static final String ENDING = ".tables";
    private static final String PARTIAL_NAME = "\\d+x\\d+-\\w+\\.tables\\.(\\d{1,18})-\\p{XDigit}+\\.partial";

    private final Path directory;

    public TableDirectory(Path directory) {
        this.directory = directory;
    }

    public Path path() {
        return directory;
    }

    public Path fileOf(GoalClass goalClass) {
        return directory.resolve(goalClass.name() + ENDING);
    }

    /**
     * Checks and maps stored tables.
     *
     * @throws DamagedTableException if the file is not exactly what a build of this layout writes
     */
    public PatternTables read(TableLayout layout) throws IOException {
        return TableFile.read(fileOf(layout.partition().goalClass()), layout);
    }

    /** Builds and stores tables, replacing any that are there. */
    public void write(TableLayout layout, Workers workers, DoubleConsumer progress) throws IOException {
        Files.createDirectories(directory);
        removeLeftovers();
        long free = Files.getFileStore(directory).getUsableSpace();
        // Some file systems report 0 for "unknown"; on a disk that is really full, the write fails instead.
        if (free > 0 && free < TableFile.length(layout)) {
            throw new IOException(
                    "they need " + megabytes(TableFile.length(layout)) + " and " + megabytes(free) + " is free");
        }
        Path target = fileOf(layout.partition().goalClass());
        Path partial = directory.resolve(
                target.getFileName() + "." + ProcessHandle.current().pid() + "-"
                        + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".partial");
        partial.toFile().deleteOnExit();
        try {
            try (FileChannel file =
                    FileChannel.open(partial, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                TableFile.write(file, layout, workers, progress);
                file.force(true);
            }
            Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    /** Writes a number of bytes as whole megabytes, rounded up. */
    public static String megabytes(long bytes) {
        return (bytes + 999_999) / 1_000_000 + " MB";
    }

    /** Returns the classes that have a file here, in the order of their names. */
    public List<GoalClass> stored() throws IOException {
        List<GoalClass> stored = new ArrayList<>();
        for (Path file : files()) {
            String name = file.getFileName().toString();
            if (name.endsWith(ENDING)) {
                GoalClass.parse(name.substring(0, name.length() - ENDING.length()))
                        .ifPresent(stored::add);
            }
        }
        return stored;
    }

    /** Deletes the partial files of builds whose process has ended. */
    public void removeLeftovers() throws IOException {
        Pattern partial = Pattern.compile(PARTIAL_NAME);
        for (Path file : files()) {
            Matcher name = partial.matcher(file.getFileName().toString());
            if (name.matches()
                    && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                Files.deleteIfExists(file);
            }
        }
    }

    private List<Path> files() throws IOException {
        if (Files.notExists(directory)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(directory)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
