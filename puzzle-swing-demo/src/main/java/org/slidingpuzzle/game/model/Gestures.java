package org.slidingpuzzle.game.model;

import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Moves;

/** What a key or a drag does to a board. One that can move nothing gives no moves. */
public final class Gestures {
    private Gestures() {}

    public static Moves key(Board board, Direction direction) {
        return board.canMove(direction) ? Moves.of(direction) : Moves.none();
    }

    /** A drag that heads for the gap from a tile in line with it is a click there. Any other, from cell -1 too, is a key. */
    public static Moves drag(Board board, int startCell, Direction direction) {
        Moves line = startCell < 0 ? Moves.none() : board.lineSlide(startCell);
        return (!line.isEmpty() && line.get(0) == direction) ? line : key(board, direction);
    }
}
