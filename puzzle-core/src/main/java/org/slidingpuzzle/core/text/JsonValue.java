package org.slidingpuzzle.core.text;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.text.Fields.Field;
import org.slidingpuzzle.core.text.JsonText.Place;
import org.slidingpuzzle.core.text.RawRecord.Role;
import org.slidingpuzzle.core.text.RawRecord.Timing;

/**
 * Finds the boards in one JSON value, token by token. An object may state its goal or size after its boards, so they
 * are held back until the value ends or they are too many.
 */
final class JsonValue {
    static final String NO_BOARD = "the object has no board: put it under the key 'board'";

    private static final int MOST_FIELDS = 1000;

    private final JsonText text;
    private final @Nullable Size size;
    private final List<RawRecord> held = new ArrayList<>();
    private final List<Frame> open = new ArrayList<>();
    private @Nullable JsonParser parser;
    private long heldCharacters;
    private boolean isDone;

    /** An object or a list that has yet to close. */
    private final class Frame {
        final boolean isObject;
        final Place start;

        /** The key that it stands under. A list's elements stand under the list's. */
        final String key;

        final Name name;
        final Fields fields = new Fields(size);
        final List<String> cells = new ArrayList<>();
        final List<RawRecord> rows = new ArrayList<>();

        /** Boards from lists whose keys do not say so. They are dropped if the object has a board of its own. */
        final Set<RawRecord> doubtful = new HashSet<>();

        /** Where its boards start in {@link #held}. */
        int firstHeld = held.size();

        boolean hasReleased;
        boolean isSavedGame;

        /** What its elements start with. */
        String opener = "\"";

        String nextKey;
        Name nextName;

        Frame(boolean isObject, Place start, @Nullable Frame parent) {
            this.isObject = isObject;
            this.start = start;
            key = parent == null ? "" : parent.nextKey;
            name = parent == null ? Name.BOARD : parent.nextName;
            nextKey = key;
            nextName = name;
            if (parent != null) {
                parent.opener = isObject ? "{" : "[";
            }
        }

        boolean isOneBoard() {
            return nextName == Name.BOARD && !nextKey.isEmpty() && !Name.isPlural(nextKey);
        }

        List<RawRecord> boards() {
            return held.subList(Math.min(firstHeld, held.size()), held.size());
        }
    }

    JsonValue(Lines lines, @Nullable Size size) {
        text = new JsonText(lines);
        this.size = size;
    }

    /** Reads until the value ends, when it returns false, or until there are too many boards to hold. */
    boolean read(List<RawRecord> found) {
        long firstLine = text.lineNumber();
        while (!isDone && !RawRecord.isTooMuchToHold(held.size(), heldCharacters)) {
            try {
                parser = parser == null ? resume() : parser;
                take(parser, parser.nextToken());
            } catch (IOException | Fault e) {
                recover(e);
            }
        }
        for (int depth = open.size() - 1; depth >= 0; depth--) {
            Frame frame = open.get(depth);
            frame.boards().forEach(frame.fields::describe);
            frame.hasReleased |= !frame.boards().isEmpty();
            frame.doubtful.clear();
            frame.firstHeld = 0;
        }
        held.forEach(
                record -> found.add(record.timed(text.lineNumber() == firstLine ? Timing.ONE_LINE : Timing.SETTLED)));
        held.clear();
        heldCharacters = 0;
        return !isDone;
    }

    /** Starts a parser inside the brackets that are open. */
    private JsonParser resume() throws IOException {
        JsonParser next = text.parser(
                open.stream().map(frame -> frame.isObject ? "{\"\":" : "[").collect(Collectors.joining()));
        for (Frame frame : open) {
            next.nextToken();
            if (frame.isObject) {
                next.nextToken();
            }
        }
        return next;
    }

    private @Nullable Frame top() {
        return open.isEmpty() ? null : open.get(open.size() - 1);
    }

    private void take(JsonParser from, JsonToken token) throws IOException {
        Frame top = top();
        if (top != null && top.cells.size() > 1 && isSlip(token, top)) {
            throw new Fault("a bracket is out of place");
        } else if (token.isStructStart() && top != null && top.nextName == Name.UNRELATED) {
            from.skipChildren();
        } else if (token.isStructStart() || top == null) {
            open.add(new Frame(token == JsonToken.START_OBJECT, text.place(from), top));
            if (open.size() > Brackets.DEEPEST) {
                throw new Fault(Brackets.TOO_DEEP);
            }
        } else if (token == JsonToken.FIELD_NAME) {
            top.nextKey = from.currentName();
            top.nextName = Name.of(top.nextKey);
            top.isSavedGame |= top.nextKey.equals("turns")
                    && top.fields.all().stream().anyMatch(field -> field.key().equals("start"));
        } else if (token.isStructEnd()) {
            if (open.size() == 1 && !text.finish(text.place(from))) {
                throw new Fault("a bracket closes too soon");
            }
            open.remove(open.size() - 1);
            close(top, top());
            isDone = open.isEmpty();
            if (isDone) {
                from.close();
            }
        } else if (top.isObject) {
            give(top, new RawRecord(text.lineNumber(), token == JsonToken.VALUE_NULL ? "" : from.getText()));
        } else if (token == JsonToken.VALUE_STRING
                && from.getTextLength() >= 5
                && from.getText().chars().anyMatch(Character::isDigit)) {
            give(top, Spelling.record(text.lineNumber(), from.getText()));
        } else if (top.cells.size() <= 2 * Row.MOST_CELLS) {
            top.cells.add(from.getText());
        }
    }

