package org.slidingpuzzle.solver.repository;

import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The loads of one kind of table that a JVM's calls share. They are held softly, so the garbage collector drops those
 * that no call is using before it lets the heap run out.
 */
final class SharedLoads<T> {
    private final Map<Object, SoftReference<Load<T>>> loads = new HashMap<>();

    /** Returns the load of a key, and starts one if there is none or the last is of no more use. */
    synchronized Load<T> get(Object key, Supplier<Load<T>> start) {
        SoftReference<Load<T>> known = loads.get(key);
        Load<T> load = known == null ? null : known.get();
        if (load == null || !load.claim()) {
            loads.values().removeIf(reference -> reference.refersTo(null));
            load = start.get();
            loads.put(key, new SoftReference<>(load));
        }
        return load;
    }
}
