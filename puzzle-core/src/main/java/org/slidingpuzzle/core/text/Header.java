package org.slidingpuzzle.core.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.text.Piece.Kind;

/**
 * The numbers that stand before a board in plain text: its size, the count of boards or of tiles, or its index.
 *
 * @param end the index of the piece after them
 * @param width the width that they declare, or 0 if they declare no size, or -1 if another header follows
 * @param height the height
 * @param isOrdered whether it is sure that the width comes first
 * @param fault why the board after them cannot be read, if so
 */
record Header(int end, int width, int height, boolean isOrdered, String fault) {
    static final Header NONE = new Header(0, 0, 0, true, "");

    RawRecord describe(RawRecord board, @Nullable Size expected) {
        board.failing(fault);
        return (width == 0 || board.size != null)
                ? board
                : isOrdered ? board.sized(width, height) : board.sizedEitherWay(width, height, expected);
    }

    /** Reads the header at the head of the pieces, if there is one. {@code index} is -1 before the first board. */
    static Header find(Pieces pieces, Extents extents, @Nullable Size flat, int index) {
        Piece first = pieces.peek(0);
        if (!first.is(Kind.SIZE) && !isBare(first)) {
            return NONE;
        }
        List<Cell> numbers = first.is(Kind.SIZE)
                ? Row.cellsOf(Row.split(first.text().replaceAll("\\D", " ")))
                : first.row().cells();
        int one = numbers.get(0).tile();
        int other = numbers.get(numbers.size() - 1).tile();
        boolean isLone = numbers.size() == 1 || other == -1;
        Body body = Body.after(pieces, extents, flat, isLone ? 0 : one, other);
        boolean agrees = isLone ? body.agreesWith(one) : body.agreesWith(one, other);
        // In 2 3/5 0/4 1 the two numbers are a row. They are a size only if that accounts for more of the rows.
        int ownEnd = body.top.count() > 4 ? 0 : extents.soundEnd(0, flat);
        if (ownEnd > 0
                && !(agrees
                        && !isLone
                        && body.end > ownEnd
                        && !pieces.peek(body.end).isNumbers())) {
            return NONE;
        } else if (first.is(Kind.SIZE)) {
            return new Header(body.start, one, other, true, first.record().fault);
        } else if (body.size == null && (isBare(body.top) || body.top.is(Kind.SIZE))) {
            return twoLines(pieces, extents, flat, body.start, isLone && index < 0);
        } else if (body.size == null && !body.top.isNumbers() && !body.top.is(Kind.RECORD)) {
            return (body.top.is(Kind.GOAL_LABEL) && (isLone || one == other)) ? noSize(body.start) : NONE;
        } else if (isLone) {
            return oneNumber(
                    one,
                    body,
                    index,
                    index < 0
                            && body.isGrid()
                            && pieces.peek(pieces.skipBlank(body.end)).is(Kind.END));
        }
        // A size that is wrong spoils the grid right under it. Before a sound one-line board it is a line cut short.
        boolean isSize = Math.min(one, other) >= Size.MIN_SIDE || body.top.count() > 3;
        boolean headsGrid = body.isGrid()
                && body.start == 1
                && isSize
                && (body.size != null || body.top.count() == one || body.top.count() == other);
        boolean headsFirstList = index < 0 && body.size == null && !body.isGrid();
        return (agrees || headsGrid || headsFirstList) ? new Header(body.start, one, other, false, "") : NONE;
    }

    /** A lone number is a side if the rows are that long. Otherwise it may be a count or an index. */
    private static Header oneNumber(int number, Body body, int index, boolean isOnlyGrid) {
        boolean isSide = body.isGrid()
                ? body.top.count() == number
                : Math.abs(body.top.grid().count() - number * number) <= 1;
        boolean isWrongSide = isOnlyGrid && body.size != null && number <= 10 && !body.agreesWith(number);
        if (number >= Size.MIN_SIDE && (isSide || isWrongSide)) {
            return new Header(body.start, number, number, true, "");
        }
        boolean headsSoundGrid = body.size != null && body.isGrid() && body.start == 1;
        return (body.agreesWith(number) || index < 0 || number == index || headsSoundGrid) ? noSize(body.start) : NONE;
    }

