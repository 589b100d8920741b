package org.slidingpuzzle.core.text;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gathers a size that plain text gives side by side, as in {@code width: 8} and {@code rows = 2}, on one line or two. */
final class SideLabels {
    private static final Pattern SIDE = Pattern.compile("\\G[\\s,;]*+(\\p{L}++)\\s*+[:=]\\s*+(\\d{1,3})(?!\\d)");

    private final Map<Name, String> sides = new EnumMap<>(Name.class);

    /** Takes a line that starts with the label of a side. Returns the size as {@code 8x2} once both sides are known. */
    Optional<String> read(String line) {
        for (Matcher side = SIDE.matcher(line); side.find(); ) {
            sides.put(Name.of(side.group(1)), side.group(2));
        }
        if (!sides.containsKey(Name.WIDTH) || !sides.containsKey(Name.HEIGHT)) {
            return Optional.empty();
        }
        return Optional.of(sides.remove(Name.WIDTH) + "x" + sides.remove(Name.HEIGHT));
    }
}
