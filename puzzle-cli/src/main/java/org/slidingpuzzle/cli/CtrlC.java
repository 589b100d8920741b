package org.slidingpuzzle.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** While open, turns Ctrl-C into a request to stop, and holds the JVM a moment so that the best so far is printed. */
final class CtrlC implements AutoCloseable {
    private static final int GRACE_SECONDS = 3;

    private final Thread command = Thread.currentThread();
    private final Thread hook = new Thread(this::stop, "ctrl-c");
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile boolean pressed;

    CtrlC() {
        Runtime.getRuntime().addShutdownHook(hook);
    }

    private void stop() {
        // The interrupt comes first, so that a batch prints the board in hand and starts on no other.
        command.interrupt();
        pressed = true;
        try {
            closed.await(GRACE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    boolean wasPressed() {
        return pressed;
    }

    @Override
    public void close() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            pressed = true;
        }
    }
}
