package org.slidingpuzzle.core.text;

import com.fasterxml.jackson.core.JsonFactory;
import java.io.BufferedReader;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines of a text, with any line ending, read only as far as they are looked at. */
final class Lines {
    /** Room for the largest board with generous spacing. */
    static final int LONGEST = 1_000_000;

    /** A line without its ending. Numbers start at 1. */
    record Line(long number, String text) {}

    private final List<Line> ahead = new ArrayList<>();
    private final BufferedReader reader;
    private long count;
    private int readForLine;
    private boolean ended;

    /** What cut the text short, to be thrown after the lines before it. */
    private @Nullable Exception failure;

    Lines(InputStream bytes) {
        reader = new BufferedReader(new Decoder(bytes));
    }

    Lines(String text) {
        reader = new BufferedReader(new StringReader(text));
    }

    /** Returns the line so many ahead, or null if the text ends first. */
    @Nullable
    Line peek(int index) {
        while (index >= ahead.size() && !ended) {
            try {
                readForLine = 0;
                String text = reader.readLine();
                ended = text == null;
                if (text != null) {
                    requireShort(text.length());
                    // Word processors have line endings of their own, and joined files have marks in the middle.
                    boolean isPlain = Typography.isPlain(text);
                    for (String part : isPlain ? List.of(text) : List.of(text.split("\\R", 1000))) {
                        ahead.add(new Line(++count, isPlain ? part : part.replace("\ufeff", "")));
                    }
                }
            } catch (IOException | Fault e) {
                failure = e;
                ended = true;
            }
        }
        return index < ahead.size() ? ahead.get(index) : null;
    }

    @Nullable
    Line next() {
        return peek(0) == null ? null : ahead.remove(0);
    }

    void putBack(Line line) {
        ahead.add(0, line);
    }

    /** Takes lines that have been looked at. */
    void skip(int count) {
        ahead.subList(0, count).clear();
    }

    /** Tells whether the next line has begun to arrive, or the text is known to have ended. */
    boolean isReady() {
        try {
            return !ahead.isEmpty() || ended || reader.ready();
        } catch (IOException e) {
            return false; // Some pipes cannot tell. If the stream is broken, the next read will say so.
        }
    }

    void throwIfCutShort() throws IOException {
        if (failure instanceof IOException e) {
            throw e;
        } else if (failure instanceof Fault e) {
            throw e;
        }
    }

    private void requireShort(int length) {
        if (length > LONGEST) {
            throw new Fault("line " + (count + 1) + " is longer than " + LONGEST + " characters");
        }
    }

    /** Jackson's decoder for UTF-8, UTF-16 and UTF-32, opened at the first read and stopped on an endless line. */
    private final class Decoder extends Reader {
        private final InputStream bytes;
        private @Nullable Reader text;

        Decoder(InputStream bytes) {
            this.bytes = bytes;
        }

        @Override
        public int read(char[] buffer, int start, int length) throws IOException {
            requireShort(readForLine);
            try {
                if (text == null) {
                    // A factory that shares no names decodes every encoding through a Reader, which is all we take.
                    JsonFactory factory = JsonFactory.builder()
                            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                            .build();
                    text = (Reader) factory.createParser(bytes).getInputSource();
                }
                int read = text.read(buffer, start, length);
                readForLine += read;
                return read;
            } catch (CharConversionException e) {
                throw new Fault("it is not text");
            }
        }

        @Override
        public boolean ready() throws IOException {
            return (text != null && text.ready()) || bytes.available() > 0;
        }

        @Override
        public void close() {}
    }
}
