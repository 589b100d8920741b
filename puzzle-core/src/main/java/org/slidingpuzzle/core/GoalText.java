package org.slidingpuzzle.core;

import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.text.Fault;

/** Reads a goal: a name or a layout, and then a list of tiles after each {@code alike}. */
final class GoalText {
    static final String ADVICE_ON_REPEATS =
            ". If tiles look the same, give each a number of its own and list them as alike";

    private static final Pattern ALIKE = Pattern.compile("\\balike\\b", Pattern.CASE_INSENSITIVE);
    private static final Pattern SEPARATOR = Pattern.compile("[\\s,]+");

    private GoalText() {}

    static Goal parse(String text, @Nullable Size size) {
        String[] parts = ALIKE.split(text, -1);
        Goal goal = withoutAlike(parts[0], size);
        try {
            for (int part = 1; part < parts.length; part++) {
                goal = goal.withAlike(tiles(parts[part]));
            }
            if (size != null) {
                goal.checkAppliesTo(size);
            }
        } catch (IllegalArgumentException e) {
            throw new NotationException(String.valueOf(e.getMessage()));
        }
        return goal;
    }

    private static Goal withoutAlike(String text, @Nullable Size size) {
        String word = text.strip().toLowerCase(Locale.ROOT).replace('_', '-');
        for (Goal goal : Goal.named()) {
            if (goal.toString().equals(word)) {
                return goal;
            }
        }
        if (text.contains("?")) {
            return Goal.of(OpenLayout.parse(text, size));
        }
        if (text.chars().noneMatch(Character::isDigit)) {
            throw new NotationException(
                    Fault.quote(text) + " is not a goal: use classic, rising, gap-first, snail, snake or a board");
        }
        try {
            return Goal.of(BoardReader.only(text, size).board());
        } catch (NotationException e) {
            String fault = String.valueOf(e.getMessage());
            throw fault.contains(" repeated") ? new NotationException(fault + ADVICE_ON_REPEATS) : e;
        }
    }

    private static int[] tiles(String list) {
        return SEPARATOR
                .splitAsStream(list)
                .filter(word -> !word.isEmpty())
                .mapToInt(word -> {
                    if (!word.matches("\\d{1,9}")) {
                        throw new NotationException(
                                Fault.quote(word) + " is not a tile's number: list alike tiles as in 1,2,5");
                    }
                    return Integer.parseInt(word);
                })
                .toArray();
    }
}
