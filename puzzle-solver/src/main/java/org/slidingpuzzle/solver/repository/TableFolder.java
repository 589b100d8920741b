package org.slidingpuzzle.solver.repository;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.slidingpuzzle.solver.store.CacheFolder;
import org.slidingpuzzle.solver.store.FileInUseException;
import org.slidingpuzzle.solver.store.TableContent;
import org.slidingpuzzle.solver.store.TableDirectory;

/** The folder of the stored tables. It is not looked for until it is needed, and its faults are put in a user's words. */
public final class TableFolder {
    /** Work on the folder's files. */
    public interface Use<T> {
        T apply(TableDirectory directory) throws IOException;
    }

    private final Supplier<Path> path;

    private TableFolder(Supplier<Path> path) {
        this.path = path;
    }

    public static TableFolder standard() {
        return new TableFolder(CacheFolder::forTables);
    }

    public static TableFolder at(Path path) {
        return new TableFolder(() -> path);
    }

    /** Does some work, and throws {@link UnavailableTableException} if the folder does not allow it. */
    public <T> T use(Use<T> work) {
        TableDirectory directory = find();
        try {
            try {
                return work.apply(directory);
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        } catch (FileInUseException e) {
            throw new UnavailableTableException(e.getMessage() + ": close that program and try again", e);
        } catch (IOException e) {
            throw new UnavailableTableException(
                    "cannot keep tables in " + directory.path() + " (" + reason(e)
                            + "): choose another folder with PUZZLE_HOME, or use the small tables",
                    e);
        }
    }

    /** Reads a whole file, and returns why it cannot be used if so. */
    public Optional<String> findFault(TableContent file) {
        try {
            find().verify(file);
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(reason(e));
        }
    }

    private TableDirectory find() {
        try {
            return new TableDirectory(path.get());
        } catch (InvalidPathException e) {
            throw new UnavailableTableException(
                    "cannot keep tables under " + e.getInput() + " (the name has characters that this system or locale"
                            + " does not allow): use a UTF-8 locale, or choose another folder with PUZZLE_HOME",
                    e);
        }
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
