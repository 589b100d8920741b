package org.slidingpuzzle.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.text.Fault;

/**
 * What counts as a win. A <em>fixed</em> goal has one winning layout for each size. {@linkplain #rising() Rising} has
 * many. Goals are immutable values.
 */
public final class Goal {
    private static final Goal CLASSIC = new Goal("classic", StandardLayout.CLASSIC, null);
    private static final Goal RISING = new Goal("rising", null, null);
    private static final Goal GAP_FIRST = new Goal("gap-first", StandardLayout.GAP_FIRST, null);
    private static final Goal SNAIL = new Goal("snail", StandardLayout.SNAIL, null);
    private static final Goal SNAKE = new Goal("snake", StandardLayout.SNAKE, null);

    private final String name;
    private final @Nullable StandardLayout standard;
    private final @Nullable Board custom;

    private Goal(String name, @Nullable StandardLayout standard, @Nullable Board custom) {
        this.name = name;
        this.standard = standard;
        this.custom = custom;
    }

    /** {@return the goal with the tiles in order and the gap last: {@code 1 2 3/4 5 6/7 8 0}} */
    public static Goal classic() {
        return CLASSIC;
    }

    /**
     * {@return the goal that is met when every row counts up from left to right and every column from top to bottom,
     * skipping the gap, which may be anywhere} Every arrangement of every size can reach it.
     */
    public static Goal rising() {
        return RISING;
    }

    /** {@return the goal of most research papers, with the gap first: {@code 0 1 2/3 4 5/6 7 8}} */
    public static Goal gapFirst() {
        return GAP_FIRST;
    }

    /** {@return the clockwise spiral from the top left, with the gap at its end: {@code 1 2 3/8 0 4/7 6 5}} */
    public static Goal snail() {
        return SNAIL;
    }

    /** {@return the goal with alternate rows reversed, and the gap at its end: {@code 1 2 3/6 5 4/7 8 0}} */
    public static Goal snake() {
        return SNAKE;
    }

    /**
     * {@return the goal of reaching one given board} It applies to boards of that size alone.
     *
     * @param layout the board that wins
     */
    public static Goal of(Board layout) {
        return new Goal(layout.toString(), null, layout);
    }

    /** {@return the goals that have a name and apply to every size} */
    public static List<Goal> named() {
        return List.of(CLASSIC, RISING, GAP_FIRST, SNAIL, SNAKE);
    }

    /**
     * Reads a goal: {@code classic}, {@code rising}, {@code gap-first}, {@code snail}, {@code snake}, or a board.
     *
     * @param text a goal's name, or a board
     * @return the goal
     * @throws NotationException naming the fault, if the text is none of those
     */
    public static Goal parse(String text) {
        return read(text, null);
    }

    /**
     * Reads a goal for boards of a known size, so that a board may be written as one flat list.
     *
     * @param text a goal's name, or a board
     * @param size the boards' width and height
     * @return the goal
     * @throws NotationException naming the fault, if the text is no goal for that size
     */
    public static Goal parse(String text, Size size) {
        return read(text, Objects.requireNonNull(size));
    }

    private static Goal read(String text, @Nullable Size size) {
        String word = text.strip().toLowerCase(Locale.ROOT).replace('_', '-');
        for (Goal goal : named()) {
            if (goal.name.equals(word)) {
                return goal;
            }
        }
        if (text.chars().noneMatch(Character::isDigit)) {
            throw new NotationException(
                    Fault.quote(text) + " is not a goal: use classic, rising, gap-first, snail, snake or a board");
        }
        return of(BoardReader.only(text, size).board());
    }

    /** {@return whether this is the Rising goal, the only one without a single {@linkplain #layout layout}} */
    public boolean isRising() {
        return standard == null && custom == null;
    }

    /**
     * {@return whether boards of a size can be played to this goal: false only for a board of another size}
     *
     * @param size the boards' width and height
     */
    public boolean appliesTo(Size size) {
        return custom == null || custom.size().equals(size);
    }

    /**
     * {@return the winning layout of a fixed goal}
     *
     * @param size the boards' width and height
     * @throws IllegalArgumentException if the goal is a board of another size
     * @throws IllegalStateException for {@linkplain #isRising() Rising}, which has many
     */
    public Board layout(Size size) {
        if (standard != null) {
            return standard.layOut(size);
        }
        if (custom == null) {
            throw new IllegalStateException("Rising has many winning layouts, not one");
        }
        if (!appliesTo(size)) {
            throw new IllegalArgumentException("the goal is " + custom.size() + " but the board is " + size);
        }
        return custom;
    }

    /**
     * {@return whether a board wins}
     *
     * @param board a board in any position
     * @throws IllegalArgumentException if the goal is a board of another size
     */
    public boolean isMetBy(Board board) {
        Size size = board.size();
        if (!isRising()) {
            return board.equals(layout(size));
        }
        for (int row = 0; row < size.height(); row++) {
            if (!board.isRowRising(row)) {
                return false;
            }
        }
        for (int column = 0; column < size.width(); column++) {
            if (!board.isColumnRising(column)) {
                return false;
            }
        }
        return true;
    }

    /**
     * {@return the tiles that stand where the goal wants them, in reading order and without the gap} Under Rising no
     * tile has a home, so the list is empty: see {@link Board#isRowRising} and {@link Board#isColumnRising}.
     *
     * @param board a board in any position
     * @throws IllegalArgumentException if the goal is a board of another size
     */
    public List<Integer> tilesHome(Board board) {
        if (isRising()) {
            return List.of();
        }
        Board layout = layout(board.size());
        List<Integer> home = new ArrayList<>();
        for (int cell = 0; cell < board.size().cells(); cell++) {
            if (cell != board.gapCell() && board.tileAt(cell) == layout.tileAt(cell)) {
                home.add(board.tileAt(cell));
            }
        }
        return List.copyOf(home);
    }

    /** Returns the goal as {@link #parse} reads it: its name, or its board. */
    @Override
    public String toString() {
        return name;
    }

    @Override
    @SuppressWarnings("exports") // Callers need no JSpecify on their module path.
    public boolean equals(@Nullable Object other) {
        return other instanceof Goal goal && name.equals(goal.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
