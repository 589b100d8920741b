package org.slidingpuzzle.core;

import java.util.Locale;

/** Whether a count is even or odd. */
public enum Parity {
    /** Divisible by two. */
    EVEN,
    /** Not divisible by two. */
    ODD;

    /**
     * {@return the parity of a number}
     *
     * @param number any number, negative too
     */
    public static Parity of(long number) {
        return number % 2 == 0 ? EVEN : ODD;
    }

    /** Returns {@code even} or {@code odd}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
