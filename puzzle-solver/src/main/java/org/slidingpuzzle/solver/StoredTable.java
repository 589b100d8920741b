package org.slidingpuzzle.solver;

import java.nio.file.Path;
import java.util.List;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.goal.GoalModel;

/** A file of large tables in a {@link TableStore}. It serves every goal that a turn or a flip makes alike. */
public final class StoredTable {
    private final GoalClass goalClass;
    private final Path path;
    private final long bytes;

    StoredTable(GoalClass goalClass, Path path, long bytes) {
        this.goalClass = goalClass;
        this.path = path;
        this.bytes = bytes;
    }

    GoalClass goalClass() {
        return goalClass;
    }

    /** {@return the size and the class of goal, such as {@code 4x4-gap0} for goals with the gap in a corner} */
    public String name() {
        return goalClass.name();
    }

    /** {@return the size served, no wider than high} The same file serves the size turned on its side. */
    public Size size() {
        return goalClass.size();
    }

    /** {@return the {@linkplain Goal#named() named goals} that the file serves at its {@link #size()}} */
    public List<Goal> goals() {
        return Goal.named().stream()
                .filter(goal -> GoalModel.of(size(), goal).goalClass().equals(goalClass))
                .toList();
    }

    /** {@return the file} */
    public Path path() {
        return path;
    }

    /** {@return the length of the file when it was listed} */
    public long bytes() {
        return bytes;
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
