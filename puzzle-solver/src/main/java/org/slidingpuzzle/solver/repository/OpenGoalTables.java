package org.slidingpuzzle.solver.repository;

import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.slidingpuzzle.solver.goal.TileKinds;
import org.slidingpuzzle.solver.pattern.KindPartitions;
import org.slidingpuzzle.solver.pattern.KindTables;
import org.slidingpuzzle.solver.work.Workers;

/**
 * The tables of goals that leave something open, which a JVM's calls share. There is no end to such goals, so their
 * tables never go to disk, and only the few that were used last outlive the calls that hold them.
 */
public final class OpenGoalTables {
    /** A goal has up to three sizes of table, so this serves a caller that goes back and forth between a few goals. */
    static final int MOST_KEPT = 8;

    /** Room for the builder's bitsets and the search's own table too. */
    private static final int HEAP_PER_TABLE_BYTE = 2;

    private static final Map<Object, WeakReference<Load<KindTables>>> LOADS = new HashMap<>();
    private static final Deque<SoftReference<Load<KindTables>>> LATEST = new ArrayDeque<>();

    private OpenGoalTables() {}

    /** Returns at once the tables of a goal that have at most so many entries each, built on so many threads. */
    public static synchronized Load<KindTables> get(TileKinds kinds, long mostEntries, int threads) {
        Object key = List.of(kinds, mostEntries);
        WeakReference<Load<KindTables>> known = LOADS.get(key);
        Load<KindTables> load = known == null ? null : known.get();
        if (load == null || !load.claim()) {
            LOADS.values().removeIf(reference -> reference.refersTo(null));
            load = start(kinds, mostEntries, threads);
            LOADS.put(key, new WeakReference<>(load));
        }
        keep(load);
        return load;
    }

    private static Load<KindTables> start(TileKinds kinds, long mostEntries, int threads) {
        String name = "tables for an open " + kinds.size() + " goal";
        return Load.start(name, progress -> {
            KindPartitions partitions = new KindPartitions(kinds, mostEntries);
            Heap.require(name, HEAP_PER_TABLE_BYTE * partitions.bytes());
            return KindTables.build(partitions, new Workers(threads), progress::set);
        });
    }

    private static void keep(Load<KindTables> load) {
        LATEST.removeIf(reference -> reference.refersTo(load));
        LATEST.addFirst(new SoftReference<>(load));
        if (LATEST.size() > MOST_KEPT) {
            LATEST.removeLast();
        }
    }
}
