package org.slidingpuzzle.solver.store;

import java.io.IOException;

/** A table file that can be read but not trusted. Building it again mends it. */
public final class DamagedTableException extends IOException {
    private static final long serialVersionUID = 1L;

    DamagedTableException(String reason) {
        super(reason);
    }
}
