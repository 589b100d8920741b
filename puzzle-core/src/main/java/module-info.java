import org.jspecify.annotations.NullMarked;

/** Sliding-puzzle boards, moves, goals, parity and shuffles. */
@NullMarked
module org.slidingpuzzle.core {
    requires static org.jspecify;

    exports org.slidingpuzzle.core;
}
