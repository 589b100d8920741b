package org.slidingpuzzle.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Prints results to standard output in one format, and keeps the highest of their exit statuses. */
final class Output implements AutoCloseable {
    /** The values of {@code --format}. */
    enum Format {
        TEXT,
        JSON,
        CSV
    }

    private final Writer writer;
    private final Format format;
    private final @Nullable JsonGenerator generator;
    private int status = ExitStatus.DONE;

    /** Takes every field that a result may have as {@code columns}, for the CSV header. */
    Output(Console console, Format format, List<String> columns) {
        this.format = format;
        writer = new BufferedWriter(new OutputStreamWriter(console.out(), StandardCharsets.UTF_8));
        try {
            generator = switch (format) {
                case TEXT -> null;
                case JSON -> new JsonFactory().createGenerator(writer).setRootValueSeparator(null);
                case CSV -> csv(writer, columns);
            };
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private static JsonGenerator csv(Writer writer, List<String> columns) throws IOException {
        CsvSchema.Builder schema = CsvSchema.builder();
        columns.forEach(schema::addColumn);
        CsvGenerator csv = new CsvFactory().createGenerator(writer);
        csv.enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING).setSchema(schema.build());
        // The header is written as a row, because the generator's own would wait for the first result.
        csv.writeArray(columns.toArray(String[]::new), 0, columns.size());
        return csv;
    }

    /** Prints text that is no result, such as help, and fails as a result would. */
    static void printText(Console console, String text) {
        try {
            console.out().write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw failure(e);
        }
    }

    boolean isText() {
        return format == Format.TEXT;
    }

    boolean isCsv() {
        return format == Format.CSV;
    }

    int status() {
        return status;
    }

    void print(Result result) {
        status = Math.max(status, result.status());
        try {
            if (generator == null) {
                writer.append(result.text()).append('\n');
                for (String line : result.lines()) {
                    writer.append(line).append('\n');
                }
                return;
            }
            generator.writeStartObject();
            for (Map.Entry<String, Object> field : result.fields().entrySet()) {
                generator.writeFieldName(field.getKey());
                write(generator, field.getValue());
            }
            generator.writeEndObject();
            if (format == Format.JSON) {
                generator.writeRaw('\n');
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private void write(JsonGenerator to, Object value) throws IOException {
        if (value instanceof Boolean truth) {
            to.writeBoolean(truth);
        } else if (value instanceof BigDecimal decimal) {
            to.writeNumber(decimal.toPlainString());
        } else if (value instanceof Number number) {
            to.writeNumber(number.longValue());
        } else if (value instanceof Map<?, ?> map && format == Format.JSON) {
            to.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                to.writeFieldName(entry.getKey().toString());
                write(to, entry.getValue());
            }
            to.writeEndObject();
        } else if (value instanceof Map<?, ?> map) {
            writeItems(to, map.entrySet());
        } else if (value instanceof List<?> list && format == Format.JSON) {
            writeItems(to, list);
        } else if (value instanceof Result.Items items) {
            writeItems(to, items.all());
        } else {
            String text = value.toString();
            // Input is echoed, and a spreadsheet would run a cell that starts like a formula.
            boolean isFormula = format == Format.CSV && !text.isEmpty() && "=+-@\t\r".indexOf(text.charAt(0)) >= 0;
            to.writeString(isFormula ? "'" + text : text);
        }
    }

    /** Writes a JSON array, or one CSV cell with semicolons between the items. */
    private void writeItems(JsonGenerator to, Iterable<?> items) throws IOException {
        if (format == Format.CSV) {
            StringJoiner cell = new StringJoiner(";");
            items.forEach(item -> cell.add(item.toString()));
            write(to, cell.toString());
            return;
        }
        to.writeStartArray();
        for (Object item : items) {
            write(to, item);
        }
        to.writeEndArray();
    }

    void flush() {
        try {
            (generator == null ? writer : generator).flush();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public void close() {
        flush();
    }

    private static UncheckedIOException failure(IOException e) {
        return new UncheckedIOException("cannot write the results: " + e.getMessage(), e);
    }
}
