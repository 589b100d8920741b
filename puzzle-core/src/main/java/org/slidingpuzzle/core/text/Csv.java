package org.slidingpuzzle.core.text;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Size;

/** One record of delimited text. */
final class Csv {
    /** A flat or nested list, which programs often write into a field without the quotes that it needs. */
    private static final Pattern LIST =
            Pattern.compile("(?<![^,;|\\s])[\\[(](?:[^\\[\\]()]++|[\\[(][^\\[\\]()]*+[\\])])++[\\])](?![^,;|\\s])");

    private Csv() {}

    /** Returns the fields, or none if a quote is out of place. */
    static List<String> fields(String record, char delimiter) {
        boolean hasBareList = !record.contains("\"")
                && delimiter != '\t'
                && !Spelling.brackets(record).isEmpty();
        try {
            return CsvReader.builder()
                    .fieldSeparator(delimiter)
                    .trimWhitespacesAroundQuotes(delimiter > ' ')
                    .ofSingleCsvRecord(hasBareList ? LIST.matcher(record).replaceAll("\"$0\"") : record)
                    .getFields();
        } catch (CsvParseException e) {
            return List.of();
        }
    }

    /** Returns the record of a line in which one field is a board and others stand beside it, or else null. */
    static @Nullable Draft withoutHeader(long number, String line, @Nullable Size size) {
        for (char delimiter : "\t;|, ".toCharArray()) {
            List<String> fields = line.indexOf(delimiter) < 0 ? List.of() : fields(line.strip(), delimiter);
            Draft record = new Draft(number);
            for (int index = 0; index < fields.size(); index++) {
                record.put(Integer.toString(index + 1), Name.OTHER, fields.get(index));
            }
            if (record.merit > 0
                    && fields.stream().filter(field -> !field.isBlank()).count() > 1
                    && (record.grid.height > 1 || Grid.fits(record.grid.count, size))) {
                // If the other fields bring the next tiles, this one is only the first rows of a faulty board.
                Grid whole = new Draft(number, line).grid;
                record.id = record.boardKey.equals("2") ? fields.get(0).strip() : "";
                return (whole.resemblesBoard() && whole.distinct > record.grid.count + 2) ? null : record;
            }
        }
        return null;
    }
}
