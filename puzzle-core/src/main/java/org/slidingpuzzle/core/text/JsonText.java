package org.slidingpuzzle.core.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.text.Lines.Line;

/** Gives the JSON parser the lines of one value, and finds the next record when the parser gives up on one. */
final class JsonText extends Reader {
    static final String CLOSES_TOO_SOON = "a bracket closes too soon";

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_MISSING_VALUES,
                    JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .build();

    /** A string, to leave alone, or a spelling that the parser has no option for: tuples, None, bare words. */
    private static final Pattern SPELLING = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"?|'(?:[^'\\\\]++|\\\\.)*+'?"
            + "|(?<=[\\[(,:=\\s])([A-Za-z_*.?-]++)(?=\\s*+(?:[,\\])}]|$))|\u201c([^\u201c\u201d\"]*+)\u201d"
            + "|[()\u00a0]|=>?|#(?<=\\d#|\\d, ?#)(?=[\\d,\\]])");

    /** After what seemed to be the last bracket: a cell, a key, or rows with a bracket to spare. */
    private static final Pattern MORE_ELEMENTS =
            Pattern.compile("[,\\s]*+[\\d\"']|(?:[,\\s]*+\\[[^\\[\\]]*+]){1,100}+\\s*+]");

    private static final Pattern BETWEEN_VALUES = Pattern.compile("[\\s,;\\]}]*+(?:dtype.*+\\s)?");

    private final Lines lines;
    private final Line first;

    /** The line in hand, and how far the parser has been given it. */
    Line line;

    int position;

    /** Whether the text of the value has ended before its brackets did. */
    boolean isCut;

    private String openBrackets = "";
    private Place resumed;

    /** The number of characters that the parser has been given, less {@link #position}. */
    private long offset;

    /** Where an element starts. */
    record Place(Line line, int column) {
        boolean startsLine() {
            return column <= indent(line);
        }

        String excerpt() {
            return line.text()
                    .substring(column, Math.min(column + 201, line.text().length()))
                    .strip();
        }
    }

    JsonText(Lines lines, int start) {
        this.lines = lines;
        line = take(start);
        first = line;
        position = start;
        resumed = new Place(line, start);
    }

    private Line take(int start) {
        Line next = Objects.requireNonNull(lines.next());
        String value = SPELLING.matcher(next.text().substring(start)).replaceAll(JsonText::respell);
        return new Line(next.number(), next.text().substring(0, start) + value + "\n");
    }

    private static String respell(MatchResult found) {
        String word = found.group(1) == null ? found.group(2) : found.group(1);
        return switch (found.group()) {
            case "None", "null" -> "null";
            case "(" -> "[";
            case ")" -> "]";
            case "=", "=>" -> ":";
            case "\u00a0" -> " ";
            case "#" -> "@"; // Among numbers it is a slip, which must be a fault and not a comment.
            default -> Matcher.quoteReplacement(word == null ? found.group().replace('\t', ' ') : '"' + word + '"');
        };
    }

    /** Returns a parser that goes on from {@link #position}, inside some open objects (true) and lists (false). */
    JsonParser parser(List<Boolean> open) throws IOException {
        openBrackets = open.stream().map(isObject -> isObject ? "{\"\":" : "[").collect(Collectors.joining());
        offset = (long) openBrackets.length() - position;
        JsonParser parser = FACTORY.createParser(this);
        while (parser.getParsingContext().getNestingDepth() < open.size()) {
            parser.nextToken();
        }
        return parser;
    }

    Place place(JsonParser parser) {
        long column = parser.currentTokenLocation().getCharOffset() - offset;
        return new Place(line, (int) Math.max(0, Math.min(column, line.text().length() - 1)));
    }

    /** Notes that the parser has read the last bracket of the value. */
    void end(JsonParser parser) throws IOException {
        position = place(parser).column + 1;
        parser.close();
        if (rest(MORE_ELEMENTS).lookingAt()) {
            throw new Fault(CLOSES_TOO_SOON);
        }
    }

    /** Tells whether another value starts on the line in hand. If not, gives back whatever is left of that line. */
    boolean hasAnotherValue() {
        Matcher between = rest(BETWEEN_VALUES);
        position = (position > 0 && between.lookingAt()) ? between.end() : position;
        if (position > 0
                && (line.text().startsWith("{", position) || line.text().startsWith("[", position))) {
            return true;
        } else if (position < line.text().length()) {
            lines.putBack(
                    new Line(line.number(), line.text().substring(position).stripTrailing()));
        }
        return false;
    }

    private Matcher rest(Pattern pattern) {
        return pattern.matcher(line.text()).region(position, line.text().length());
    }

    boolean isOneLine() {
        return line.number() == first.number();
    }

    /** Says in a user's words why the parser gave up. */
    String explain(Exception e) {
        String cause = String.valueOf(e.getMessage()).contains("code 10)")
                ? Fault.STRAY_QUOTE
                : "a bracket, quote or comma is wrong on line " + line.number();
        return isCut ? Fault.NEVER_CLOSED : cause;
    }

    @Override
    public int read(char[] buffer, int start, int length) {
        if (!openBrackets.isEmpty()) {
            int count = openBrackets.length();
            openBrackets.getChars(0, count, buffer, start);
            openBrackets = "";
            return count;
        } else if (position == line.text().length()) {
            isCut = !goesOn();
            if (isCut) {
                return -1;
            }
            offset += position;
            position = 0;
            line = take(0);
        }
        int count = Math.min(length, line.text().length() - position);
        line.text().getChars(position, position + count, buffer, start);
        position += count;
        return count;
    }

    /** Tells whether the next line belongs to the value. With one value a line, a bracket left open must not take it. */
    private boolean goesOn() {
        Line next = lines.peek(0);
        if (next == null || !isOneLine()) {
            return next != null;
        }
        String head = first.text().split("[\\d:]", 2)[0].stripTrailing();
        boolean startsAlike = head.strip().length() > 1
                && next.text().startsWith(head)
                && !next.text().endsWith(",");
        return !startsAlike && (isLaidOut() || next.text().matches("\\s*+([\\])},#/].*)?"));
    }

    private boolean isLaidOut() {
        return !isOneLine() || first.text().stripTrailing().matches("(?s).*[\\[{,:]|.*(#|//)[^\"]*+");
    }

    /**
     * Moves on from a broken element of a list to the next that starts as it does, or to the end of the list. Returns
     * false if there is neither, or no element is given: the rest of the value has then been skipped.
     */
    boolean skip(@Nullable Place broken) {
        while (broken == null || !findNext(broken)) {
            boolean isOutside = !isOneLine()
                    && indent(line) <= indent(first)
                    && !line.text().matches("(?s)\\s*+([\\]},\"'].*)?");
            position = (isOutside && !isCut) ? 0 : line.text().length();
            if (isOutside || isCut || !isLaidOut() || !goesOn()) {
                return false;
            }
            line = take(0);
        }
        return true;
    }

    /** On the broken element's own line the next follows a comma. On a later line, it is indented no deeper. */
    private boolean findNext(Place broken) {
        String opener = broken.excerpt().replaceFirst("(?s)([\\[{]{1,3}+|[\"'])?.*", "$1");
        String sibling = "(?=" + Pattern.quote(opener.isEmpty() ? "[" : opener) + ")";
        boolean isOwnLine = line.number() == broken.line.number();
        String endOfList = "[}\\]\"]\\s*+(?=]\\s*+(?:,\\s*+\"\\w++\":|}\\s*+$))";
        String inLine = (opener.startsWith("[") ? "]\\s*+" : "") + ",\\s*+" + sibling + "|" + endOfList;
        String atStart = "^\\s{0," + Math.max(0, broken.column - 1) + "}+(?=])|^\\s{0," + broken.column
                + "}+(?:[}\\]],\\s*+)?" + sibling;
        Matcher next = Pattern.compile(isOwnLine ? inLine : atStart).matcher(line.text());
        boolean isFound = !isCut && next.find(isOwnLine ? broken.column + 1 : 0);
        // Never the same place twice, so that reading always moves on.
        if (!isFound || (line.number() == resumed.line.number() && next.end() <= resumed.column)) {
            return false;
        }
        position = next.end();
        resumed = new Place(line, position);
        return true;
    }

    private static int indent(Line line) {
        return line.text().length() - line.text().stripLeading().length();
    }

    /** The lines go on after the value. */
    @Override
    public void close() {}
}
