package org.slidingpuzzle.solver;

/** Why a search ended. See {@link Solution#stopReason()}. */
public enum StopReason {
    /** The solution is proved to be the shortest. */
    PROVED,

    /** A time limit was reached, or was too near for another step. */
    TIME_LIMIT,

    /** The node limit was reached. */
    NODE_LIMIT,

    /** The thread was interrupted, or the listener's {@link SolveListener#shouldStop()} was true. */
    REQUESTED,

    /** The solution is not proved, but is {@linkplain Limits#within within the factor} that was asked for. */
    WITHIN_FACTOR,

    /** A {@link Search} found a solution that it cannot prove: it is weighted, or its heuristic may overestimate. */
    FOUND,

    /** A {@link Search} ran out of {@linkplain Search#withRoom room} for its nodes. */
    MEMORY_LIMIT
}
