package org.slidingpuzzle.solver;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.solver.tier.TierException;

/** The machine lacks the disk or the memory for a table. The message names the cause and the remedy. */
public final class TableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    TableException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    TableException(TierException failure) {
        super(failure.getMessage(), failure.getCause());
    }

    /** Runs work that may need tables, and gives their failure this exported type. */
    static <T> T from(Supplier<T> work) {
        try {
            return work.get();
        } catch (TierException e) {
            throw new TableException(e);
        }
    }
}
