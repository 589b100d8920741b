package org.slidingpuzzle.core.text;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.text.Lines.Line;
import org.slidingpuzzle.core.text.RawRecord.Role;

/**
 * A line cut where its comment starts.
 *
 * @param before the line without the comment
 * @param remark the comment with its mark, or nothing
 */
record Comment(String before, String remark) {
    private static final Pattern MARK =
            Pattern.compile("#(?!N/A|DIV/0!|REF!|VALUE!|NAME\\?|NUM!)|(?<!\\S)(%|//)|^\\s*+;++(?=\\s*+\\p{L}{2})");
    private static final Pattern GOAL = Pattern.compile(
            "(?i)\\b(?:goal|target)(?:[ _-]?(?:state|board|layout|position|configuration))?(?:\\s*+(?:[:=]|is\\b:?)|\\s|\\W*+$)(.*?)"
                    + "(?:[.,;]?\\s++\\(\\p{L}.*|[.,;]\\s++\\p{L}{2}.*|[\\s,;\"]*+)$");
    private static final String MARKS = "^[\\s\"#%/;]++";

    static Comment in(String line) {
        Matcher mark = (line.contains("#") || line.contains("%") || line.contains("//") || line.contains(";"))
                ? MARK.matcher(line)
                : null;
        if (mark != null && mark.find()) {
            String before = line.substring(0, mark.start());
            String after = line.substring(mark.end());
            boolean isQuoted = before.chars().filter(c -> c == '"').count() % 2 == 1;
            if (Typography.isBlank(before) || !(isQuoted || isSlip(before, after))) {
                return new Comment(before, line.substring(mark.start()));
            }
        }
        return new Comment(line, "");
    }

    /** In "Puzzle #1" the mark is part of a name, and between the numbers of a row it is a slip. */
    private static boolean isSlip(String before, String after) {
        if (before.matches("\\D*+") && after.matches("\\d.*")) {
            return true;
        }
        boolean touchesNumber = before.matches(".*[\\d,]") || after.matches("\\d++\\D++[\\d.].*");
        return !after.isBlank()
                && Typography.consistsOf(after, "0123456789 \t,;/._[]")
                && (touchesNumber || Grid.glance(before + " " + after).soundSize(null) != null);
    }

    /** Tells whether the comment is just a label, such as {@code # goal}, for a board outside it. */
    boolean labelsGoal() {
        return !remark.isEmpty() && remark.matches("\\D*+") && Name.of(remark) == Name.GOAL;
    }

    /** Returns the goal whose name or board the comment holds. The board may go on in the comments that follow. */
    Optional<RawRecord> goal(long number, Lines lines) {
        Matcher goal = (remark.isEmpty() || remark.length() > 10 * Row.MOST_CELLS)
                ? null
                : GOAL.matcher(remark.replaceAll("([\\s,;\"]{8})[\\s,;\"]++", "$1"));
        if (goal == null || !goal.find()) {
            return Optional.empty();
        }
        String text = goal.group(1);
        for (int ahead = 0;
                ahead < Size.MAX_SIDE && before.isBlank() && Name.goal(text).isEmpty();
                ahead++) {
            Line line = (ahead == 0 && text.contains("/")) ? null : lines.peek(ahead);
            String next = line == null ? "" : Typography.plain(line.text());
            if (!in(next).before.isBlank() || next.replaceFirst(MARKS, "").isBlank() || Row.isProse(next)) {
                break;
            }
            text += Typography.isDrawing(next.replaceFirst(MARKS, ""))
                    ? ""
                    : "\n" + next.replaceFirst("^\\s*+[#%/;]++", "");
        }
        RawRecord record = Spelling.record(number, text).as(Role.GOAL_IN_COMMENT);
        return Optional.of(record)
                .filter(found -> Name.goal(found.text).isPresent()
                        || Grid.glance(found.text).resemblesBoard());
    }
}
