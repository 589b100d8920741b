package org.slidingpuzzle.solver.tier;

import org.jspecify.annotations.Nullable;

/** The disk or the heap does not allow a tier. The message names the cause and the remedy. */
public final class TierException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    TierException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
