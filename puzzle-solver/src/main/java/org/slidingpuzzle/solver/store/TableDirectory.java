package org.slidingpuzzle.solver.store;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.DoubleConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slidingpuzzle.solver.pattern.MappedData;
import org.slidingpuzzle.solver.work.Workers;

/**
 * A folder of table files. A file is written under a name of its own by whoever holds its {@link BuildLock}, and then
 * renamed, so readers never see part of one.
 */
public final class TableDirectory {
    private static final String ENDING = ".tables";
    private static final String LOCK_ENDING = ".lock";

    /** A lock file or a partial one. The group is the name of its table file. */
    private static final String BUILD_FILE = "(\\d+x\\d+-[\\w-]+\\.tables)\\.(?:lock|[\\p{XDigit}-]+\\.partial)";

    private static final long LOCK_POLL_MILLIS = 50;

    private final Path directory;

    public TableDirectory(Path directory) {
        this.directory = directory;
    }

    /** Writes a number of bytes as whole megabytes, rounded up. */
    public static String megabytes(long bytes) {
        return (bytes + 999_999) / 1_000_000 + " MB";
    }

    public Path path() {
        return directory;
    }

    public Path fileOf(TableContent content) {
        return directory.resolve(content.name() + ENDING);
    }

    /** Returns a text that changes whenever a table file is written, replaced or deleted. */
    public String stampOf(TableContent content) throws IOException {
        Path file = fileOf(content);
        if (!Files.exists(file)) {
            return "";
        }
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        return attributes.fileKey() + " " + attributes.size() + " "
                + attributes.lastModifiedTime().toInstant().toEpochMilli();
    }

    /**
     * Checks every byte of a file.
     *
     * @throws DamagedTableException if it is not exactly what a build of this content writes
     */
    public void verify(TableContent content) throws IOException {
        TableFile.verify(fileOf(content), content);
    }

    /** Maps files that are known to be sound. */
    public MappedData map(List<TableContent> contents) throws IOException {
        MappedData.Builder data = new MappedData.Builder();
        for (TableContent content : contents) {
            TableFile.map(fileOf(content), content, data);
        }
        return data.load();
    }

    /** Takes the right to write a file. While another builder has it, waits and passes on that one's progress. */
    public BuildLock lock(TableContent content, DoubleConsumer progress) throws IOException {
        Files.createDirectories(directory);
        Path file = directory.resolve(fileOf(content).getFileName() + LOCK_ENDING);
        BuildLock lock = BuildLock.tryTake(file, progress);
        while (lock == null) {
            try {
                Thread.sleep(LOCK_POLL_MILLIS);
            } catch (InterruptedException e) {
                throw new InterruptedIOException("interrupted while waiting for " + file);
            }
            lock = BuildLock.tryTake(file, progress);
        }
        return lock;
    }

    /** Clears away what is of no use, and throws unless so many bytes are then free. The caller holds a file's lock. */
    public void makeRoom(TableContent locked, long bytes) throws IOException {
        discard(fileOf(locked));
        removeLeftovers();
        long free = Files.getFileStore(directory).getUsableSpace();
        // Some file systems report 0 for "unknown"; on a disk that is really full, the write fails instead.
        if (free > 0 && free < bytes) {
            throw new IOException("they need " + megabytes(bytes) + " and " + megabytes(free) + " is free");
        }
    }

    /** Deleting a file before its build frees its space, and shows at once whether it is in use. */
    private void discard(Path file) throws IOException {
        delete(List.of(file));
        deletePartials(file.getFileName().toString());
    }

    /** Builds and stores tables, in place of any that are there. The caller holds the {@link #lock}. */
    public void write(TableContent content, Workers workers, DoubleConsumer progress) throws IOException {
        Path target = fileOf(content);
        discard(target);
        Path partial = directory.resolve(target.getFileName() + "."
                + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".partial");
        if (partial.getFileSystem().equals(FileSystems.getDefault())) {
            partial.toFile().deleteOnExit();
        }
        try {
            try (FileChannel file =
                    FileChannel.open(partial, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                TableFile.write(file, content, workers, progress);
                file.force(true);
            }
            Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    /**
     * Deletes table files.
     *
     * @throws FileInUseException after deleting the others, if some are mapped on a system that then forbids it
     */
    public void delete(List<Path> files) throws IOException {
        List<Path> inUse = new ArrayList<>();
        FileSystemException refusal = null;
        for (Path file : files) {
            try {
                Files.deleteIfExists(file);
            } catch (FileSystemException e) {
                // Windows reports a mapped file as denied access, or as a sharing violation with no class of its own.
                boolean mayBeInUse =
                        e instanceof AccessDeniedException || e.getClass().equals(FileSystemException.class);
                if (!mayBeInUse || !Files.isWritable(directory) || !Files.isWritable(file)) {
                    throw e;
                }
                inUse.add(file);
                refusal = e;
            }
        }
        if (refusal != null) {
            throw new FileInUseException(inUse, refusal);
        }
    }

    /** Returns the names of the table files that are here, in order and without their ending. */
    public List<String> names() throws IOException {
        return fileNames().stream()
                .filter(name -> name.endsWith(ENDING))
                .map(name -> name.substring(0, name.length() - ENDING.length()))
                .toList();
    }

    /** Deletes what killed builds left. A build is dead when its lock is free. */
    public void removeLeftovers() throws IOException {
        Set<String> tables = new TreeSet<>();
        Pattern buildFile = Pattern.compile(BUILD_FILE);
        for (String name : fileNames()) {
            Matcher parts = buildFile.matcher(name);
            if (parts.matches()) {
                tables.add(parts.group(1));
            }
        }
        for (String table : tables) {
            try (BuildLock lock = BuildLock.tryTake(directory.resolve(table + LOCK_ENDING), fraction -> {})) {
                if (lock != null) {
                    deletePartials(table);
                }
            }
        }
    }

    private void deletePartials(String table) throws IOException {
        for (String name : fileNames()) {
            if (name.startsWith(table) && name.matches(BUILD_FILE) && !name.endsWith(LOCK_ENDING)) {
                Files.deleteIfExists(directory.resolve(name));
            }
        }
    }

    private List<String> fileNames() throws IOException {
        if (Files.notExists(directory)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(directory)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> file.getFileName().toString())
                    .sorted()
                    .toList();
        }
    }
}
