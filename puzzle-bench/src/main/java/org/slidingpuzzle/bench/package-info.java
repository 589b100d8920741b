/** JMH benchmarks. JMH needs their classes, parameters and methods to be public. */
@NullMarked
package org.slidingpuzzle.bench;

import org.jspecify.annotations.NullMarked;
