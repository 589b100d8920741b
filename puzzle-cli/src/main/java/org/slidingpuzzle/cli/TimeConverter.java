package org.slidingpuzzle.cli;

import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a time such as {@code 500ms} or {@code 1.5s}. A bare number is refused, as its unit would be a guess. */
final class TimeConverter implements ITypeConverter<Duration> {
    @Override
    public Duration convert(String text) {
        Matcher time = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+) ?(ms|s|m|min|h)")
                .matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!time.matches()) {
            throw new TypeConversionException("'" + text + "' is not a time: write it like 500ms, 2s, 10m or 1h");
        }
        double nanosPerUnit = switch (time.group(2)) {
            case "ms" -> 1e6;
            case "s" -> 1e9;
            case "h" -> 3600e9;
            default -> 60e9;
        };
        return Duration.ofNanos(Math.round(Double.parseDouble(time.group(1)) * nanosPerUnit));
    }
}