    private static Header noSize(int end) {
        return new Header(end, 0, 0, true, "");
    }

    /** The board after a header: its first piece, where it starts and ends, and its size if it is sound. */
    private record Body(
            Piece top, int start, int end, @Nullable Size size) {
        static Body after(Pieces pieces, Extents extents, @Nullable Size flat, int width, int height) {
            int start = 1;
            Piece top = pieces.peek(start);
            while (start < Size.MAX_SIDE
                    && (top.is(Kind.BLANK)
                            || top.is(Kind.NOTE)
                            || (top.is(Kind.WORDS) && !top.isNumbers() && extents.soundEnd(start, flat) == 0))) {
                top = pieces.peek(++start);
            }
            boolean isShaped = flat == null
                    && top.grid().count() == width * height
                    && Math.min(width, height) >= Size.MIN_SIDE
                    && Math.max(width, height) <= Size.MAX_SIDE;
            Size shape = isShaped ? new Size(width, height) : flat;
            // What follows a board on one line may not have been sent yet.
            boolean isOneLine = top.is(Kind.RECORD)
                    || (top.grid().count() >= 9
                            && top.grid().hasGap()
                            && top.grid().count() == (width == 0 ? height * height : width * height));
            int end = isOneLine ? start + 1 : extents.soundEnd(start, shape);
            return new Body(
                    top, start, end, end == 0 ? null : extents.grid(start, end).soundSize(shape));
        }

        boolean isGrid() {
            return size != null
                    ? end > start + 1
                    : !top.is(Kind.RECORD)
                            && !(top.grid().count() >= 6 && top.grid().resemblesBoard());
        }

        /** Tells whether a number is its side, or the count of its cells or tiles. */
        boolean agreesWith(int number) {
            return size != null
                    && (number * number == size.cells() || number == size.cells() || number == size.cells() - 1);
        }

        boolean agreesWith(int one, int other) {
            return size != null
                    && one * other == size.cells()
                    && (one == size.width() || other == size.width() || !isGrid());
        }
    }

    /** Reads a count that has a size after it, or a count of tiles that has the goal's gap cell after it. */
    private static Header twoLines(
            Pieces pieces, Extents extents, @Nullable Size flat, int second, boolean mayBeCount) {
        int next = pieces.skipBlank(second + 1);
        if (!mayBeCount
                || (isBare(pieces.peek(next)) && extents.soundEnd(next, flat) == 0)
                || pieces.peek(next).is(Kind.END)) {
            return NONE;
        }
        int tiles = pieces.peek(0).row().cell(0).tile();
        int gap = pieces.peek(second).count() == 1
                ? pieces.peek(second).row().cell(0).tile()
                : Cell.NO_TILE;
        int width = pieces.peek(next).count();
        if (gap == Cell.NO_TILE || (tiles != width * width - 1 && (tiles != width - 1 || width < 9))) {
            return new Header(second, -1, 0, true, "");
        }
        return new Header(
                next,
                0,
                0,
                true,
                (gap == -1 || gap == tiles)
                        ? ""
                        : "the " + gap
                                + " before the board may be a size, or the cell of the gap in its goal: remove it, and give the goal (--goal)");
    }

    /** Tells whether a piece is just one or two numbers. */
    private static boolean isBare(Piece piece) {
        return piece.is(Kind.ROW)
                && piece.count() <= 2
                && (piece.count() == 1 || piece.row().holesAt(1) == 0)
                && piece.row().cells().stream()
                        .allMatch(cell -> cell.isNumber() && cell.word().length() <= 7)
                && !(piece.grid().count() >= 4 && piece.grid().resemblesBoard());
    }
}
