import org.jspecify.annotations.NullMarked;

/** Sliding-puzzle boards, moves, goals, parity and shuffles. */
@NullMarked
module org.slidingpuzzle.core {
    requires com.fasterxml.jackson.core;
    requires de.siegmar.fastcsv;
    requires static org.jspecify;

    exports org.slidingpuzzle.core;
}
