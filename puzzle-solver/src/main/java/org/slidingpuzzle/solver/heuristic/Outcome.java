package org.slidingpuzzle.solver.heuristic;

import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Moves;

/**
 * How a plain search ended.
 *
 * @param moves the solution, if it found one
 * @param bound a length that no solution is shorter than, provided that the heuristic is admissible
 * @param expanded how many times a board had its children made
 * @param generated how many nodes were made: the start once, and each child but the one that undoes the last move
 */
public record Outcome(@Nullable Moves moves, long bound, long expanded, long generated, boolean isOutOfRoom) {}
