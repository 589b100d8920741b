package org.slidingpuzzle.core.text;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.slidingpuzzle.core.Goal;

/** What a key, a column's heading or a label says its value is. Letter case and punctuation do not matter. */
enum Name {
    ID("|id|idx|index|no|nr|num|number|(board|puzzle|instance|case|test|problem|level)(id|no|number)"),
    WIDTH("w|width|cols|columns"),
    HEIGHT("h|height|rows"),
    SIZE("(board|grid|puzzle)?size"),
    GOAL("(the)?((goal|target)s?(" + Name.NOUNS + ")?|(final|end|solved|desired)(" + Name.NOUNS + "))s?(is)?"),
    /** States a goal only if it holds a board or a goal's name. */
    PERHAPS_GOAL("final|end|solved|solution(" + Name.NOUNS + ")?"),
    /** Lists of numbers that are no boards. */
    UNRELATED(".*(size|shape|dim|move|solution|path|cycle|blank|gap|count|stat(?!e)|tag|step|history|score|hardest).*"),
    BOARD(".*(" + Name.BOARDS + ").*"),
    OTHER(".*");

    /** Of two fields that are named like boards, the one whose word comes first here is the board. */
    private static final String BOARDS =
            "start|init|scramble|board|tiles|state|puzzle|grid|instance|position|matrix|layout";

    private static final String NOUNS =
            "state|board|layout|position|configuration|config|grid|tiles|puzzle|matrix|node";
    private static final List<String> RANKED = List.of(BOARDS.split("\\|"));

    private final Pattern pattern;

    Name(String pattern) {
        this.pattern = Pattern.compile(pattern);
    }

    static Name of(String key) {
        String letters = letters(key);
        for (Name name : values()) {
            // A column headed # is an id, and so is one with no heading, but c0 or 12 is not.
            if (name.pattern.matcher(letters).matches() && !(letters.isEmpty() && !key.matches("[#\\s]*+"))) {
                return name;
            }
        }
        return OTHER;
    }

    boolean describesBoard() {
        return this == WIDTH || this == HEIGHT || this == SIZE || this == GOAL || this == PERHAPS_GOAL;
    }

    /** Returns how surely a key names the board: 0 for {@code board} itself, and more for less. */
    static int rank(String key) {
        String letters = letters(key);
        int rank = 0;
        while (rank < RANKED.size() && !letters.contains(RANKED.get(rank))) {
            rank++;
        }
        return letters.equals("board") ? 0 : rank + 1;
    }

    /** Tells whether a key names several boards, as {@code puzzles} does and {@code tiles} does not. */
    static boolean isPlural(String key) {
        return letters(key).matches(".*(?<!tile|row|cell)s");
    }

    static String letters(String key) {
        StringBuilder letters = new StringBuilder();
        key.chars()
                .limit(100)
                .filter(Character::isLetter)
                .forEach(c -> letters.append(Character.toLowerCase((char) c)));
        return letters.toString();
    }

    /** Returns the goal that a text names, if any. */
    static Optional<Goal> goal(String text) {
        String letters = text.chars().anyMatch(Character::isDigit) ? "" : letters(text);
        return Goal.named().stream()
                .filter(goal -> goal.toString().replace("-", "").equals(letters))
                .findAny();
    }
}
