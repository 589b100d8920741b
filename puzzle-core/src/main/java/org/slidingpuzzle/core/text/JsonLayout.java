package org.slidingpuzzle.core.text;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.text.Lines.Line;
import org.slidingpuzzle.core.text.RawRecord.Timing;

/** JSON values with objects or strings in them: one in all, one a line, or one after another. */
final class JsonLayout implements Layout {
    private static final Pattern START = Pattern.compile(
            "(\\s*+|[\\w .]{1,60}+[=:]\\s*+)(?:\\[\\s*+)*(?:\\{\\s*+[^{}\\[\\],:=]{1,200}+[:=]|\\[\\s*+[\"'][^\"']{5})");

    private final Lines lines;
    private final @Nullable Size size;
    private @Nullable JsonValue value;
    private boolean isAtStart = true;

    JsonLayout(Lines lines, @Nullable Size size) {
        this.lines = lines;
        this.size = size;
    }

    static Optional<Layout> recognise(List<String> opening, Lines lines, @Nullable Size size) {
        int first = 0;
        while (first < opening.size() && Comment.in(opening.get(first)).before().isBlank()) {
            first++;
        }
        return labelBefore(lines, first).filter(String::isBlank).map(label -> new JsonLayout(lines, size));
    }

    /** Returns what stands before the value, such as {@code data =}, if one starts in the line so many ahead. */
    static Optional<String> labelBefore(Lines lines, int ahead) {
        String text = "";
        for (int index = ahead;
                index < ahead + Brackets.DEEPEST && (index == ahead || text.endsWith("[") || text.endsWith("{"));
                index++) {
            Line line = lines.peek(index);
            String more = line == null
                    ? ""
                    : line.text()
                            .substring(0, Math.min(line.text().length(), 400))
                            .stripTrailing();
            text += (index > ahead && Comment.in(more).before().isBlank()) ? "" : more;
        }
        Matcher start = (text.contains("{") || text.contains("[")) ? START.matcher(text) : null;
        return (start != null && start.lookingAt()) ? Optional.of(start.group(1)) : Optional.empty();
    }

    @Override
    public boolean hasLinesInHand() {
        return value != null;
    }

    /** Reads on in the value in hand, or starts the next. */
    void readValue(List<RawRecord> found) {
        JsonValue open = value == null ? new JsonValue(lines, size) : value;
        value = open.read(found) ? open : null;
    }

    @Override
    public boolean read(List<RawRecord> found) {
        if (value != null || labelBefore(lines, 0).isPresent()) {
            readValue(found);
            // An object with neither a board nor an id, above the others, is a header.
            if (isAtStart
                    && found.size() == 1
                    && found.get(0).fault.equals(JsonValue.NO_BOARD)
                    && found.get(0).id.isEmpty()
                    && labelBefore(lines, 0).isPresent()) {
                found.clear();
            }
            isAtStart = false;
            return true;
        }
        Line line = lines.next();
        if (line != null) {
            Comment comment = Comment.in(Typography.plain(line.text()));
            if (!Typography.isDrawing(comment.before().replaceAll("[\\]}]", ""))) {
                found.add(Spelling.record(line.number(), comment.before()).timed(Timing.ONE_LINE));
            }
            comment.goal(line.number(), lines).ifPresent(found::add);
        }
        return line != null;
    }
}
