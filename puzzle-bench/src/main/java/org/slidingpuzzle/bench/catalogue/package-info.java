/** The program that finds the solver's catalogues of tables, by counting nodes on seeded boards. */
@NullMarked
package org.slidingpuzzle.bench.catalogue;

import org.jspecify.annotations.NullMarked;
