package org.slidingpuzzle.cli;

/** The exit statuses. When several apply, the highest wins. */
final class ExitStatus {
    static final int DONE = 0;

    /** A board is unsolvable, the moves do not win, or a table is damaged. */
    static final int NEGATIVE = 1;

    static final int BAD_INPUT = 2;
    static final int MACHINE_LACKS = 3;

    private ExitStatus() {}
}
