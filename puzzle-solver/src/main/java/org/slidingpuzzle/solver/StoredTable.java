package org.slidingpuzzle.solver;

import java.nio.file.Path;
import java.util.List;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Metric;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.store.TableContent;

/** A file of large tables in a {@link TableStore}. It serves every goal that a turn or a flip makes alike. */
public final class StoredTable {
    private final TableContent content;
    private final Path path;
    private final long bytes;

    StoredTable(TableContent content, Path path, long bytes) {
        this.content = content;
        this.path = path;
        this.bytes = bytes;
    }

    TableContent content() {
        return content;
    }

    /**
     * {@return the size and the class of goal, such as {@code 4x4-gap0} for goals with the gap in a corner} A file that
     * only a {@linkplain TableStore#withTableMemory chosen allowance} needs has its table's name after that, and one for
     * multi-tile moves has {@code multi} and the most that it may take.
     */
    public String name() {
        return content.name();
    }

    /** {@return the size served, no wider than high} The same file serves the size turned on its side. */
    public Size size() {
        return content.goalClass().size();
    }

    /** {@return the {@linkplain Goal#named() named goals} that the file serves at its {@link #size()}} */
    public List<Goal> goals() {
        return Goal.named().stream()
                .filter(goal -> GoalModel.of(size(), goal).goalClass().equals(content.goalClass()))
                .toList();
    }

    /** {@return the metric whose proofs the file serves} */
    public Metric metric() {
        return content.metric();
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
