package org.slidingpuzzle.core.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Size;

/** The named values of a JSON object or of a table's row: which is the board, and what the others say about it. */
final class Fields {
    private static final Pattern SIDES =
            Pattern.compile("\\W*+(\\d{1,3})(?:\\.0)?(?:\\s*+[xX\u00d7]\\s*+(\\d{1,3}))?\\W*+");

    private final List<Field> fields = new ArrayList<>();
    private final @Nullable Size expected;

    /** A value, with its key as written and what that key says. */
    record Field(String key, Name name, long line, String text) {}

    Fields(@Nullable Size expected) {
        this.expected = expected;
    }

    /** Returns the fields of a line that has no header, if a board stands in it between other things. */
    static Optional<RawRecord> inLine(long number, String line, @Nullable Size size) {
        for (char delimiter : "\t;|, ".toCharArray()) {
            List<String> texts = line.indexOf(delimiter) < 0 ? List.of() : Csv.fieldsOrNone(line.strip(), delimiter);
            Fields fields = new Fields(size);
            texts.forEach(text -> fields.add(new Field("", Name.OTHER, number, text)));
            List<Field> boards =
                    texts.stream().filter(text -> !text.isBlank()).count() < 2 ? List.of() : fields.unnamedBoards();
            if (!boards.isEmpty() && !fields.areRowsBeside(boards)) {
                RawRecord record = fields.only(boards);
                record.id =
                        fields.fields.indexOf(boards.get(0)) == 1 ? texts.get(0).strip() : "";
                return Optional.of(record);
            }
        }
        return Optional.empty();
    }

    static boolean holdBoard(String line) {
        return inLine(0, line, null).isPresent();
    }

    /** Beside other lists as long as its rows, a field that looks like a board is just a part of one. */
    private boolean areRowsBeside(List<Field> boards) {
        Grid board = grid(boards.get(0));
        int width = board.rows().get(0).count();
        return (board.rows().size() == 1 && width < 6)
                || fields.stream()
                        .filter(field -> !boards.contains(field))
                        .map(field ->
                                Grid.glance(field.text.contains(" ") || field.text.contains(",") ? field.text : ""))
                        .anyMatch(other -> other.count() > 1
                                && Math.abs(other.count() - width) <= 1
                                && other.cells().stream().allMatch(cell -> cell.isNumber() || cell.isGap())
                                && 2
                                                * other.cells().stream()
                                                        .filter(cell -> cell.tile() >= board.count())
                                                        .count()
                                        >= other.count());
    }

    void add(Field field) {
        fields.add(field);
    }

    List<Field> all() {
        return fields;
    }

    private static Grid grid(Field field) {
        return Grid.glance(Spelling.record(field.line, field.text).text);
    }

    /** Returns the fields that hold the board: those best named for it, or failing that those that look like one. */
    List<Field> boards() {
        List<Field> named = fields.stream()
                .filter(field -> field.name == Name.BOARD)
                .sorted(Comparator.comparingInt(field -> Name.rank(field.key)))
                .toList();
        for (Field field : named) {
            // A bare number under such a name is an id or a size.
            Grid grid = grid(field);
            if (grid.resemblesBoard()
                    || grid.rows().size() > 1
                    || (Name.rank(field.key) == 0 && !field.text.matches("\\d++"))) {
                return named.stream()
                        .filter(other -> Name.letters(other.key).equals(Name.letters(field.key)))
                        .toList();
            }
        }
        List<Field> unnamed = unnamedBoards();
        return (unnamed.isEmpty() && !named.isEmpty())
                ? List.of(Collections.max(
                        named, Comparator.comparingInt(field -> grid(field).count())))
                : unnamed;
    }

    private List<Field> unnamedBoards() {
        List<Field> boards = new ArrayList<>();
        for (Field field : fields) {
            // A short word that is a board, such as 3021, is more likely a figure, and so is a longer one that is
            // nearly one.
            Grid grid = (field.name == Name.OTHER || field.name == Name.HEIGHT || field.name == Name.ID)
                            && field.text.strip().length() >= 7
                    ? grid(field)
                    : Grid.of("");
            boolean hasShape = grid.rows().size() > 1 || Grid.fits(grid.count(), expected) || !field.key.isEmpty();
            if (field.text.strip().matches("\\d++")
                    ? grid.soundSize(expected) != null
                    : (hasShape && grid.resemblesBoard())) {
                boards.add(field);
            }
        }
        return boards;
    }

    /** Returns the record of a row. Of several lists the longest is its board, as a path may look like a small one. */
    RawRecord only(List<Field> boards) {
        List<Field> best = new ArrayList<>(boards);
        ToIntFunction<Field> merit =
                field -> 2 * grid(field).count() + (grid(field).soundSize(expected) == null ? 0 : 1);
        if (best.size() > 1) {
            int most = boards.stream().mapToInt(merit).max().orElseThrow();
            best.removeIf(field -> merit.applyAsInt(field) < most);
        }
        RawRecord record = Spelling.record(best.get(0).line, best.get(0).text);
        return best.size() == 1
                ? record
                : record.failing(
                        "columns " + (fields.indexOf(best.get(0)) + 1) + " and " + (fields.indexOf(best.get(1)) + 1)
                                + " both hold a board: head one 'board', and the other 'goal' if it is that");
    }

    private Optional<Field> find(Name name) {
        return fields.stream()
                .filter(field -> field.name == name && !field.text.isBlank())
                .findFirst();
    }

    String id() {
        return fields.stream()
                .filter(field -> field.name == Name.ID)
                .min(Comparator.comparing(field -> !Name.letters(field.key).equals("id")))
                .map(field -> field.text.strip())
                .orElse("");
    }

    /** Returns the goal that is stated here for a board of so many cells, or for any if that is 0. */
    Optional<RawRecord> goal(int cells, @Nullable Size size) {
        return find(Name.GOAL)
                .or(() -> fields.stream()
                        .filter(field -> field.name == Name.PERHAPS_GOAL
                                && (Name.goal(field.text).isPresent()
                                        || (grid(field).soundSize(size == null ? expected : size) != null
                                                && (cells == 0 || grid(field).count() == cells))))
                        .findFirst())
                .map(field -> Spelling.record(field.line, field.text));
    }

    /** Gives a board the size and the goal that are stated here, unless it has its own. */
    void describe(RawRecord board) {
        if (fields.stream().noneMatch(field -> field.name.describesBoard())) {
            return;
        }
        Grid grid = Grid.glance(board.text);
        int width = side(Name.WIDTH, 1);
        int height = side(Name.HEIGHT, 1);
        int side = side(Name.SIZE, 1);
        boolean isFlat = grid.rows().size() == 1;
        if (board.size == null && width > 0 && height > 0) {
            board.sized(width, height);
        } else if (board.size == null && side(Name.SIZE, 2) > 0) {
            board.sized(side, side(Name.SIZE, 2));
        } else if (board.size == null
                && isFlat
                && width > 0
                && find(Name.WIDTH).orElseThrow().key.length() > 1) {
            board.sized(width, Math.round((float) grid.count() / width));
        } else if (board.size == null && isFlat && expected == null && side > 1 && side < grid.count() - 1) {
            board.sized(side, side);
        }
        board.goal = board.goal == null ? goal(grid.count(), board.size).orElse(null) : board.goal;
    }

    private int side(Name name, int group) {
        return find(name)
                .map(field -> SIDES.matcher(field.text))
                .filter(Matcher::matches)
                .map(sides -> sides.group(group))
                .map(Integer::parseInt)
                .orElse(0);
    }
}
