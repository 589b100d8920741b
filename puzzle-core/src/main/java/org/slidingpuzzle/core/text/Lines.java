package org.slidingpuzzle.core.text;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import com.fasterxml.jackson.core.util.BufferRecycler;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines of a text, with any line ending, read only as far as they are looked at. */
final class Lines {
    /** Room for the largest board with generous spacing. */
    static final int LONGEST = 1_000_000;

    private final List<Line> ahead = new ArrayList<>();
    private final StringBuilder partial = new StringBuilder();
    private final InputStream bytes;
    private final CharBuffer buffer;
    private @Nullable Reader reader;
    private long count;
    private boolean afterReturn;
    private boolean ended;

    /** What cut the text short. The lines before it are good, so it is thrown only after them. */
    private @Nullable Exception failure;

    /** A line without its ending. Numbers start at 1. */
    record Line(long number, String text) {}

    Lines(InputStream bytes) {
        this.bytes = bytes;
        buffer = CharBuffer.allocate(1 << 13).flip();
    }

    Lines(String text) {
        bytes = InputStream.nullInputStream();
        // With no room in the buffer, a read could not report the end.
        buffer = CharBuffer.allocate(text.length() + 1).put(text).flip();
        reader = Reader.nullReader();
    }

    /** Returns the line so many ahead, or null if the text ends first. */
    @Nullable
    Line peek(int index) {
        while (index >= ahead.size() && !ended) {
            advance(true);
        }
        return index < ahead.size() ? ahead.get(index) : null;
    }

    @Nullable
    Line next() {
        return peek(0) == null ? null : ahead.remove(0);
    }

    /** Takes lines that have been looked at. */
    void skip(int count) {
        ahead.subList(0, count).clear();
    }

    void putBack(Line line) {
        ahead.add(0, line);
    }

    /** Tells whether the next line has begun to arrive, or the text is known to have ended. */
    boolean isReady() {
        boolean hasMore = true;
        while (ahead.isEmpty() && partial.isEmpty() && !ended && hasMore) {
            hasMore = advance(false);
        }
        return hasMore;
    }

    void throwIfCutShort() throws IOException {
        if (failure instanceof IOException e) {
            throw e;
        } else if (failure instanceof Fault e) {
            throw e;
        }
    }

    /** Takes one character, or refills the buffer. Returns false if that means waiting and it may not wait. */
    private boolean advance(boolean waits) {
        try {
            if (buffer.hasRemaining()) {
                take(buffer.get());
            } else if (reader == null) {
                reader = Decoder.open(bytes);
            } else if (waits || reader.ready() || bytes.available() > 0) {
                ended = reader.read(buffer.clear()) < 0;
                buffer.flip();
                if (ended && !partial.isEmpty()) {
                    take('\n');
                }
            } else {
                return false;
            }
        } catch (IOException | Fault e) {
            failure = e instanceof CharConversionException ? new Fault("it is not text") : e;
            ended = true;
        }
        return true;
    }

    private void take(char c) {
        boolean endsLine = (c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
        if (endsLine && !(afterReturn && c == '\n')) {
            ahead.add(new Line(++count, partial.toString()));
            partial.setLength(0);
        } else if (!endsLine && c != '\ufeff' && partial.append(c).length() > LONGEST) {
            throw new Fault("line " + (count + 1) + " is longer than " + LONGEST + " characters");
        }
        afterReturn = c == '\r';
    }

    /** A class of its own, so that reading a string loads nothing of Jackson's. */
    private static final class Decoder {
        /** UTF-16 and UTF-32 show by their mark or their zero bytes. The rest is read as UTF-8. */
        static Reader open(InputStream bytes) throws IOException {
            IOContext context = new IOContext(
                    StreamReadConstraints.defaults(),
                    StreamWriteConstraints.defaults(),
                    ErrorReportConfiguration.defaults(),
                    new BufferRecycler(),
                    ContentReference.unknown(),
                    false);
            ByteSourceJsonBootstrapper bootstrapper = new ByteSourceJsonBootstrapper(context, bytes);
            bootstrapper.detectEncoding();
            return bootstrapper.constructReader();
        }
    }
}
