package org.slidingpuzzle.solver;

import org.jspecify.annotations.Nullable;

/** The machine lacks the disk or the memory for a table. The message names the cause and the remedy. */
public final class TableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    TableException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
