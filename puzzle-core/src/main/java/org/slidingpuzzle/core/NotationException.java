package org.slidingpuzzle.core;

/** Text that is no board, size, goal or move sequence. The message names the cause and is fit to show to a user. */
public final class NotationException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    NotationException(String message) {
        super(message);
    }
}
