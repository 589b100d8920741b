package org.slidingpuzzle.solver.pattern;

import java.util.Optional;
import org.slidingpuzzle.core.NotationException;
import org.slidingpuzzle.core.PackedBoards;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.goal.GoalModel;

/** The catalogues of each class of goal. */
public final class Catalogues {
    private static final int SMALL_PATTERN = 6;

    private Catalogues() {}

    /** Tells whether there are pattern tables for a goal. */
    public static boolean existFor(GoalModel goal) {
        return goal.size().cells() <= Blocks.MOST_CELLS && goal.canSeedTables();
    }

    /** Reads the name of a class that has tables. The result is empty for any other text. */
    public static Optional<GoalClass> classNamed(String name) {
        try {
            Size size = Size.parse(name.substring(0, Math.max(0, name.indexOf('-'))));
            return size.cells() > Blocks.MOST_CELLS
                    ? Optional.empty()
                    : GoalClass.all(size).stream()
                            .filter(one -> one.name().equals(name) && existFor(one.standard()))
                            .findFirst();
        } catch (NotationException e) {
            return Optional.empty();
        }
    }

    /** Returns the catalogue whose tables, up to 16 cells, build in about a second and in a 128 MB heap. */
    public static Catalogue small(GoalClass goalClass) {
        return new Catalogue(new Partition(
                goalClass,
                switch (goalClass.name()) {
                    case "4x4-gap0", "4x4-gap1" -> "abb" + "aabb" + "aabb" + "accc";
                    case "4x4-rising" -> "aaaaaaa" + "bb" + "cccccc";
                    case "4x4-gap5" -> "aabb" + "abb" + "aabb" + "accc";
                    case "5x5-gap0", "5x5-gap1", "5x5-gap2", "5x5-gap6", "5x5-gap7", "5x5-gap12" ->
                        new StringBuilder("aaabb" + "aaabb" + "ccabb" + "ccddd" + "ccddd")
                                .deleteCharAt(goalClass
                                        .standard()
                                        .wins()
                                        .iterator()
                                        .next()
                                        .gapCell())
                                .toString();
                    default -> bands(goalClass, SMALL_PATTERN);
                }));
    }

    /** Returns the catalogue whose tables are stored: 7-8 on 4x4. Above 16 cells it is the small one, 6-6-6-6 on 5x5. */
    public static Catalogue large(GoalClass goalClass) {
        Size size = goalClass.size();
        if (size.cells() > PackedBoards.MAX_CELLS) {
            return small(goalClass);
        }
        // From 2x7 up, a pattern of eight either prunes little more than two of seven, or takes over 200 MB.
        boolean isLong = size.cells() > 12 && size.width() < size.height();
        // Rising on 2x8 is the exception: sevens are hardly better there than the small tier.
        boolean usesSevens = isLong && !goalClass.name().equals("2x8-rising");
        return new Catalogue(
                new Partition(goalClass, bands(goalClass, usesSevens ? Orders.MOST_TILES - 1 : Orders.MOST_TILES)));
    }

    /** Cuts the tiles into runs of a length, from the last. The short run is then nearest the gap. */
    private static String bands(GoalClass goalClass, int length) {
        StringBuilder letters = new StringBuilder();
        for (int fromLast = 0; fromLast < goalClass.size().cells() - 1; fromLast++) {
            letters.append((char) ('a' + fromLast / length));
        }
        return letters.reverse().toString();
    }
}
