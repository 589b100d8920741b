package org.slidingpuzzle.core.text;

import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.text.TextLine.Kind;

/** Reads the lines of one or two numbers that stand above a board in plain text: its size, a count or an index. */
final class Header {
    /** So many titles may stand between a size and its board. */
    private static final int MOST_TITLES = 10;

    private final TextLines lines;
    private final Extent extent;

    /** Whether a size stands above the next board, on which line, and what is wrong with it. */
    boolean isAbove;

    private long line;
    private String fault = "";

    /** The last lone number that was no size, or -1. */
    private int lastCount = -1;

    /**
     * What stands under a header.
     *
     * @param top its first line
     * @param end the index after it if it is a sound board, or else 0
     * @param cells how many cells that board has, or else the first line
     * @param isList whether it is a board on one line, sound or not
     * @param isGrid whether it is a sound grid or a JSON value, and comes right under the header
     */
    private record Body(TextLine top, int end, int cells, boolean isList, boolean isGrid) {}

    Header(TextLines lines, Extent extent) {
        this.lines = lines;
        this.extent = extent;
    }

    /** Tells whether the first line is a header, and notes what it says. {@code isFirst}: no record has come yet. */
    boolean read(boolean isFirst) {
        TextLine first = lines.peek(0);
        Sides sides = (first.count() <= 4 && first.is(Kind.ROW)) ? Sides.parse(first.draft().written) : null;
        Body body = sides == null ? null : body(sides);
        if (sides == null || body == null) {
            return false;
        }
        int number = sides.first();
        boolean isSize = isSize(sides, body);
        boolean isCount = sides.isLone() && (isFirst || body.isGrid || (lastCount >= 0 && number == lastCount + 1));
        if (isSize) {
            lines.declared = sides.isLone() ? new Sides(number, number, true) : sides;
            isAbove = true;
            line = first.draft().line;
        }
        // Above the only grid of a file, a number counts no boards. Some courses give the tiles, then the gap's cell.
        boolean isOnlyGrid =
                isFirst && body.isGrid && body.end > 0 && lines.peek(body.end).is(Kind.END) && !lines.isJson(body.end);
        boolean isExplained = lastCount == body.cells - 1
                ? (number == -1 || number == lastCount)
                : (isSize || number == 1 || number == body.cells || number == body.cells - 1);
        if (isCount && isOnlyGrid && !isExplained) {
            fault = "the " + number
                    + " above the board may be a size, or the cell of the gap in its goal: remove it, and give the goal (--goal)";
        }
        lastCount = (isCount && !isSize) ? number : lastCount;
        return isSize || isCount;
    }

    /** Returns what stands under the first line, or null if that line is itself a part of a board, or heads nothing. */
    private @Nullable Body body(Sides sides) {
        Sides earlier = lines.declared;
        lines.declared = sides;
        int start = 1;
        while (start < MOST_TITLES
                && !lines.peek(start).hasCells()
                && !lines.peek(start).is(Kind.END)
                && extent.soundEnd(start) == 0) {
            start++;
        }
        TextLine top = lines.peek(start);
        int end = extent.soundEnd(start);
        int ownEnd = extent.soundEnd(0);
        lines.declared = earlier;
        Body body = new Body(
                top,
                end,
                lines.join(start, Math.max(end, start + 1)).grid.count,
                end <= start + 1 && (top.is(Kind.RECORD) || top.grid().standsOut()),
                lines.isJson(start) || (end > start + 1 && !top.isAfterBlank()));
        // In 2 3/5 0/4 1 the two numbers are a row. They are a size only if that accounts for more rows, and for all.
        boolean accountsForMore = end > ownEnd && body.cells == sides.cells();
        boolean isRow = ownEnd > 0 && !(accountsForMore && (sides.isLone() || extent.startsRecord(end, false)));
        boolean isFaultyColumn = end == 0
                && top.count() == 1
                && !body.isList
                && lines.peek(start + 1).count() <= 1
                && extent.soundEnd(start + 1) == 0;
        return (isRow || isFaultyColumn || !(top.hasCells() || end > 0 || body.isGrid)) ? null : body;
    }

    /** A size need not be right: then it spoils its board. But two numbers above a sound list are a line cut short. */
    private boolean isSize(Sides sides, Body body) {
        int width = body.top.count();
        // The first row may be the faulty one.
        int secondWidth = body.isList ? 0 : lines.peek(2).count();
        boolean hasItsCells = (body.end > 0 || body.isList) && body.cells == sides.cells();
        boolean hasItsWidth =
                !body.isList && width > 2 && (sides.has(width) || (body.end == 0 && sides.has(secondWidth)));
        boolean isPlainlyOne = sides.isLone()
                ? (body.isList && Math.abs(body.cells - sides.cells()) == 1)
                : (body.isGrid
                        || (sides.isOrdered()
                                && (body.isList || width != lines.peek(0).count())));
        return sides.first() > 1 && (hasItsCells || hasItsWidth || isPlainlyOne);
    }

    /** Gives a record the size above it, or the last one declared if it is a flat list of that length. */
    void describe(Draft record) {
        lines.declared = record.sides == null ? lines.declared : record.sides;
        record.sides = (isAbove || lines.isAsDeclared(record.grid)) ? lines.declared : record.sides;
        record.line = isAbove ? line : record.line;
        record.failing(fault);
        isAbove = false;
        fault = "";
    }
}
