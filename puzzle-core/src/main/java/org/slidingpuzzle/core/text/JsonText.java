package org.slidingpuzzle.core.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slidingpuzzle.core.text.Lines.Line;

/** Feeds the lines of one value to the JSON parser, and finds a place to go on from when the parser gives up. */
final class JsonText extends Reader {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_MISSING_VALUES,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .build();

    /** A string or comment, to leave alone, or one of the spellings that the parser has no option for. */
    private static final Pattern SPELLING = Pattern.compile(
            "\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'|(?:#|//).*+|\u201c([^\u201c\u201d\"]*+)\u201d"
                    + "|(?<=[\\[(,:=\\s])([A-Za-z_*.-]++)(?=\\s*+(?:[,\\])}]|$))|[()\\p{Zs}&&[^ ]]|=>?");

    private final Lines lines;
    private final boolean isOneALine;
    private Line line;
    private String rest;

    /** The number of characters that the parser had been given before those of {@link #line}. */
    private long lineOffset;

    private long given;
    private boolean isCut;

    /** A place in the text. {@code indent} is that of its line. */
    record Place(long line, int column, int indent) {}

    JsonText(Lines lines) {
        this.lines = lines;
        line = respell(Objects.requireNonNull(lines.next()));
        isOneALine = !line.text().stripTrailing().matches(".*[\\[{]");
        rest = line.text().replaceFirst("^[^\\[{]*+", "");
    }

    private static Line respell(Line line) {
        return new Line(
                line.number(),
                SPELLING.matcher(line.text())
                        .replaceAll(found -> Matcher.quoteReplacement(
                                switch (found.group()) {
                                    case "None", "null" -> "null";
                                    case "(" -> "[";
                                    case ")" -> "]";
                                    case "=", "=>" -> ":";
                                    default ->
                                        (found.group(1) != null || found.group(2) != null)
                                                ? '"' + found.group(found.group(1) == null ? 2 : 1) + '"'
                                                : found.group().matches("\\p{Zs}")
                                                        ? " "
                                                        : found.group().replace('\t', ' ');
                                })));
    }

    /** Returns a parser for the rest of the value, which first reads {@code context}: the brackets that are open. */
    JsonParser parser(String context) throws IOException {
        lineOffset = (long) context.length() + rest.length() - line.text().length();
        rest = context + rest + "\n";
        given = 0;
        return FACTORY.createParser(this);
    }

    @Override
    public int read(char[] buffer, int start, int length) {
        if (given == rest.length()) {
            Line next = lines.peek(0);
            // With one object a line, a new object shows that the last was left open.
            isCut = next == null
                    || (isOneALine
                            && next.text().startsWith("{")
                            && !line.text().stripTrailing().endsWith("},"));
            if (isCut) {
                return -1;
            }
            lineOffset += line.text().length() + 1;
            line = respell(Objects.requireNonNull(lines.next()));
            rest = line.text() + "\n";
            given = 0;
        }
        int count = Math.min(length, rest.length() - (int) given);
        rest.getChars((int) given, (int) given + count, buffer, start);
        given += count;
        return count;
    }

    long lineNumber() {
        return line.number();
    }

    /** Returns the start of the text at a place, if that is in the line in hand. */
    String from(Place place) {
        int end = place.line == line.number() ? Math.min(line.text().length(), place.column + 201) : 0;
        return line.text().substring(Math.min(place.column, end), end);
    }

    /** Says in a user's words why the parser gave up. */
    String explain(Exception e) {
        String message = e instanceof JsonProcessingException json ? json.getOriginalMessage() : e.toString();
        if (isCut || message.contains("code 10)")) {
            return isCut ? Fault.NEVER_CLOSED : "a quote is never closed";
        }
        return "a bracket, quote or comma is wrong on line " + line.number() + ": "
                + Fault.excerpt(message.replaceAll(" \\((CTRL-CHAR, )?code [^)]*+\\)|: (was|has|exp).*+", ""), 60);
    }

    /** Tells whether the text of the value ended before its brackets did. */
    boolean isCut() {
        return isCut;
    }

    Place place(JsonParser parser) {
        return new Place(
                line.number(),
                (int) Math.max(0, parser.currentTokenLocation().getCharOffset() - lineOffset),
                indent(line));
    }

    private static int indent(Line line) {
        int indent = 0;
        while (indent < line.text().length() && line.text().charAt(indent) <= ' ') {
            indent++;
        }
        return indent;
    }

    /** Gives back what follows the value on its line. Returns false if that shows that the value closed too soon. */
    boolean finish(Place last) {
        String after = line.text()
                .substring(Math.min(line.text().length(), last.column + 1))
                .replaceFirst("^[\\s,;\\]}]++", "");
        boolean isSound =
                Typography.isDrawing(Comment.in(after).before()) || after.startsWith("{") || after.startsWith("[");
        if (isSound && !after.isEmpty()) {
            lines.putBack(new Line(line.number(), after));
        }
        return isSound;
    }

    /** Skips the rest of a broken value: the lines that are indented under it, or close it. */
    void skipValue(Place start) {
        if (line.number() > start.line
                && indent(line) <= start.indent
                && line.text().matches("\\s*+[^\\s\\]}\"'].*")) {
            lines.putBack(line);
        }
        boolean isLaidOut = !isOneALine || line.number() > start.line;
        for (Line next = isLaidOut ? lines.peek(0) : null;
                next != null && (indent(next) > start.indent || next.text().matches("\\s*+([\\]}].*)?"));
                next = lines.peek(0)) {
            lines.next();
        }
    }

    /** Skips a broken element, to the next that starts as it does or to the end of its list. False if there is neither. */
    boolean skipElement(Place start, String opener) {
        String before = opener.equals("{") ? "" : opener.equals("\"") ? "\"?" : "]\\s*+";
        Pattern sibling = Pattern.compile("(?:" + before + ",|})\\s*+(?=" + Pattern.quote(opener) + ")");
        Pattern end = Pattern.compile((opener.equals("{") ? "}" : "[\\]\"]") + "\\s*+(?=]\\s*+(?:,\\s*+[\"']|}|$))");
        while (true) {
            String text = line.text().stripLeading();
            boolean isFirst = line.number() == start.line;
            boolean closesList = text.startsWith("]") && (indent(line) < start.indent || !opener.startsWith("["));
            if (!isFirst && indent(line) <= start.indent && (text.startsWith(opener.substring(0, 1)) || closesList)) {
                rest = text;
                return true;
            }
            for (Pattern seam : isFirst ? List.of(sibling, end) : List.<Pattern>of()) {
                Matcher next = seam.matcher(line.text());
                if (next.find(Math.min(line.text().length(), start.column + 1))) {
                    rest = line.text().substring(next.end());
                    return true;
                }
            }
            if (lines.peek(0) == null
                    || (isOneALine
                            && isFirst
                            && start.indent == 0
                            && !line.text().stripTrailing().endsWith(","))) {
                return false;
            }
            line = respell(Objects.requireNonNull(lines.next()));
        }
    }

    /** The lines go on after the value. */
    @Override
    public void close() {}
}
