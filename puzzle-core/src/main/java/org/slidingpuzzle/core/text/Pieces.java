package org.slidingpuzzle.core.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.text.Piece.Kind;

/** The pieces of a text, read only as far as they are looked at. */
final class Pieces {
    private final Lines lines;
    private final List<Piece> ahead = new ArrayList<>();
    private final LineScanner scanner;
    private int first;
    private boolean ended;

    /** What stopped the reading. The pieces before it are still good, so it is thrown only after them. */
    private @Nullable Fault refusal;

    Pieces(Lines lines, @Nullable Size expected) {
        this.lines = lines;
        scanner = new LineScanner(this, expected);
    }

    void add(Piece piece) {
        boolean repeatsMark = piece.rows().isEmpty()
                && !piece.is(Kind.FAULT)
                && ahead.size() > first
                && ahead.get(ahead.size() - 1).is(piece.kind());
        if (!repeatsMark) {
            ahead.add(piece);
        }
    }

    /** Returns the piece so many ahead, or null if the text ends first. */
    @Nullable
    Piece peek(int index) throws IOException {
        return peek(index, true);
    }

    /** As {@link #peek(int)}, but unless it {@code waits}, also null if the piece has yet to be written. */
    @Nullable
    Piece peek(int index, boolean waits) throws IOException {
        try {
            while (first + index >= ahead.size() && !ended && (waits || lines.isReady())) {
                String line = lines.next();
                ended = line == null;
                if (line == null) {
                    scanner.finish();
                } else {
                    scanner.scan(line, lines.number());
                }
            }
        } catch (Fault e) {
            refusal = e;
            ended = true;
        }
        if (refusal != null && first == ahead.size()) {
            throw refusal;
        }
        return first + index < ahead.size() ? ahead.get(first + index) : null;
    }

    /** Returns a piece that has been peeked at. */
    Piece get(int index) {
        return ahead.get(first + index);
    }

    /** Returns an index, or the next if a blank is there. */
    int skipBlank(int index, boolean waits) throws IOException {
        Piece piece = peek(index, waits);
        return (piece != null && piece.is(Kind.BLANK)) ? index + 1 : index;
    }

    void drop(int count) {
        first += count;
        if (2 * first >= ahead.size()) {
            ahead.subList(0, first).clear();
            first = 0;
        }
    }
}
