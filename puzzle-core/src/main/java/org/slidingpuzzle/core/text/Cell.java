package org.slidingpuzzle.core.text;

import java.util.Locale;
import java.util.Set;

/**
 * One word of a row.
 *
 * @param word the word as written
 * @param start its place in the line
 * @param tile what it stands for: its number, 0 for any spelling of the gap, 10 up for a letter, or {@link #NO_TILE}
 */
record Cell(String word, int start, int tile) {
    /** Below -1, which some programs write for the gap. */
    static final int NO_TILE = -2;

    private static final int MOST_DIGITS = 9;
    private static final Set<String> GAP_WORDS =
            Set.of("null", "none", "nil", "nan", "na", "undefined", "blank", "empty", "gap");

    static Cell of(String word, int start) {
        return new Cell(word, start, tileOf(word));
    }

    private static int tileOf(String word) {
        char first = word.charAt(0);
        int number = 0;
        int digits = 0;
        while (digits < word.length() && digits < MOST_DIGITS && isDigit(word.charAt(digits))) {
            number = 10 * number + word.charAt(digits++) - '0';
        }
        if (digits == word.length()) {
            return number;
        } else if (isDigit(first) || word.startsWith("-1")) {
            // Numerical programs print a whole number as 7., 7.0 or 7.000e+00.
            double value =
                    word.matches("-?\\d{1,4}(\\.\\d{0,20})?([eE]\\+0{0,2}[0-4])?") ? Double.parseDouble(word) : NO_TILE;
            return (value == Math.rint(value) && value >= -1) ? (int) value : NO_TILE;
        } else if (("_-.*xX".indexOf(first) >= 0 && Typography.consistsOf(word, word.substring(0, 1)))
                || GAP_WORDS.contains(word.toLowerCase(Locale.ROOT))) {
            return 0;
        }
        return (word.length() == 1 && first < 0x7F && Character.isLetter(first))
                ? Character.digit(first, Character.MAX_RADIX)
                : NO_TILE;
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    int end() {
        return start + word.length();
    }

    boolean isGap() {
        return tile == 0 || tile == -1;
    }

    boolean isNumber() {
        return tile == -1 || (tile != NO_TILE && isDigit(word.charAt(0)));
    }

    /** Tells whether this is language rather than a number, a gap, or a mistyped one. */
    boolean isWord() {
        boolean isHeading = word.length() <= 3 && Character.isLetter(word.charAt(0));
        return tile != 0
                && !isNumber()
                && (isHeading || 2 * word.chars().filter(Character::isLetter).count() > word.length());
    }
}
