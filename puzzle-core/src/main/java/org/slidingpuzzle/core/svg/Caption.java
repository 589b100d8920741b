package org.slidingpuzzle.core.svg;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A user's heading. SVG does not wrap text, and the font is the viewer's, so lines are broken by a generous guess. */
final class Caption {
    /** Scripts and emoji from here on are about as wide as they are high. */
    private static final int FIRST_WIDE_CHARACTER = 0x2E80;

    private final String text;

    /** Control characters and lone surrogates, which XML forbids, become spaces. */
    Caption(String given) {
        text = given.replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF} ]+", " ").strip();
    }

    String text() {
        return text;
    }

    /** Returns its lines for a width in ems. A word that is longer than a line is broken between characters. */
    List<String> lines(double ems) {
        List<String> lines = new ArrayList<>();
        for (String rest = text; !rest.isEmpty(); ) {
            int end = lastBreak(BreakIterator.getLineInstance(Locale.ROOT), rest, ems);
            if (end == 0) {
                end = lastBreak(BreakIterator.getCharacterInstance(Locale.ROOT), rest, ems);
            }
            end = end == 0 ? rest.offsetByCodePoints(0, 1) : end;
            lines.add(rest.substring(0, end).strip());
            rest = rest.substring(end).strip();
        }
        return lines;
    }

    private static int lastBreak(BreakIterator breaks, String text, double ems) {
        breaks.setText(text);
        int last = 0;
        for (int next = breaks.next();
                next != BreakIterator.DONE && width(text.substring(0, next).strip()) <= ems;
                next = breaks.next()) {
            last = next;
        }
        return last;
    }

    private static double width(String line) {
        return line.codePoints().mapToDouble(Caption::width).sum();
    }

    private static double width(int character) {
        if (character >= FIRST_WIDE_CHARACTER || "mwMW@%".indexOf(character) >= 0) {
            return 1.05;
        }
        if (" .,:;'!ijlI".indexOf(character) >= 0) {
            return 0.38;
        }
        return Character.isUpperCase(character) ? 0.8 : 0.66;
    }
}
