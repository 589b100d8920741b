package org.slidingpuzzle.core.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.text.Fields.Field;
import org.slidingpuzzle.core.text.Lines.Line;
import org.slidingpuzzle.core.text.RawRecord.Timing;

/** CSV or TSV with a header. The board is in one column, or has a column for each cell, as in {@code c0,c1,c2}. */
final class TableLayout implements Layout {
    private static final int MOST_LINES_A_ROW = 300;
    private static final int FEWEST_CELL_COLUMNS = 4;

    private static final String STRAY_QUOTE = "a quote is never closed, or is out of place";

    private final Lines lines;
    private final @Nullable Size size;
    private final char delimiter;
    private final long headerLine;
    private final String header;
    private final List<String> headings;
    private final List<Column> columns = new ArrayList<>();

    /** The column in which a sound board was first found. It holds the board of every later row. */
    private int boardColumn = -1;

    /** One field of a row, or a run of fields that are the cells of one board. */
    private record Column(String key, Name name, int from, int to, List<Integer> order) {}

    private TableLayout(Lines lines, @Nullable Size size, char delimiter, long headerLine, String header) {
        this.lines = lines;
        this.size = size;
        this.delimiter = delimiter;
        this.headerLine = headerLine;
        this.header = header.strip();
        headings = Csv.fieldsOrNone(header, delimiter);
        for (int from = 0; from < headings.size(); from = columns.get(columns.size() - 1).to) {
            String stem = headings.get(from).replaceAll("\\d++", "0");
            int to = from + 1;
            while (to < headings.size()
                    && stem.contains("0")
                    && headings.get(to).replaceAll("\\d++", "0").equals(stem)) {
                to++;
            }
            int end = to - from >= FEWEST_CELL_COLUMNS ? to : from + 1;
            Name name = Name.of(headings.get(from));
            columns.add(new Column(
                    headings.get(from),
                    (name == Name.ID && from > 0 && stem.isBlank()) ? Name.OTHER : name,
                    from,
                    end,
                    byNumber(headings.subList(from, end))));
        }
    }

    /** Returns the places of some headings in the order of their numbers: a sort by name puts c10 before c2. */
    private static List<Integer> byNumber(List<String> headings) {
        List<String> padded = headings.stream()
                .map(heading -> heading.replaceAll("\\d++", "00000$0").replaceAll("0+(\\d{5})(?!\\d)", "$1"))
                .toList();
        return IntStream.range(0, padded.size())
                .boxed()
                .sorted(Comparator.comparing(padded::get))
                .toList();
    }

    /** The header is the line of the opening that names the most columns, if the first row bears it out. */
    static Optional<Layout> recognise(List<String> opening, Lines lines, @Nullable Size size) {
        String row = opening.isEmpty() ? "" : opening.get(opening.size() - 1);
        // A data frame heads its index with nothing, and its columns with 0, 1, 2 and so on.
        Line second = row.startsWith(",0,1,2,3,4,5,6,7,8") ? lines.peek(opening.size()) : null;
        if (second != null
                && second.text().matches("\\d++,.*")
                && Grid.fits(Grid.glance(row).count(), size)) {
            return Optional.of(new TableLayout(lines, size, ',', opening.size(), row));
        }
        List<TableLayout> tables = new ArrayList<>();
        for (int index = opening.size() - 1; index >= 0; index--) {
            String line = opening.get(index);
            for (char delimiter : "\t;,|".toCharArray()) {
                if (line.indexOf(delimiter) >= 0
                        && !Name.letters(line).isEmpty()
                        && (index < opening.size() - 1 || Row.isProse(line))) {
                    TableLayout table = new TableLayout(lines, size, delimiter, index + 1, line);
                    if (table.isBorneOutBy(row, Comment.in(line).before().isBlank())) {
                        tables.add(table);
                    }
                }
            }
        }
        return tables.stream()
                .max(Comparator.comparingLong(TableLayout::knownHeadings))
                .map(table -> table);
    }

    private long knownHeadings() {
        return columns.stream()
                .filter(column -> column.name != Name.OTHER
                        && column.name != Name.UNRELATED
                        && column.key.strip().matches("#|#? ?[\\p{L}_]++( \\p{L}++)?"))
                .count();
    }

    private boolean isBorneOutBy(String row, boolean isComment) {
        List<Column> headed =
                columns.stream().filter(column -> !column.key.isBlank()).toList();
        long known = knownHeadings();
        boolean hasCellColumns = columns.size() > 1
                && columns.stream().anyMatch(column -> column.to - column.from > FEWEST_CELL_COLUMNS);
        List<String> fields = Csv.fieldsOrNone(row, delimiter);
        boolean holdsBoard = fields.size() > 1
                && fields.stream()
                        .anyMatch(field -> field.length() >= 7
                                && Grid.glance(Spelling.record(0, field).text).resemblesBoard());
        if (columns.size() < 2
                || headings.stream()
                        .anyMatch(heading ->
                                heading.contains(":") || Grid.glance(heading).resemblesBoard())) {
            return false;
        } else if (isComment) {
            return known > 1 && holdsBoard && fields.size() == headings.size();
        }
        boolean namesBoard = headed.stream().anyMatch(column -> column.name == Name.BOARD);
        boolean isRowOfGrid = fields.size() > 2
                && Typography.consistsOf(row, "0123456789" + delimiter)
                && row.length() <= 3 * fields.size()
                && !Grid.glance(row).resemblesBoard();
        return hasCellColumns
                || (namesBoard && (known > 1 || row.contains(delimiter + "\"")) && headed.size() > 1 && !isRowOfGrid)
                || (holdsBoard && (known > 0 || fields.size() == headings.size()) && Fields.holdBoard(row));
    }

