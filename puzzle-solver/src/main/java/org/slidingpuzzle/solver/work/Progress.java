package org.slidingpuzzle.solver.work;

import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/** What a build in the background has to tell those who wait for it. It is also how they call the build off. */
public final class Progress {
    private final Queue<String> notices = new ConcurrentLinkedQueue<>();
    private volatile double fraction = -1;
    private volatile boolean calledOff;

    /**
     * Records how far the build is. Work that only loads a file never calls this.
     *
     * @throws CancellationException if the build was called off
     */
    public void set(double fraction) {
        if (calledOff) {
            throw new CancellationException("the build was called off");
        }
        this.fraction = fraction;
    }

    /** Returns how far the build is, or a negative number if none has begun. */
    public double fraction() {
        return fraction;
    }

    /** Leaves a sentence for the next call that looks in. */
    public void announce(String notice) {
        notices.add(notice);
    }

    public void passOnNotices(Consumer<String> listener) {
        for (String notice = notices.poll(); notice != null; notice = notices.poll()) {
            listener.accept(notice);
        }
    }

    public void callOff() {
        calledOff = true;
    }
}
