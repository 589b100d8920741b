package org.slidingpuzzle.core.svg;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/** The text of a document as it is written. */
final class Markup {
    private static final int DECIMALS = 3;

    private final StringBuilder text = new StringBuilder();

    /** Adds a line. Each {@code %s} takes a value: a number in short form, or a text with its markup escaped. */
    void line(String template, Object... values) {
        Object[] written = new Object[values.length];
        for (int i = 0; i < values.length; i++) {
            written[i] = values[i] instanceof Double number ? shortForm(number) : escape(values[i].toString());
        }
        text.append(String.format(Locale.ROOT, template, written)).append('\n');
    }

    private static String shortForm(double number) {
        return BigDecimal.valueOf(number)
                .setScale(DECIMALS, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String escape(String value) {
        return value.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
