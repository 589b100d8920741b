package org.slidingpuzzle.cli;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/**
 * Standard output that tells a reader who has left, as {@code head} does, from a fault such as a full disk. Java reports
 * both as a plain {@link IOException} in the user's language, so this asks what is being written to.
 */
final class StandardOutput extends OutputStream {
    private final FileOutputStream out;
    private boolean hasWritten;

    /** Nobody reads the output any more. That ends a run, but is no fault. */
    static final class ClosedPipeException extends IOException {
        private static final long serialVersionUID = 1L;

        ClosedPipeException(IOException cause) {
            super(cause);
        }
    }

    StandardOutput(FileOutputStream out) {
        this.out = out;
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
            hasWritten |= length > 0;
        } catch (IOException e) {
            throw isClosedPipe() ? new ClosedPipeException(e) : e;
        }
    }

    private boolean isClosedPipe() {
        // Ctrl-C interrupts this thread, and a channel refuses every call from an interrupted thread.
        boolean wasInterrupted = Thread.interrupted();
        try {
            return isPipe() && !hasReader();
        } finally {
            if (wasInterrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** A file has a position, which writing advances. A pipe or a socket has none, or one that stays at 0. */
    private boolean isPipe() {
        try {
            return out.getChannel().position() == 0 && hasWritten;
        } catch (IOException noPosition) {
            return true;
        }
    }

    /**
     * A non-blocking pipe also fails a write when it is merely full, and that loss must be reported. A channel tells the
     * two apart: it writes nothing to a full pipe, and throws for a closed one.
     */
    private boolean hasReader() {
        try {
            out.getChannel().write(ByteBuffer.wrap(new byte[] {'\n'}));
            return true;
        } catch (IOException closed) {
            return false;
        }
    }
}
