package org.slidingpuzzle.core.text;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.util.ArrayList;
import java.util.List;

/** Cuts one record of delimited text into its fields. */
final class Csv {
    private Csv() {}

    /** Returns the fields, or none if a quote is out of place. A list in brackets is one field, quoted or not. */
    static List<String> fieldsOrNone(String record, char delimiter) {
        List<String> parts;
        try {
            parts = CsvReader.builder()
                    .fieldSeparator(delimiter)
                    .trimWhitespacesAroundQuotes(delimiter > ' ')
                    .ofSingleCsvRecord(record)
                    .getFields();
        } catch (CsvParseException e) {
            return List.of();
        }
        List<String> fields = new ArrayList<>();
        int start = 0;
        while (start < parts.size()) {
            int end = start + 1;
            int depth = Typography.depthChange(parts.get(start));
            while (depth > 0
                    && end < parts.size()
                    && end - start <= Row.MOST_CELLS
                    && parts.get(end).length() < 20) {
                depth += Typography.depthChange(parts.get(end++));
            }
            if (depth > 0 && end == parts.size()) {
                fields.addAll(parts.subList(start, end));
            } else {
                end = depth > 0 ? start + 1 : end;
                fields.add(String.join(String.valueOf(delimiter), parts.subList(start, end)));
            }
            start = end;
        }
        return fields;
    }
}
