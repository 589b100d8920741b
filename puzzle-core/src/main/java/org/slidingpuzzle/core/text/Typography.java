package org.slidingpuzzle.core.text;

/** Replaces what word processors, terminals and drawings put in a board by the ASCII that it stands for. */
final class Typography {
    private static final String BARS = "\u00a6\u2502\u2503\u2506\u2507\u250a\u250b\u2551";
    private static final String DOTS = "\u00b7\u2022\u25a0\u25a1\u2b1b\u2b1c";

    private Typography() {}

    static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= 0x7F || (c < ' ' && c > '\n')) {
                return false;
            }
        }
        return true;
    }

    static String plain(String text) {
        if (isPlain(text)) {
            return text;
        }
        // Colour codes and invisible marks go. U+FFFD, which is a byte that did not decode, is a blank where it touches
        // a number, and the gap where it stands alone.
        char[] characters = text.replaceAll("\\e\\[[\\d;]*+m|[\\p{Cf}\\x1a]", "")
                .replaceAll("(?<=\\d)\ufffd|\ufffd(?=\\d)", " ")
                .replaceAll("(?<!\\p{L})\ufffd(?!\\p{L})", "_")
                .toCharArray();
        for (int i = 0; i < characters.length; i++) {
            characters[i] = plain(characters[i]);
        }
        return new String(characters);
    }

    private static char plain(char c) {
        boolean isFullWidth = c >= '\uff01' && c <= '\uff5e';
        if (isFullWidth || c == '\u00d7') {
            return isFullWidth ? (char) (c - '\uff01' + '!') : 'x';
        } else if (BARS.indexOf(c) >= 0 || DOTS.indexOf(c) >= 0) {
            return BARS.indexOf(c) >= 0 ? '|' : '.';
        } else if (c == '\u2212' || Character.UnicodeBlock.BOX_DRAWING.equals(Character.UnicodeBlock.of(c))) {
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

    static boolean consistsOf(String text, String characters) {
        for (int i = 0; i < text.length(); i++) {
            if (characters.indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Tells whether a line is empty, or an empty row of a spreadsheet. */
    static boolean isBlank(String line) {
        return consistsOf(line, " \t,;\"'");
    }

    /** Tells whether a line is blank, or only a border, a rule or brackets. */
    static boolean isDrawing(String line) {
        return consistsOf(line, " \t,;\"'+-=|_:*~./\\`[](){}");
    }
}
