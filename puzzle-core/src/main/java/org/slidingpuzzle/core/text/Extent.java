package org.slidingpuzzle.core.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.text.TextLine.Kind;

/** Decides which lines of plain text belong to one board. Each tile appears once, so a repeat starts the next board. */
final class Extent {
    private final TextLines lines;

    Extent(TextLines lines) {
        this.lines = lines;
    }

    /** Returns the index after the sound board that starts at a line, or 0 if none does. */
    int soundEnd(int start) {
        return lines.peek(start).is(Kind.RECORD)
                ? start + 1
                : Math.max(run(start, false, true), run(start, true, true));
    }

    /** Takes rows while they bring only new tiles. The board is the most of them that leave no tile out. */
    private int run(int start, boolean isByCharacter, boolean crossesBlanks) {
        if (isByCharacter
                && (lines.peek(start).count() != 1
                        || lines.peek(start).row().cell(0).word().length() < 2)) {
            return 0;
        }
        List<Row> rows = new ArrayList<>();
        BitSet seen = new BitSet();
        int end = 0;
        for (int index = start; lines.peek(index).count() > 0; index++) {
            TextLine line = lines.peek(index);
            Row row = isByCharacter ? line.row().byCharacter(0).get(0) : line.row();
            if (Math.abs(line.count() - lines.peek(start).count()) > (isByCharacter ? 0 : 1)
                    || rows.size() == (row.count() > 1 ? Size.MAX_SIDE : Grid.MOST_CELLS)
                    || !addsOnlyNewTiles(row, seen)
                    || (index > start
                            && line.isAfterBlank()
                            && (!crossesBlanks || run(index, isByCharacter, false) > 0))) {
                break;
            }
            rows.add(row);
            boolean isColumn = row.count() == 1 && rows.get(0).count() == 1;
            if (index == start) {
                end = line.grid().isSound(lines.flat) ? index + 1 : 0;
            } else if (seen.nextClearBit(1) >= seen.length() && (!isColumn || Grid.fits(rows.size(), lines.flat))) {
                end = new Grid(isColumn ? List.of(Row.flat(rows)) : rows).isSound(lines.flat) ? index + 1 : end;
            }
        }
        return (end == 0 && lines.peek(start).grid().isSound(lines.flat) && !isByCharacter) ? start + 1 : end;
    }

    private static boolean addsOnlyNewTiles(Row row, BitSet seen) {
        for (Cell cell : row.cells()) {
            // Gaps are not counted, since 0 is a tile where -1 is the gap.
            if (cell.tile() == Cell.NO_TILE
                    || cell.tile() > Grid.MOST_CELLS
                    || (cell.tile() > 0 && seen.get(cell.tile()))) {
                return false;
            }
            seen.set(Math.max(0, cell.tile()));
        }
        return true;
    }

    /**
     * Returns the index after the record that starts at the first line. After its sound rows, if it has any, it takes
     * those that bring mostly new tiles and those that it needs to be square, up to an empty line or a sound board.
     */
    int end() {
        TextLine first = lines.peek(0);
        int sound = soundEnd(0);
        if (sound > 0 && startsRecord(sound, false)) {
            return sound;
        }
        int width = first.count();
        boolean isWhole = sound <= 1 && first.grid().standsOut();
        boolean isDoubleSpaced = sound == 0 && !isWhole && lines.peek(1).isAfterBlank();
        boolean isInList = false;
        Set<String> seen = new HashSet<>();
        int end = 1;
        for (; end <= (width > 1 ? Size.MAX_SIDE : Grid.MOST_CELLS) && (sound > 0 || first.isNumbers()); end++) {
            TextLine above = lines.peek(end - 1);
            above.row().cells().forEach(cell -> seen.add(cell.word()));
            isWhole |= end <= sound && above.grid().hasGap;
            String brackets = Spelling.brackets(above.draft().written);
            isInList = brackets.isEmpty() ? isInList : brackets.endsWith("[");
            if (end < sound) {
                continue;
            }
            TextLine line = lines.peek(end);
            if (!line.isNumbers() || line.isAfterBlank() != isDoubleSpaced) {
                break;
            }
            long repeats = line.row().cells().stream()
                    .filter(cell -> seen.contains(cell.word()))
                    .count();
            boolean isAlike = Math.abs(line.count() - width) <= ((isWhole && end >= width) ? 0 : 1);
            boolean isNew = 2 * repeats < line.count() && (isAlike || isInList);
            boolean isNeeded = !isWhole && !line.grid().standsOut() && (end < width || (width == 1 && isAlike));
            boolean isLastRows = isNew && end > sound && (isInList || isTail(end, width));
            if (!(isNew || isNeeded) || (!isLastRows && startsBoard(end, width))) {
                break;
            }
        }
        return end;
    }

    /** The last rows of a faulty grid may make a board by themselves, or with the first rows of the next one. */
    private boolean isTail(int index, int width) {
        return width == 1
                ? run(index, true, true) == 0
                : (index < width && lines.peek(width - 1).isNumbers() && startsRecord(width, true));
    }

    /** Tells whether a sound board starts at a line, or under it if that line is too short to be more than its size. */
    private boolean startsBoard(int index, int width) {
        return soundEnd(index) > 0 || (lines.peek(index).count() <= 2 && width > 2 && soundEnd(index + 1) > index + 2);
    }

    /** Tells whether the rows break off at a line. If they {@code mayTouch}, a sound board there is a break too. */
    boolean startsRecord(int index, boolean mayTouch) {
        return !lines.peek(index).isNumbers() || lines.peek(index).isAfterBlank() || (mayTouch && soundEnd(index) > 0);
    }

    /** Returns the index after square grids that stand side by side, or 0 if the next lines are not such. */
    int sideBySideEnd() {
        int count = lines.peek(0).draft().written.contains("/") ? 0 : tiles(0).size();
        for (int side = 3; 2 * side <= count && side <= 10; side++) {
            List<Row> left = new ArrayList<>();
            List<Row> right = new ArrayList<>();
            for (int index = 0;
                    index < side && count % side == 0 && tiles(index).size() == count;
                    index++) {
                left.add(Row.of(tiles(index).subList(0, side)));
                right.add(Row.of(tiles(index).subList(count - side, count)));
            }
            if (left.size() == side && new Grid(left).isComplete() && new Grid(right).isComplete()) {
                return side;
            }
        }
        return 0;
    }

    /** Returns the cells of a line without what may stand between two grids, such as an arrow. */
    private List<Cell> tiles(int index) {
        TextLine line = lines.peek(index);
        Row row = line.is(Kind.RECORD) ? Row.flat(Row.split(line.draft().written)) : line.row();
        return row.cells().stream().filter(cell -> cell.tile() != Cell.NO_TILE).toList();
    }
}
