package org.slidingpuzzle.core.text;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.text.Piece.Kind;

/** Tells a title, which is passed over, from a line of words that stands where a board should, which is a fault. */
final class Titles {
    private final Pieces pieces;
    private final Matcher matcher;
    private boolean anyEntry;
    private boolean afterBreak;
    private @Nullable Piece first;
    private String lastLetters = "";

    Titles(Pieces pieces, Matcher matcher) {
        this.pieces = pieces;
        this.matcher = matcher;
    }

    /** Tells whether the first piece is a title. */
    boolean passOver(Piece piece) throws IOException {
        if (!piece.is(Kind.PROSE)
                || matcher.whole(0, null) != null
                || isFormulaOrMarkup(piece.text())
                || isFirstRow(piece)) {
            return false;
        }
        return !anyEntry
                || afterBreak
                || piece.text().endsWith(":")
                || letters(piece).equals(lastLetters)
                || headsGrid();
    }

    /** Tells whether a line is mostly numbers, and the rows under it make no board without it. */
    private boolean isFirstRow(Piece piece) throws IOException {
        long numbers = piece.row().cells().stream().filter(Cell::isNumber).count();
        Piece next = 2 * numbers > piece.row().count() ? pieces.peek(1) : null;
        return next != null
                && next.is(Kind.ROW)
                && next.row().count() > 1
                && !matcher.match(1, null).isBoard();
    }

    private static boolean isFormulaOrMarkup(String text) {
        return text.matches("\"?[=+@<-][\\p{L}\\d].*");
    }

    private boolean headsGrid() throws IOException {
        int index = pieces.skipBlank(1, true);
        Piece next = pieces.peek(index);
        if (next == null || !next.is(Kind.ROW)) {
            return next != null && next.is(Kind.SIZE) && next.line() < lineAfter(index);
        }
        Match match = matcher.match(index, null);
        return match.end() > index + 1 || next.row().count() <= 2;
    }

    private long lineAfter(int index) throws IOException {
        Piece piece = pieces.peek(index + 1);
        return piece == null ? 0 : piece.line();
    }

    private static String letters(Piece piece) {
        return piece.text().replaceAll("\\P{L}", "");
    }

    void notePassed(Piece piece) {
        afterBreak |= piece.is(Kind.BLANK);
        if (piece.is(Kind.PROSE)) {
            first = first == null ? piece : first;
            lastLetters = letters(piece);
        }
    }

    void noteEntry() {
        anyEntry = true;
        afterBreak = false;
    }

    /** Returns, once, the first title of a text that has nothing else. */
    @Nullable
    Piece loneTitle() {
        Piece lone = anyEntry ? null : first;
        anyEntry = true;
        return lone;
    }
}
