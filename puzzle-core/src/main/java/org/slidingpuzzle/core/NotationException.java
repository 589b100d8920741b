package org.slidingpuzzle.core;

/** Text that is no board, size, goal or move sequence. The message names the cause and is fit to show to a user. */
public final class NotationException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_QUOTE = 24;

    NotationException(String message) {
        super(message);
    }

    /** Quotes a piece of input for a message: short, and with nothing that a terminal would act on. */
    static String quote(String text) {
        StringBuilder quoted = new StringBuilder("'");
        text.codePoints()
                .limit(LONGEST_QUOTE)
                .forEach(c -> quoted.appendCodePoint(Character.isISOControl(c) ? '?' : c));
        boolean cut = text.codePointCount(0, text.length()) > LONGEST_QUOTE;
        return quoted.append(cut ? "...'" : "'").toString();
    }
}
