package org.slidingpuzzle.cli;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.slidingpuzzle.core.BoardEntry;
import org.slidingpuzzle.core.BoardReader;
import org.slidingpuzzle.core.NotationException;

/** A file of boards, or standard input. */
final class BoardSource {
    static final String STANDARD_INPUT = "-";

    /** Counting a longer file for the progress bar would keep the first answer waiting. */
    private static final long MOST_BYTES_COUNTED = 4_000_000;

    private final String name;
    private final BoardOptions options;
    private final Console console;

    /** Hears each board or fault. */
    interface Visitor {
        void visit(BoardEntry entry) throws InterruptedException;
    }

    BoardSource(String name, BoardOptions options, Console console) {
        this.name = name;
        this.options = options;
        this.console = console;
    }

    String name() {
        return name;
    }

    String description() {
        return name.equals(STANDARD_INPUT) ? "standard input" : name;
    }

    /** Counts the boards, or returns -1 where that cannot be done quickly and without using them up. */
    long count() throws InterruptedException {
        try {
            boolean isFile = !name.equals(STANDARD_INPUT) && file().isFile();
            return (isFile && file().length() <= MOST_BYTES_COUNTED) ? forEach(entry -> {}) : -1;
        } catch (IOException | IllegalArgumentException e) {
            return -1; // The reading proper reports it, after the boards that come before it.
        }
    }

    /** Streams the entries and returns how many there were. A source that cannot be read is bad input. */
    long forEach(Visitor visitor) throws InterruptedException {
        try (BoardReader reader = options.reader(open())) {
            long count = 0;
            for (Optional<BoardEntry> entry = reader.next(); entry.isPresent(); entry = reader.next()) {
                visitor.visit(entry.get());
                count++;
            }
            return count;
        } catch (IOException | NotationException e) {
            throw new IllegalArgumentException("cannot read " + description() + ": " + e.getMessage(), e);
        }
    }

    private InputStream open() throws IOException {
        if (name.equals(STANDARD_INPUT)) {
            return console.in();
        }
        File file = file();
        if (!file.canRead()) {
            throw new IOException(file.exists() ? "permission denied" : "there is no such file");
        }
        // Unlike the stream of Files.newInputStream, this one can say whether a named pipe has more to give.
        return new FileInputStream(file);
    }

    /**
     * Making a Path checks the name. It is then used as a File, because a relative Path is not found if the locale
     * cannot spell the name of the working folder.
     */
    private File file() throws IOException {
        try {
            return Path.of(name).toFile();
        } catch (InvalidPathException e) {
            throw new IOException(
                    "its name has characters that this system or its locale does not allow. Use a UTF-8 locale, as in"
                            + " LC_ALL=C.UTF-8, or give the file on standard input",
                    e);
        }
    }
}
