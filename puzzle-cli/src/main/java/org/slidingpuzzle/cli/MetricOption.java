package org.slidingpuzzle.cli;

import java.util.Locale;
import org.slidingpuzzle.core.Metric;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The {@code --metric} option, and the words for a metric in records and texts. */
final class MetricOption {
    @Option(
            names = "--metric",
            paramLabel = "M",
            converter = Converter.class,
            description = "single (default: each tile that slides is a move), or multi (a whole slide is one move).")
    Metric value = Metric.SINGLE_TILE;

    /** Adds the {@code metric} field, which only multi-tile records have. */
    static Result label(Result result, Metric metric) {
        return metric == Metric.MULTI_TILE ? result.with("metric", "multi") : result;
    }

    /** Returns what one move is called. */
    static String unit(Metric metric) {
        return metric == Metric.MULTI_TILE ? "multi-tile move" : "move";
    }

    /** Reads {@code single} or {@code multi}, with or without {@code -tile}. */
    static final class Converter implements ITypeConverter<Metric> {
        @Override
        public Metric convert(String text) {
            return switch (text.strip().toLowerCase(Locale.ROOT)) {
                case "single", "single-tile" -> Metric.SINGLE_TILE;
                case "multi", "multi-tile" -> Metric.MULTI_TILE;
                default -> throw new TypeConversionException("'" + text + "' is not a metric: give single or multi");
            };
        }
    }
}