    @Override
    public boolean read(List<RawRecord> found) {
        Line line = lines.next();
        if (line == null) {
            return false;
        }
        String plain = Typography.plain(line.text());
        Comment comment = Comment.in(plain);
        // An id such as #1 does not make its row a comment.
        boolean isRow = line.number() > headerLine
                && (!comment.before().isBlank()
                        || (plain.matches("#\\S.*")
                                && Csv.fieldsOrNone(plain, delimiter).size() >= headings.size()));
        if (!isRow) {
            // A title above the header may state the goal as a comment does.
            (comment.remark().isEmpty() && line.number() < headerLine ? new Comment("", plain) : comment)
                    .goal(line.number(), lines)
                    .ifPresent(found::add);
        } else if (!Typography.isDrawing(plain) && !plain.strip().equals(header)) {
            List<String> texts = withQuotedLines(line);
            RawRecord record = row(line, texts);
            boolean isOneLine = texts.stream().noneMatch(text -> text.contains("\n"));
            boolean mayGoOn = line.text().contains("\"")
                    && !(isOneLine
                            && record.fault.isEmpty()
                            && Grid.glance(record.text).resemblesBoard());
            found.add(
                    (mayGoOn && takeRestOfCell())
                            ? record.failing(STRAY_QUOTE)
                            : record.timed(isOneLine ? Timing.ONE_LINE : Timing.WAITS));
        }
        return true;
    }

    /** Returns the fields of a row whose quotes may hold line breaks, or none if a quote is stray. */
    private List<String> withQuotedLines(Line first) {
        String text = first.text();
        for (int ahead = 0; ahead < MOST_LINES_A_ROW && text.length() <= Lines.LONGEST; ahead++) {
            List<String> fields = Csv.fieldsOrNone(text + "\n", delimiter);
            if (fields.isEmpty() || !fields.get(fields.size() - 1).endsWith("\n")) {
                boolean isWhole = ahead == 0 || fields.size() == headings.size();
                lines.skip(isWhole ? ahead : 0);
                return isWhole ? fields : List.of();
            }
            Line next = lines.peek(ahead);
            if (next == null
                    || (!next.text().contains("\"")
                            && Csv.fieldsOrNone(next.text(), delimiter).size() >= headings.size()
                            && Fields.holdBoard(next.text()))) {
                break;
            }
            text += "\n" + next.text();
        }
        return List.of();
    }

    /** Takes the last lines of a cell that a stray quote has closed too soon, if they follow. */
    private boolean takeRestOfCell() {
        int count = 0;
        for (int ahead = 0; ahead < Size.MAX_SIDE; ahead++) {
            Line next = lines.peek(ahead);
            String text = next == null ? "" : next.text();
            if (text.isBlank()
                    || text.split("\"", -1)[0].indexOf(delimiter) >= 0
                    || text.contains("\"" + delimiter + "\"")) {
                break;
            }
            count = text.contains("\"") ? ahead + 1 : count;
        }
        lines.skip(count);
        return count > 0;
    }

    private RawRecord row(Line line, List<String> texts) {
        Fields fields = new Fields(size);
        int surplus = texts.size() - headings.size();
        int shift = 0;
        for (Column column : columns) {
            int from = Math.min(texts.size(), column.from + shift);
            // The cells of a board that should have been quoted spill into fields of their own.
            boolean spills = shift == 0
                    && surplus > 2
                    && column.name == Name.BOARD
                    && texts.get(from).strip().length() <= 4;
            shift += spills ? surplus : 0;
            List<String> parts = texts.subList(from, Math.min(texts.size(), column.to + shift));
            String text = String.join(
                    ",",
                    parts.size() == column.order.size()
                            ? column.order.stream().map(parts::get).toList()
                            : parts);
            fields.add(new Field(
                    column.key,
                    column.name,
                    line.number(),
                    (column.to == headings.size()
                                    && column.name != Name.ID
                                    && !text.contains("\n")
                                    && !line.text().endsWith("\""))
                            ? Comment.in(text).before()
                            : text));
        }
        List<Field> boards =
                boardColumn < 0 ? fields.boards() : List.of(fields.all().get(boardColumn));
        RawRecord record = boards.isEmpty()
                ? new RawRecord(line.number(), line.text()).failing("no column holds a board")
                : fields.only(boards);
        boolean isAskew = columns.size() < headings.size()
                && (surplus < 0
                        || (surplus > 0
                                && !String.join("", texts.subList(headings.size(), texts.size()))
                                        .isBlank()));
        if (texts.isEmpty() || isAskew || record.text.isBlank()) {
            record = new RawRecord(line.number(), line.text())
                    .failing(
                            texts.isEmpty()
                                    ? STRAY_QUOTE
                                    : (surplus < 0 || isAskew)
                                            ? "the row has " + texts.size() + " of the header's " + headings.size()
                                                    + " fields"
                                            : "the board's column is empty");
        }
        fields.describe(record);
        if (boardColumn < 0
                && boards.size() == 1
                && Grid.glance(record.text).soundSize(record.size == null ? size : record.size) != null) {
            boardColumn = fields.all().indexOf(boards.get(0));
        }
        record.id = fields.id();
        record.isNamed = true;
        return record;
    }
}
