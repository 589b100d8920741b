package org.slidingpuzzle.core;

import java.util.Arrays;
import org.slidingpuzzle.core.text.Fault;

/** Reads the text of one move sequence. */
final class MovesParser {
    /** Several times what the hardest 100x100 board needs, and small enough for a 128 MB heap. */
    private static final int MOST_MOVES = 20_000_000;

    private final String text;
    private final Notation notation;
    private int position;

    MovesParser(String text, Notation notation) {
        this.text = text;
        this.notation = notation;
    }

    Moves parse() {
        byte[] codes = new byte[0];
        int length = 0;
        while (skipSeparators()) {
            Direction direction = notation.convert(readLetter());
            int end = length + readCount();
            if (end > MOST_MOVES) {
                throw new NotationException("there are more than " + MOST_MOVES + " moves, the most that can be read");
            }
            if (end > codes.length) {
                codes = Arrays.copyOf(codes, Math.min(MOST_MOVES, 2 * end));
            }
            Arrays.fill(codes, length, end, direction.code());
            length = end;
        }
        return new Moves(Arrays.copyOf(codes, length));
    }

    /** Returns whether any text is left. */
    private boolean skipSeparators() {
        while (position < text.length() && isSeparator(text.charAt(position))) {
            position++;
        }
        return position < text.length();
    }

    private static boolean isSeparator(char c) {
        return c == ',' || Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    private Direction readLetter() {
        return switch (text.charAt(position++)) {
            case 'U', 'u' -> Direction.UP;
            case 'D', 'd' -> Direction.DOWN;
            case 'L', 'l' -> Direction.LEFT;
            case 'R', 'r' -> Direction.RIGHT;
            default ->
                throw new NotationException(Fault.quote(Character.toString(text.codePointAt(position - 1)))
                        + " at character " + position + " is not a move: use U, D, L or R, with any count after the"
                        + " letter, as in R3");
        };
    }

    /** Saturates just past the limit, so that no count overflows. */
    private int readCount() {
        int start = position;
        int count = 0;
        while (position < text.length() && text.charAt(position) >= '0' && text.charAt(position) <= '9') {
            count = Math.min(MOST_MOVES + 1, count * 10 + text.charAt(position++) - '0');
        }
        if (position > start && count == 0) {
            throw new NotationException(
                    "the count at character " + (start + 1) + " is 0, but a run has 1 move or more");
        }
        return Math.max(1, count);
    }
}
