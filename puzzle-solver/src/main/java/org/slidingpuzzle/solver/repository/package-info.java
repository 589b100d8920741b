/** Gives out tables as futures: built once, shared, and dropped when memory is short. */
@NullMarked
package org.slidingpuzzle.solver.repository;

import org.jspecify.annotations.NullMarked;
