package org.slidingpuzzle.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file, or standard input, with one board a line. Blank lines and comments from {@code #} on are skipped. */
final class BoardLines {
    static final String STANDARD_INPUT = "-";

    /** Room for the largest board with generous spacing. */
    private static final int LONGEST_LINE = 1_000_000;

    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final String name;
    private final Console console;

    /** Hears each line that should hold a board. */
    interface Visitor {
        void visit(long lineNumber, String text) throws InterruptedException;
    }

    BoardLines(String name, Console console) {
        this.name = name;
        this.console = console;
    }

    String description() {
        return name.equals(STANDARD_INPUT) ? "standard input" : name;
    }

    /** Counts the boards, or returns -1 for a source that can be read only once. */
    long count() throws InterruptedException {
        boolean isFile = !name.equals(STANDARD_INPUT) && Files.isRegularFile(Path.of(name));
        return isFile ? forEach((number, text) -> {}) : -1;
    }

    /** Streams the lines and returns how many there were. A source that cannot be read is bad input. */
    long forEach(Visitor visitor) throws InterruptedException {
        try (BufferedReader reader = new BufferedReader(new InputStreamReader(open(), StandardCharsets.UTF_8))) {
            long boards = 0;
            StringBuilder line = new StringBuilder();
            boolean more = true;
            for (long number = 1; more; number++) {
                more = readLine(reader, line, number);
                int comment = line.indexOf("#");
                String text = line.substring(0, comment < 0 ? line.length() : comment)
                        .replace(BYTE_ORDER_MARK, ' ')
                        .strip();
                if (!text.isEmpty()) {
                    visitor.visit(number, text);
                    boards++;
                }
            }
            return boards;
        } catch (IOException e) {
            throw new IllegalArgumentException("cannot read " + description() + ": " + e.getMessage(), e);
        }
    }

    private InputStream open() throws IOException {
        if (name.equals(STANDARD_INPUT)) {
            return console.in();
        }
        Path path = Path.of(name);
        if (!Files.isReadable(path)) {
            throw new IOException(Files.exists(path) ? "permission denied" : "there is no such file");
        }
        return Files.newInputStream(path);
    }

    private static boolean readLine(BufferedReader reader, StringBuilder line, long number) throws IOException {
        line.setLength(0);
        for (int c = reader.read(); c != '\n'; c = reader.read()) {
            if (c < 0) {
                return false;
            }
            if (line.append((char) c).length() > LONGEST_LINE) {
                throw new IOException("line " + number + " is longer than " + LONGEST_LINE + " characters");
            }
        }
        return true;
    }
}
