package org.slidingpuzzle.solver.pattern;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.goal.View;
import org.slidingpuzzle.solver.pattern.Catalogue.Kind;

/**
 * Names the table of one pattern.
 *
 * @param tiles the set of the pattern's tiles, in the class's standard goal
 */
public record PatternTable(GoalClass goalClass, int tiles, Kind kind) {
    private static final String NAME = "(\\w+-\\w+)-(w?)(\\p{XDigit}{1,7})";

    /** Returns a name such as {@code 4x4-gap0-wff00}: the class, {@code w} if weighted, and the tiles in hexadecimal. */
    public String name() {
        return goalClass.name() + (kind == Kind.WEIGHTED ? "-w" : "-") + Integer.toHexString(tiles);
    }

    /** Reads a {@link #name()}, whether or not a catalogue still has that table. */
    static Optional<PatternTable> parse(String name) {
        Matcher parts = Pattern.compile(NAME).matcher(name);
        if (!parts.matches()) {
            return Optional.empty();
        }
        int tiles = Integer.parseInt(parts.group(3), 16);
        Kind kind = parts.group(2).isEmpty() ? Kind.ADDITIVE : Kind.WEIGHTED;
        return Catalogues.classNamed(parts.group(1))
                .map(goalClass -> new PatternTable(goalClass, tiles, kind))
                .filter(table -> table.name().equals(name) && table.isPossible());
    }

    /** Tells whether the index and the builder allow a table of these tiles. */
    public boolean isPossible() {
        int cells = goalClass.size().cells();
        int count = Integer.bitCount(tiles);
        boolean fitsKind = kind == Kind.ADDITIVE
                || (goalClass.standard().hasOneWin()
                        && cells <= Halves.MOST_CELLS
                        && cells - count <= WeightedShape.MOST_FREE_CELLS);
        return (tiles & 1) == 0 && tiles >>> cells == 0 && count > 0 && count <= Blocks.mostTiles(cells) && fitsKind;
    }

    /** Returns how this table's pattern can be looked up in another table, if that has the same values. */
    Optional<View> viewOnto(PatternTable other) {
        if (kind != other.kind || Integer.bitCount(tiles) != Integer.bitCount(other.tiles)) {
            return Optional.empty();
        }
        if (tiles == other.tiles && goalClass.equals(other.goalClass)) {
            return Optional.of(goalClass.standard().views().get(0));
        }
        // A weighted distance depends on the very cell where the gap ends, so no mirror image has the same.
        return kind == Kind.WEIGHTED
                ? Optional.empty()
                : goalClass.standard().viewOnto(tiles, other.goalClass.standard(), other.tiles);
    }

    /** As {@link #viewOnto}, but only by a symmetry of the whole goal that makes rows of columns. */
    Optional<View> transposedViewOnto(PatternTable other) {
        return goalClass.standard().views().stream()
                .filter(view -> view.transposes() && goalClass.equals(other.goalClass))
                .filter(view -> IntStream.of(Partition.list(tiles))
                                .map(tile -> 1 << view.tile(tile))
                                .sum()
                        == other.tiles)
                .findFirst();
    }

    /** Returns the place of the first of some tables that can stand in for this one, or -1. */
    int indexIn(List<PatternTable> tables) {
        for (int index = 0; index < tables.size(); index++) {
            if (viewOnto(tables.get(index)).isPresent()) {
                return index;
            }
        }
        return -1;
    }

    public TableShape shape() {
        return kind == Kind.WEIGHTED ? new WeightedShape(new AdditiveShape(this)) : new AdditiveShape(this);
    }
}
