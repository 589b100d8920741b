package org.slidingpuzzle.game.ui;

import java.nio.ByteBuffer;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.jspecify.annotations.Nullable;

/** Synthesised tones, played on a thread of their own. With no audio device there is silence. */
final class Sounds {
    private static final int RATE = 22_050;

    /** Sounds that pile up behind fast play are dropped, since a late one is worse than none. */
    private final Executor player = new ThreadPoolExecutor(
            0, 1, 1, TimeUnit.SECONDS, new ArrayBlockingQueue<>(1), new ThreadPoolExecutor.DiscardOldestPolicy());

    private volatile @Nullable SourceDataLine line;
    private volatile boolean absent;

    void slide() {
        player.execute(() -> play(0.04, 330));
    }

    void win() {
        player.execute(() -> play(0.13, 523, 659, 784, 1047));
    }

    private void play(double secondsEach, int... pitches) {
        int samples = (int) (RATE * secondsEach);
        ByteBuffer wave = ByteBuffer.allocate(samples * pitches.length * Short.BYTES);
        for (int pitch : pitches) {
            for (int i = 0; i < samples; i++) {
                double fade = 1 - (double) i / samples;
                wave.putShort((short) (6000 * fade * fade * Math.sin(2 * Math.PI * pitch * i / RATE)));
            }
        }
        SourceDataLine open = open();
        if (open != null) {
            open.write(wave.array(), 0, wave.capacity());
            open.drain();
        }
    }

    private @Nullable SourceDataLine open() {
        if (line == null && !absent) {
            try {
                AudioFormat format = new AudioFormat(RATE, Short.SIZE, 1, true, true);
                SourceDataLine device = AudioSystem.getSourceDataLine(format);
                device.open(format);
                device.start();
                line = device;
            } catch (LineUnavailableException | IllegalArgumentException | SecurityException | LinkageError e) {
                absent = true;
            }
        }
        return line;
    }
}
