package org.slidingpuzzle.core.text;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.text.Lines.Line;

/** The list of layouts. */
final class Layouts {
    /** Comments, titles and headers are looked through for at most so many lines. */
    private static final int LONGEST_OPENING = 1000;

    private Layouts() {}

    /** Decides the layout of a text from its start, which is left unread. The first to recognise it has it. */
    static Layout of(Lines lines, @Nullable Size size) {
        List<String> opening = opening(lines);
        return ForeignFile.recognise(opening)
                .or(() -> JsonLayout.recognise(opening, lines, size))
                .or(() -> PositionsLayout.recognise(opening, lines, size))
                .or(() -> TableLayout.recognise(opening, lines, size))
                .orElseGet(() -> new TextLayout(lines, size));
    }

    /** Returns the lines up to the first that may be a board or a row of one, since a pipe may have no more. */
    private static List<String> opening(Lines lines) {
        List<String> opening = new ArrayList<>();
        for (Line line = lines.peek(0);
                line != null && opening.size() < LONGEST_OPENING;
                line = lines.peek(opening.size())) {
            opening.add(Typography.plain(line.text()));
            String text = Comment.in(opening.get(opening.size() - 1)).before();
            if (text.contains("{")
                    || text.replaceAll("\\p{L}\\d++|\\D", "").length() >= 3
                    || Grid.glance(text).resemblesBoard()) {
                if (!Row.isProse(text) || text.contains("{") || Fields.holdBoard(text)) {
                    break;
                }
            }
        }
        return opening;
    }
}
