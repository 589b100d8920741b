package org.slidingpuzzle.solver.census;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Direction;

/** A position on a shortest solution, with the single-tile moves that stay on one. */
final class Vertex {
    /** An edge's number is its direction's place here. The opposite direction's differs in the lowest bit. */
    static final Direction[] DIRECTIONS = Direction.values();

    final @Nullable Vertex[] next = new Vertex[DIRECTIONS.length];

    /** Whether a solution ends here. A multi-tile move may also slide on to another win. */
    boolean isWin;

    /** The solutions from here, once they have been counted. */
    @Nullable
    BigInteger count;

    @SuppressWarnings("EnumOrdinal") // It indexes values().
    static int edge(Direction direction) {
        return direction.ordinal();
    }
}
