package org.slidingpuzzle.core.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.text.Lines.Line;
import org.slidingpuzzle.core.text.RawRecord.Role;

/** Burns's layout: a size, then under a heading the cell of each tile from the gap up, and the same for the goal. */
final class PositionsLayout implements Layout {
    private static final Pattern HEADING = Pattern.compile("(?i)(starting|goal) positions|for each tile");

    private final Lines lines;
    private final @Nullable Size expected;
    private List<Cell> sides = List.of();

    private PositionsLayout(Lines lines, @Nullable Size expected) {
        this.lines = lines;
        this.expected = expected;
    }

    static Optional<Layout> recognise(List<String> opening, Lines lines, @Nullable Size size) {
        boolean isHeaded = opening.stream()
                .anyMatch(line -> HEADING.matcher(Comment.in(line).before()).find());
        return isHeaded ? Optional.of(new PositionsLayout(lines, size)) : Optional.empty();
    }

    @Override
    public boolean read(List<RawRecord> found) {
        Line line = lines.next();
        String text = line == null ? "" : content(line);
        List<Cell> cells = numbers(text);
        if (line == null || Typography.isDrawing(text)) {
            Optional.ofNullable(line)
                    .flatMap(rest -> Comment.in(rest.text()).goal(rest.number(), lines))
                    .ifPresent(found::add);
            return line != null;
        } else if (HEADING.matcher(text).find()) {
            RawRecord record =
                    positions(line.number(), text.contains(":") ? text.substring(text.indexOf(':') + 1) : "");
            found.add(record.as(text.toLowerCase(Locale.ROOT).contains("goal") ? Role.GOAL : Role.BOARD));
        } else if (!Row.isProse(text) && !cells.isEmpty() && cells.size() <= 2) {
            sides = cells;
        } else if (!Row.isProse(text)) {
            found.add(Spelling.record(line.number(), text));
        }
        return true;
    }

    private RawRecord positions(long number, String first) {
        List<Cell> cells = new ArrayList<>(numbers(first));
        int width = sides.isEmpty() ? 0 : sides.get(0).tile();
        int height = sides.isEmpty() ? 0 : sides.get(sides.size() - 1).tile();
        for (Line line = lines.peek(0); line != null && cells.size() <= Row.MOST_CELLS; line = lines.peek(0)) {
            List<Cell> more = numbers(content(line));
            boolean isFull = width == 0 ? Grid.fits(cells.size(), expected) : cells.size() >= width * height;
            if (Row.isProse(content(line)) || (isFull && (more.isEmpty() || more.size() == 2))) {
                break;
            }
            cells.addAll(more);
            lines.next();
        }
        String[] tiles = new String[cells.size()];
        for (int tile = 0; tile < tiles.length; tile++) {
            int cell = cells.get(tile).tile();
            if (cell < 0 || cell >= tiles.length || tiles[cell] != null) {
                return new RawRecord(number, "").failing("the positions do not list each cell exactly once, from 0");
            }
            tiles[cell] = Integer.toString(tile);
        }
        RawRecord record = new RawRecord(number, String.join(" ", tiles));
        return sides.isEmpty() ? record : record.sizedEitherWay(width, height, expected);
    }

    private static String content(Line line) {
        return Comment.in(Typography.plain(line.text())).before();
    }

    private static List<Cell> numbers(String text) {
        return Row.cellsOf(Row.split(
                text.substring(0, Math.min(text.length(), 10 * Row.MOST_CELLS)).replace('x', ' ')));
    }
}
