package org.slidingpuzzle.core.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Size;

/**
 * A size as a file declares it: {@code 4x2}, {@code 4 2}, {@code 4} or {@code 4 -1}.
 *
 * @param first the first number
 * @param second the second number, or 0 if there is none
 * @param isOrdered whether it is sure that the width comes first. Programs differ on that for two bare numbers.
 */
record Sides(int first, int second, boolean isOrdered) {
    private static final Pattern TEXT = Pattern.compile("(?i)[\\s(\\[\"]*+(?:size\\W*+)?(-1|\\d{1,7})(?:\\.0)?"
            + "(?:(?:( ?x ?)|\\s*+[,;]\\s*+|\\s++)(?:(\\d{1,3})|-1))?[\\s,;:)\\]\"]*+");

    static @Nullable Sides parse(String text) {
        Matcher sides = TEXT.matcher(Typography.plain(text));
        if (!sides.matches()) {
            return null;
        }
        int second = sides.group(3) == null ? 0 : Integer.parseInt(sides.group(3));
        boolean hasZeroSide = second == 0 && sides.group(3) != null;
        return hasZeroSide ? null : new Sides(Integer.parseInt(sides.group(1)), second, sides.group(2) != null);
    }

    boolean isLone() {
        return second == 0;
    }

    boolean has(int side) {
        return side > 0 && (side == first || side == second);
    }

    int cells() {
        return first * (second == 0 ? first : second);
    }

    /** Returns the size that this declares for a grid, or null if it is a lone number that counts its tiles. */
    @Nullable
    Size sizeOf(Grid grid, @Nullable Size expected) {
        if (second == 0) {
            boolean isSide = grid.height == 1 && expected == null && first > 1 && first < grid.count - 1;
            int height = isOrdered ? Math.round((float) grid.count / first) : first;
            return isSide ? new Size(first, height) : null;
        } else if (!isOrdered && grid.height == 1 && expected == null && first != second && grid.count == cells()) {
            throw new Fault("the size may be " + first + "x" + second + " or " + second + "x" + first
                    + ": give it (--size WxH)");
        }
        boolean isTurned = !isOrdered && (expected == null ? grid.height : expected.height()) == first;
        return isTurned ? new Size(second, first) : new Size(first, second);
    }
}
