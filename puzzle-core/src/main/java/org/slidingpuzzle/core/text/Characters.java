package org.slidingpuzzle.core.text;

import java.io.IOException;
import java.io.InputStream;

/**
 * Decodes bytes without being told their encoding. UTF-16 and UTF-32 show by their mark or their zero bytes. The rest
 * is UTF-8, and a byte that is not valid there is taken as Windows writes it.
 *
 * <p>A decoder from the JDK would do neither the last, nor say whether another character can be had without waiting.
 */
final class Characters {
    private static final int BUFFER_BYTES = 1 << 13;
    private static final int WINDOWS_FIRST = 0x91;

    /** Windows-1252 from 0x91: quotes, a bullet and dashes. */
    private static final String WINDOWS_PUNCTUATION = "''\"\"*--";

    private final InputStream in;
    private final byte[] buffer = new byte[BUFFER_BYTES];
    private int position;
    private int limit;
    private boolean ended;

    /** The bytes in a code unit, or 0 before the first read. */
    private int unit;

    private boolean bigEndian;

    Characters(InputStream in) {
        this.in = in;
    }

    /** Tells whether a read would return without waiting for the writer. */
    boolean isReady() throws IOException {
        return position < limit || ended || in.available() > 0;
    }

    /** Returns the next code point or UTF-16 unit, or -1 at the end. */
    int read() throws IOException {
        if (unit == 0) {
            detect();
        }
        if (peek(unit - 1) < 0) {
            return -1;
        }
        if (unit == 1) {
            int first = buffer[position++];
            return first >= 0 ? first : readRest(first & 0xFF);
        }
        int value = 0;
        for (int i = 0; i < unit; i++) {
            value = value << Byte.SIZE | peek(bigEndian ? i : unit - 1 - i);
        }
        position += unit;
        return Character.isValidCodePoint(value) ? value : '?';
    }

    private void detect() throws IOException {
        int first = peek(0);
        int second = peek(1);
        if (first == 'P' && second == 'K' && peek(2) == 3) {
            throw new Fault("it is a workbook or an archive, not text: save it as CSV");
        }
        bigEndian = first == 0 || (first == 0xFE && second == 0xFF);
        if (bigEndian) {
            unit = second == 0 ? 4 : 2;
        } else if (second == 0 || (first == 0xFF && second == 0xFE)) {
            unit = (peek(2) == 0 && peek(3) == 0) ? 4 : 2;
        } else {
            unit = 1;
        }
    }

    private int readRest(int first) throws IOException {
        int more = Integer.numberOfLeadingZeros(~first << 24) - 1;
        boolean isValid = more >= 1 && more <= 3;
        int value = first & (0x3F >> more);
        for (int i = 0; isValid && i < more; i++) {
            isValid = (peek(i) & 0xC0) == 0x80;
            value = value << 6 | (peek(i) & 0x3F);
        }
        if (isValid && Character.isValidCodePoint(value)) {
            position += more;
            return value;
        }
        int punctuation = first - WINDOWS_FIRST;
        return (punctuation >= 0 && punctuation < WINDOWS_PUNCTUATION.length())
                ? WINDOWS_PUNCTUATION.charAt(punctuation)
                : first;
    }

    private int peek(int ahead) throws IOException {
        while (position + ahead >= limit && !ended) {
            System.arraycopy(buffer, position, buffer, 0, limit - position);
            limit -= position;
            position = 0;
            int count = in.read(buffer, limit, buffer.length - limit);
            ended = count < 0;
            limit += Math.max(0, count);
        }
        return position + ahead < limit ? buffer[position + ahead] & 0xFF : -1;
    }
}
