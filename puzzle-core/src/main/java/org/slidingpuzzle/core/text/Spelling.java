package org.slidingpuzzle.core.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes off the text of one board what stands around its cells: a size before them, brackets and typography. */
final class Spelling {
    private static final Pattern SIZE = Pattern.compile(
            "(?i)[\\s\"']*+(?:size\\s*+[:=]?\\s*+)?[(\\[]?\\s*+(\\d{1,3}) ?x ?(\\d{1,3})(?![\\w*.])\\s*+[)\\]]?\\s*+[:,;]?");

    private Spelling() {}

    /** Returns the record for a text that is known to be one board, in any spelling. */
    static RawRecord record(long line, String written) {
        String text = Typography.plain(written).replace("\\n", "\n");
        RawRecord record = new RawRecord(line, written);
        Matcher size = sizeBefore(text);
        if (size != null) {
            record.sized(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
            text = text.substring(size.end());
        }
        record.text = Brackets.flatten(text, record);
        return record;
    }

    /** Finds a size at the start of a text, as in {@code 4x2:} or {@code (4x2)}. With x for the gap, 3 x 1 is a row. */
    static @Nullable Matcher sizeBefore(String text) {
        Matcher size = SIZE.matcher(text);
        if (!size.lookingAt()) {
            return null;
        }
        String rest = text.substring(size.end());
        boolean isSpaced = size.group().matches("(?i).*(\\d x|x \\d).*");
        boolean isMarked = size.group().matches("(?i).*(size|[:)\\]]).*")
                && !(isSpaced && size.group().contains("["));
        boolean isBeforeBoard = !isSpaced
                && !rest.stripLeading().startsWith("/")
                && Grid.glance(rest.replaceAll("[\\[\\](){}]", " ")).count() >= 4
                && !rest.matches("\\s*+\\w{3}+[ ,;].*");
        return ((isMarked || isBeforeBoard) && !Row.isProse(rest)) ? size : null;
    }
}
