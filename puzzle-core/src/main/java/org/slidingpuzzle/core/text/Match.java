package org.slidingpuzzle.core.text;

import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;

/**
 * What some neighbouring pieces come to.
 *
 * @param board the board, or null if they are none
 * @param fault why they are none
 * @param end the index just past the last of them
 */
record Match(@Nullable Board board, String fault, int end) {
    static Match of(Board board, int end) {
        return new Match(board, "", end);
    }

    static Match failed(String fault, int end) {
        return new Match(null, fault, end);
    }

    boolean isBoard() {
        return board != null;
    }
}
