package org.slidingpuzzle.core.text;

import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import org.jspecify.annotations.Nullable;

/** The lines of a text, with any line ending, and with typographic characters replaced by their plain twins. */
final class Lines {
    /** Room for the largest board with generous spacing. */
    static final int LONGEST = 1_000_000;

    private static final String BARS = "\u00a6\u2502\u2503\u2506\u2507\u250a\u250b\u2551";
    private static final String COLOUR_CODE = "\\e\\[[\\d;]*+m";
    private static final String DOTS = "\u00b7\u2022\u25a0\u25a1\u2b1b\u2b1c";
    private static final char END_OF_FILE_MARK = 0x1A;

    private static final char ESCAPE = 0x1B;

    private final Characters characters;
    private final StringBuilder line = new StringBuilder();
    private long number;
    private boolean afterReturn;
    private boolean isPlain = true;
    private boolean isWhole;

    Lines(InputStream in) {
        characters = new Characters(in);
    }

    /** Returns the number of the line last read, from 1. */
    long number() {
        return number;
    }

    /** Tells whether the next line has begun to arrive. */
    boolean isReady() throws IOException {
        while (line.isEmpty() && !isWhole && characters.isReady()) {
            isWhole = !takeCharacter();
        }
        return isWhole || !line.isEmpty();
    }

    /** Returns the next line, or null at the end. */
    @Nullable
    String next() throws IOException {
        while (!isWhole) {
            isWhole = !takeCharacter();
        }
        isWhole = false;
        if (line.isEmpty()) {
            return null;
        }
        number++;
        String text = line.substring(0, line.length() - (line.charAt(line.length() - 1) == '\n' ? 1 : 0));
        line.setLength(0);
        boolean wasPlain = isPlain;
        isPlain = true;
        return wasPlain ? text : plain(text.replaceAll(COLOUR_CODE, ""));
    }

    /** Returns false once the line is whole. */
    private boolean takeCharacter() throws IOException {
        int c = characters.read();
        boolean endsPair = afterReturn && c == '\n';
        afterReturn = c == '\r';
        if (c < 0 || endsPair) {
            return endsPair;
        }
        if ((c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029) {
            line.append('\n');
            return false;
        }
        if (c == 0 && number == 0 && line.indexOf("#") < 0) {
            throw new Fault("it is not text");
        }
        isPlain &= c < 0x7F && c != END_OF_FILE_MARK && c != ESCAPE;
        if (line.appendCodePoint(c).length() > LONGEST) {
            throw new Fault("line " + (number + 1) + " is longer than " + LONGEST + " characters");
        }
        return true;
    }

    private static String plain(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= '\uff01' && c <= '\uff5e') {
                plain.append(Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFKC));
            } else if (Character.getType(c) != Character.FORMAT && c != END_OF_FILE_MARK) {
                plain.append(plain(c));
            }
        }
        return plain.toString();
    }

    private static char plain(char c) {
        if (BARS.indexOf(c) >= 0) {
            return '|';
        }
        if (DOTS.indexOf(c) >= 0) {
            return '.';
        }
        if (c == '\u00d7') {
            return 'x';
        }
        if (c == '\u2212' || Character.UnicodeBlock.BOX_DRAWING.equals(Character.UnicodeBlock.of(c))) {
            return '-';
        }
        return switch (Character.getType(c)) {
            case Character.SPACE_SEPARATOR -> ' ';
            case Character.DASH_PUNCTUATION -> '-';
            case Character.INITIAL_QUOTE_PUNCTUATION, Character.FINAL_QUOTE_PUNCTUATION -> '"';
            case Character.DECIMAL_DIGIT_NUMBER -> Character.forDigit(Character.digit(c, 10), 10);
            default -> c;
        };
    }
}