    /** Tells whether a bracket after some cells opens in the middle of a flat board, or shows that one closed there. */
    private boolean isSlip(JsonToken token, Frame list) {
        boolean hasBoards = !list.rows.isEmpty() || !list.boards().isEmpty() || list.hasReleased;
        return !list.cells.contains("null")
                && (token.isStructStart() ? !hasBoards : (token.isStructEnd() && hasBoards));
    }

    /** Hands a value to the object or list that it stands in. */
    private void give(Frame to, RawRecord value) {
        if (to.isObject) {
            to.fields.add(new Field(to.nextKey, to.nextName, value.line, value.text));
            if (to.fields.all().size() > MOST_FIELDS) {
                // So many keys are the ids of boards, which must stream like those of a list.
                to.fields.boards().forEach(field -> hold(record(field, field.line(), field.key())));
                to.fields.all().removeIf(field -> !field.name().describesBoard());
            }
            if (to.hasReleased
                    && to.nextName.describesBoard()
                    && !value.text.isBlank()
                    && (to.nextName != Name.PERHAPS_GOAL
                            || to.fields.goal(0, null).isPresent())) {
                hold(value.failing(Fault.quote(to.nextKey) + " " + RawRecord.TOO_LATE));
            }
        } else if (to.name.describesBoard() && to.name != Name.HEIGHT) {
            to.rows.addAll(to.rows.size() <= Size.MAX_SIDE ? List.of(value) : List.of());
        } else {
            endCells(to);
            to.rows.add(value);
            if (to.rows.size() > Size.MAX_SIDE || !to.boards().isEmpty() || to.hasReleased) {
                endRows(to);
            }
        }
    }

    /** Values such as null or 5 among a list's boards are faulty boards. */
    private void endCells(Frame list) {
        boolean areTiles = list.cells.stream().anyMatch(cell -> cell.matches("\\d++"));
        for (String value : areTiles ? List.of(String.join(",", list.cells)) : list.cells) {
            list.rows.add(Spelling.record(text.lineNumber(), value));
        }
        list.cells.clear();
    }

    private void endRows(Frame list) {
        endCells(list);
        list.rows.forEach(this::hold);
        list.rows.clear();
    }

    private void hold(RawRecord record) {
        held.add(record);
        heldCharacters += record.written.length();
    }

    private void close(Frame frame, @Nullable Frame parent) {
        if (frame.isObject) {
            closeObject(frame, parent);
            return;
        }
        boolean isFlat = frame.rows.isEmpty() && frame.boards().isEmpty() && !frame.hasReleased;
        RawRecord flat =
                Spelling.record(frame.start.line(), String.join(frame.name == Name.SIZE ? "/" : ",", frame.cells));
        endCells(frame);
        List<RawRecord> parts = isFlat
                ? List.of(flat)
                : frame.boards().isEmpty() && !frame.hasReleased ? Brackets.boardsOf(frame.rows) : frame.rows;
        if (parent != null && frame.name.describesBoard() && frame.name != Name.HEIGHT) {
            give(
                    parent,
                    new RawRecord(
                            frame.start.line(),
                            parts.stream().map(part -> part.text).collect(Collectors.joining("\n"))));
        } else if (parent != null
                && parts.size() == 1
                && frame.boards().isEmpty()
                && !frame.hasReleased
                && (isFlat || parent.isObject)) {
            give(parent, parts.get(0));
        } else {
            holdAll(frame, parent, parts);
            if (parent != null && parent.isObject && frame.name != Name.BOARD) {
                if (frame.boards().stream()
                        .noneMatch(board ->
                                board.isNamed || Grid.glance(board.text).resemblesBoard())) {
                    frame.boards().clear();
                }
                parent.doubtful.addAll(frame.boards());
            }
        }
    }

    /** Holds boards of a list's element, after any rows that the list was keeping in case they made a grid. */
    private void holdAll(Frame element, @Nullable Frame parent, List<RawRecord> boards) {
        boards.forEach(this::hold);
        if (parent != null && !parent.isObject) {
            endCells(parent);
            held.addAll(element.firstHeld, parent.rows);
            parent.rows.clear();
        }
    }

