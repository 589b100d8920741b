package org.slidingpuzzle.solver;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.solver.repository.UnavailableTableException;

/** The machine lacks the disk or the memory for a table. The message names the cause and the remedy. */
public final class TableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private TableException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** Runs work that may need tables, and gives their failure this exported type. */
    static <T> T from(Supplier<T> work) {
        try {
            return work.get();
        } catch (UnavailableTableException e) {
            throw new TableException(String.valueOf(e.getMessage()), e.getCause());
        }
    }
}
