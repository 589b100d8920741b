package org.slidingpuzzle.core.text;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * One word of a row.
 *
 * @param word the word as written
 * @param tile what it stands for: its number, 0 for any spelling of the gap, 10 up for a letter, or {@link #NO_TILE}
 * @param start where it starts: at which character, or in which field if the row has separators
 * @param end where it ends, in the same measure
 */
record Cell(String word, int tile, int start, int end) {
    /** Below -1, which some programs write for the gap. */
    static final int NO_TILE = -2;

    /** Numerical programs print a whole number as 7., 7.0 or 7.000e+00. */
    private static final Pattern DECIMAL = Pattern.compile("-?\\d{1,4}(\\.\\d{0,20})?([eE]\\+0{0,2}[0-4])?");

    private static final Set<String> GAP_WORDS =
            Set.of("null", "none", "nil", "nan", "na", "undefined", "blank", "empty", "gap");

    static Cell of(String word, int start) {
        return new Cell(word, tileOf(word), start, start + word.length());
    }

    private static int tileOf(String word) {
        char first = word.charAt(0);
        int number = 0;
        int digits = 0;
        while (digits < Math.min(word.length(), 9) && word.charAt(digits) >= '0' && word.charAt(digits) <= '9') {
            number = 10 * number + word.charAt(digits++) - '0';
        }
        if (digits == word.length()) {
            return number;
        } else if (Character.isDigit(first) || word.startsWith("-1")) {
            double value = DECIMAL.matcher(word).matches() ? Double.parseDouble(word) : NO_TILE;
            return (value == Math.rint(value) && value >= -1) ? (int) value : NO_TILE;
        } else if (("_-.*xX".indexOf(first) >= 0 && Typography.consistsOf(word, word.substring(0, 1)))
                || GAP_WORDS.contains(word.toLowerCase(Locale.ROOT))) {
            return 0;
        }
        int letter = Character.digit(first, Character.MAX_RADIX);
        return (word.length() == 1 && letter > 0) ? letter : NO_TILE;
    }

    boolean isGap() {
        return tile == 0 || tile == -1;
    }

    boolean isNumber() {
        return tile == -1 || (tile != NO_TILE && word.charAt(0) <= '9' && word.charAt(0) >= '0');
    }

    /** Tells whether this is language rather than a number, a gap, or a mistyped one. */
    boolean isWord() {
        return tile != 0
                && !isNumber()
                && ((word.length() <= 3 && Character.isLetter(word.charAt(0)))
                        || 2 * word.chars().filter(Character::isLetter).count() > word.length());
    }
}
