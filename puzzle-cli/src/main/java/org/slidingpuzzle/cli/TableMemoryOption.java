package org.slidingpuzzle.cli;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The {@code --table-memory} option. */
final class TableMemoryOption {
    @Option(
            names = "--table-memory",
            paramLabel = "SIZE",
            converter = Converter.class,
            description = "The most that the large tables may take, such as 1300m or 8g. More buys faster proofs.")
    @Nullable
    Long bytes;

    /** Reads an amount such as {@code 1300m} or {@code 1.5 GiB}. A bare number is refused, as its unit would be a guess. */
    static final class Converter implements ITypeConverter<Long> {
        private static final String UNITS = "kmgt";

        @Override
        public Long convert(String text) {
            Matcher amount = Pattern.compile("(\\d{1,18}(?:\\.\\d{0,18})?) ?([" + UNITS + "])(i?)b?")
                    .matcher(text.strip().toLowerCase(Locale.ROOT));
            if (!amount.matches()) {
                throw new TypeConversionException(
                        "'" + text.strip() + "' is not an amount of memory: write it like 1300m or 8g");
            }
            BigDecimal unit =
                    BigDecimal.valueOf(amount.group(3).isEmpty() ? 1000 : 1024).pow(1 + UNITS.indexOf(amount.group(2)));
            return new BigDecimal(amount.group(1))
                    .multiply(unit)
                    .min(BigDecimal.valueOf(Long.MAX_VALUE))
                    .longValue();
        }
    }
}
