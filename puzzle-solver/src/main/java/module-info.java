import org.jspecify.annotations.NullMarked;

/** Fewest-move solutions for sliding puzzles. */
@NullMarked
module org.slidingpuzzle.solver {
    requires transitive org.slidingpuzzle.core;
    requires it.unimi.dsi.fastutil;
    requires static org.jspecify;

    exports org.slidingpuzzle.solver;
}
