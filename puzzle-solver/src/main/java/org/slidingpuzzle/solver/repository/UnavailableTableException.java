package org.slidingpuzzle.solver.repository;

import org.jspecify.annotations.Nullable;

/** The disk or the heap does not allow a table. The message names the cause and the remedy. */
public final class UnavailableTableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    UnavailableTableException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
