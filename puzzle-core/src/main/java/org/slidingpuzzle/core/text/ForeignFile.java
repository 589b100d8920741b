package org.slidingpuzzle.core.text;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A file of some other kind, known by how it starts. It gets one refusal. */
final class ForeignFile {
    private static final Map<Pattern, String> KINDS = Map.of(
            Pattern.compile("(?im)^\\h*+\\(\\s*+define\\s*+\\("), "a planning problem in PDDL",
            Pattern.compile("(?i)\\A\\s*+<(\\?xml|!doctype|svg|html[^>]*+>\\s*+<)"), "XML or HTML",
            Pattern.compile("\\A(%PDF-|\\{\\\\rtf)"), "a PDF or RTF document");

    private ForeignFile() {}

    static Optional<Layout> recognise(List<String> opening, Backlog backlog) {
        String start = String.join("\n", opening);
        if (start.startsWith("PK\3\4")) {
            throw new Fault("it is a workbook or an archive, not text: save it as CSV");
        } else if ((start.startsWith("\0") || start.indexOf(0) != start.lastIndexOf(0)) && !start.startsWith("%PDF-")) {
            throw new Fault("it is not text");
        }
        return KINDS.entrySet().stream()
                .filter(kind -> kind.getKey().matcher(start).find())
                .findAny()
                .map(kind -> () -> {
                    backlog.add(new Draft(1)
                            .failing(
                                    "this is " + kind.getValue() + ", not a file of boards: copy the board out of it"));
                    return false;
                });
    }
}
