package org.slidingpuzzle.core.text;

import java.util.Locale;
import java.util.Set;

/**
 * One word of a row.
 *
 * @param word the word as written
 * @param start its place in the line
 * @param tile what it stands for: 0 for any spelling of the gap, 10 up for a lone letter, or {@link #NO_TILE}
 */
record Cell(String word, int start, int tile) {
    static final int NO_TILE = -1;

    private static final int MOST_DIGITS = 9;
    private static final String GAP_MARKS = "_-.*xX";
    private static final Set<String> GAP_WORDS =
            Set.of("null", "none", "nil", "nan", "na", "undefined", "blank", "empty", "gap");

    static Cell of(String word, int start) {
        return new Cell(word, start, tileOf(word));
    }

    private static int tileOf(String word) {
        int digits = 0;
        while (digits < word.length() && isDigit(word.charAt(digits))) {
            digits++;
        }
        if (digits == word.length()) {
            return digits <= MOST_DIGITS ? Integer.parseInt(word) : NO_TILE;
        }
        if (digits > 0) {
            return wholeValue(word);
        }
        char first = word.charAt(0);
        if ((GAP_MARKS.indexOf(first) >= 0 && repeats(word, 1, first))
                || GAP_WORDS.contains(word.toLowerCase(Locale.ROOT))) {
            return 0;
        }
        return (word.length() == 1 && first < 0x7F) ? Character.digit(first, Character.MAX_RADIX) : NO_TILE;
    }

    /** Numerical programs print a whole number as 7., 7.0 or 7.000e+00. */
    private static int wholeValue(String word) {
        if (!word.matches("\\d{1,4}(\\.\\d{0,20})?([eE]\\+0{0,2}[0-4])?")) {
            return NO_TILE;
        }
        double value = Double.parseDouble(word);
        return value == Math.rint(value) ? (int) value : NO_TILE;
    }

    private static boolean repeats(String word, int from, char c) {
        for (int i = from; i < word.length(); i++) {
            if (word.charAt(i) != c) {
                return false;
            }
        }
        return true;
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    int end() {
        return start + word.length();
    }

    boolean isNumber() {
        return tile != NO_TILE && isDigit(word.charAt(0));
    }

    boolean isLetter() {
        return tile > 0 && !isNumber();
    }

    /** Tells whether this is language rather than a number, a gap, or a mistyped one. */
    boolean isWord() {
        int letters = 0;
        for (int i = 0; i < word.length(); i++) {
            letters += Character.isLetter(word.charAt(i)) ? 1 : 0;
        }
        return tile != 0 && 2 * letters > word.length();
    }
}
