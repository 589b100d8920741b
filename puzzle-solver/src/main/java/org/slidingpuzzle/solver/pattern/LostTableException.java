package org.slidingpuzzle.solver.pattern;

import org.jspecify.annotations.Nullable;

/** A table's file was cut short or overwritten while it was mapped. Nothing just read from it can be trusted. */
public final class LostTableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    LostTableException(String file, @Nullable Throwable cause) {
        super(file + " was changed or cut short while it was in use", cause);
    }
}