    private void closeObject(Frame object, @Nullable Frame parent) {
        Fields fields = object.fields;
        List<Field> own = new ArrayList<>(fields.boards());
        boolean isContainer = !object.boards().isEmpty() || object.hasReleased;
        own.removeIf(field -> isContainer
                && !Grid.glance(Spelling.record(0, field.text()).text).resemblesBoard());
        if (own.stream().anyMatch(field -> field.name() == Name.BOARD)) {
            object.boards().removeIf(object.doubtful::contains);
        }
        List<RawRecord> records = new ArrayList<>();
        boolean isOneBoard = own.size() == 1 && !isContainer;
        own.forEach(field -> records.add(
                isOneBoard ? record(field, object.start.line(), "") : record(field, field.line(), field.key())));
        if (parent != null && object.name.describesBoard()) {
            give(
                    parent,
                    records.isEmpty()
                            ? new RawRecord(object.start.line(), object.name == Name.GOAL ? "{}" : "")
                            : records.get(0));
            return;
        } else if (records.isEmpty() && !isContainer && parent != null && parent.isObject) {
            // Settings that are grouped under a key of their own are the enclosing object's.
            fields.all().stream().filter(field -> field.name() == Name.GOAL).forEach(parent.fields::add);
            return;
        } else if (records.isEmpty() && !isContainer) {
            records.add(fields.goal(0, null)
                    .filter(goal -> fields.id().isEmpty())
                    .map(goal -> goal.as(Role.GOAL))
                    .orElseGet(() -> new RawRecord(object.start.line(), "").failing(NO_BOARD)));
        }
        List<RawRecord> all =
                Stream.concat(object.boards().stream(), records.stream()).toList();
        for (RawRecord record : all) {
            fields.describe(record);
            String id = fields.id().isEmpty() && parent != null && parent.isObject && object.name == Name.OTHER
                    ? object.key
                    : fields.id();
            record.id = (record.id.isEmpty() && all.size() == 1) ? id : record.id;
            if (object.isSavedGame) {
                record.failing("this is a saved game, not a file of boards: copy the board out of it");
            }
        }
        holdAll(object, parent, records);
    }

    private static RawRecord record(Field field, long line, String id) {
        RawRecord record = Spelling.record(line, field.text());
        record.id = id;
        record.isNamed = field.name() == Name.BOARD && (!record.text.isBlank() || Name.rank(field.key()) == 0);
        return record;
    }

    /** Makes a fault of the record in which the parser gave up, and goes on after it. */
    private void recover(Exception e) {
        int list = open.size() - 1;
        while (list >= 0 && !holdsRecords(list)) {
            list--;
        }
        Frame broken = list + 1 < open.size() ? open.get(list + 1) : null;
        Place start = broken != null ? broken.start : text.place(Objects.requireNonNull(parser));
        String opener = broken == null ? "" : broken.isObject ? "{" : "[".repeat(open.size() - list - 1);
        RawRecord fault = new RawRecord(start.line(), text.from(start))
                .failing(e instanceof Fault own ? own.reason() : text.explain(e));
        fault.isNamed = true;
        fault.id = broken == null ? "" : broken.fields.id();
        if (broken != null) {
            broken.boards()
                    .removeIf(part -> open.get(open.size() - 1).isOneBoard()
                            || !Grid.glance(part.text).resemblesBoard());
        }
        if (list >= 0) {
            Frame records = open.get(list);
            open.subList(list + 1, open.size()).clear();
            opener = opener.isEmpty() ? records.opener : opener;
            records.cells.clear();
            endRows(records);
            // Between records, the damage is to the record on that line, if that has a line to itself.
            if (broken == null
                    && (start.line() > records.start.line() || records.boards().size() == 1)) {
                records.boards().removeIf(record -> record.line == start.line());
            }
        }
        hold(fault);
        parser = null;
        isDone = list < 0 || text.isCut() || !text.skipElement(start, opener);
        if (list < 0) {
            text.skipValue(start);
        }
    }

    /** Tells whether an open list has boards or objects for its elements, rather than cells or rows. */
    private boolean holdsRecords(int depth) {
        Frame list = open.get(depth);
        boolean isInRecord = depth > 0
                && open.get(depth - 1).fields.all().stream()
                        .anyMatch(field -> field.name() == Name.BOARD && Name.rank(field.key()) == 0);
        return !list.isObject
                && !isInRecord
                && !list.isOneBoard()
                && !list.name.describesBoard()
                && (depth == 0
                        || (Name.isPlural(list.key) && open.get(depth - 1).isObject)
                        || list.opener.equals("{")
                        || list.hasReleased
                        || !list.boards().isEmpty()
                        || list.rows.stream()
                                .anyMatch(row -> Grid.glance(row.text).count() >= 9
                                        && Grid.glance(row.text).resemblesBoard()));
    }
}
