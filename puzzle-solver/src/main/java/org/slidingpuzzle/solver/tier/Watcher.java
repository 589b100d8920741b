package org.slidingpuzzle.solver.tier;

import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;

/**
 * What a call that waits for a {@link TableJob} is told.
 *
 * @param progress hears the job's name and the fraction of it that is done
 * @param notices hears sentences for the user
 */
public record Watcher(ObjDoubleConsumer<String> progress, Consumer<String> notices) {
    public static Watcher none() {
        return new Watcher((name, fraction) -> {}, notice -> {});
    }
}
