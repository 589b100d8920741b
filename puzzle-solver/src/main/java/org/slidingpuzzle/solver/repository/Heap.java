package org.slidingpuzzle.solver.repository;

import org.slidingpuzzle.solver.store.TableDirectory;

/** Refuses a build that cannot fit the heap, before it takes any time or starves another thread. */
final class Heap {
    private static final long BYTES_PER_GIGABYTE = 1L << 30;

    private Heap() {}

    static void require(String table, long bytes) {
        long most = Runtime.getRuntime().maxMemory();
        if (bytes > most) {
            // A collector needs some room to work in, beside what is live.
            long gigabytes = (bytes + bytes / 8) / BYTES_PER_GIGABYTE + 1;
            throw new UnavailableTableException(
                    "building the " + table + " takes " + TableDirectory.megabytes(bytes)
                            + " of heap, but Java may use " + TableDirectory.megabytes(most)
                            + ": give it more, as with -Xmx" + gigabytes + "g",
                    null);
        }
    }
}
