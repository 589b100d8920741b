package org.slidingpuzzle.solver.search;

import org.slidingpuzzle.core.Moves;

/** An independent share of an IDA* iteration: the solutions of {@code bound} moves that begin with {@code prefix}. */
record Subtree(Moves prefix, int bound) {}
