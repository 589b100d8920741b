package org.slidingpuzzle.solver.goal;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Size;

/** The goals that share one set of tables, because a {@link View} turns each of them into the same standard goal. */
public final class GoalClass {
    private final String name;
    private final GoalModel standard;

    GoalClass(String kind, GoalModel standard) {
        this.standard = standard;
        name = standard.size() + "-" + kind;
    }

    /** Turns a size so that it is no wider than high. On narrow boards a vertical move passes few tiles. */
    static Size upright(Size size) {
        return size.width() <= size.height() ? size : new Size(size.height(), size.width());
    }

    /** Returns the classes of the fixed goals of a size, in either orientation, and last that of Rising. */
    public static List<GoalClass> all(Size size) {
        Stream<GoalModel> fixed = IntStream.range(0, size.cells()).mapToObj(gap -> FixedGoal.withGapAt(size, gap));
        return Stream.concat(fixed, Stream.of(new RisingGoal(size)))
                .map(GoalModel::goalClass)
                .distinct()
                .toList();
    }

    /** Returns a name such as {@code 4x4-gap0} or {@code 4x4-rising}. */
    public String name() {
        return name;
    }

    /** Returns the goal that the tables measure. */
    public GoalModel standard() {
        return standard;
    }

    /** Returns the size as the tables see it. */
    public Size size() {
        return standard.size();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GoalClass goalClass && name.equals(goalClass.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
