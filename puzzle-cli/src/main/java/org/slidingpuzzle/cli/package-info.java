/** The command line. It reads options and prints results; the library does the rest. */
@NullMarked
package org.slidingpuzzle.cli;

import org.jspecify.annotations.NullMarked;
