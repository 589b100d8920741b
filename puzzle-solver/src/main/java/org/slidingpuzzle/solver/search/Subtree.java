package org.slidingpuzzle.solver.search;

import java.util.List;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Moves;

/**
 * A share of one iteration of IDA*: the solutions of a given length that start with given moves. It means the same on
 * any machine and with any tables.
 *
 * <p>A search may skip a path that an alphabetically earlier one duplicates, even if that lies in another subtree. So
 * what is promised holds for all the subtrees of a split together: if the bound is the board's distance, the search of
 * at least one of them finds a solution.
 *
 * @param prefix the first moves
 * @param bound the length sought; no solution may be shorter
 */
public record Subtree(Moves prefix, int bound) {
    /** Returns the subtree that is a whole iteration. */
    public static Subtree whole(int bound) {
        return new Subtree(Moves.none(), bound);
    }

    /** Returns the subtrees one move deeper that together cover this one, or else this one if it is a single path. */
    public List<Subtree> split(Board start) {
        if (prefix.length() >= bound) {
            return List.of(this);
        }
        return start.apply(prefix).legalMoves().stream()
                .filter(move -> prefix.isEmpty() || move.opposite() != prefix.get(prefix.length() - 1))
                .map(move -> new Subtree(prefix.then(Moves.of(move)), bound))
                .toList();
    }
}
