package org.slidingpuzzle.solver;

/** Which pattern tables a {@link Solver} searches with. The tier changes the time taken, never a proved length. */
public enum TableTier {
    /**
     * The large tier once it is on disk, and the small one until then. The large tier is built, with a
     * {@linkplain SolveListener#onNotice notice}, when the search time spent and still expected exceeds what building
     * costs. If it cannot be built, there is one notice and the small tier carries on. Under a {@linkplain Limits#nodes
     * node limit} the answer may not depend on the disk, so a call changes tier only when its own nodes have cost as
     * much as a build.
     */
    AUTO,

    /** Tables built in memory on first use and shared by every solver in the JVM. No file is read or written. */
    SMALL,

    /** Tables built once, stored, and mapped into memory. On 4x4 they cut the search about tenfold. */
    LARGE
}
