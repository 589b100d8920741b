package org.slidingpuzzle.solver.work;

import java.util.concurrent.CompletionException;

/** Hands a failure from one thread to another. */
public final class Failures {
    private Failures() {}

    /** Returns what to throw, so that the caller sees the failure as the other thread met it. An error is thrown here. */
    public static RuntimeException unchecked(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        return failure instanceof RuntimeException exception ? exception : new CompletionException(failure);
    }
}
