package org.slidingpuzzle.core.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.text.Piece.Kind;

/** Matches a board together with the size before it: {@code 4x2}, or a line of one or two bare numbers. */
final class SizeLines {
    private final Pieces pieces;
    private final Matcher matcher;
    private final @Nullable Size expected;

    /** The size last stated. It also shapes the flat lists that follow, if they are as long. */
    private @Nullable Size stated;

    SizeLines(Pieces pieces, Matcher matcher, @Nullable Size expected) {
        this.pieces = pieces;
        this.matcher = matcher;
        this.expected = expected;
    }

    void forget() {
        stated = null;
    }

    /** Returns the board, or the fault, that starts at a piece. */
    Match match(int start) throws IOException {
        try {
            Piece piece = pieces.get(start);
            if (piece.is(Kind.POSITIONS)) {
                return positions(start, expected == null ? stated : expected);
            }
            int[] sides = sides(piece);
            Match sized = sides.length == 0 ? null : matchSized(start, sides);
            if (sized != null && (sized.isBoard() || piece.is(Kind.SIZE))) {
                return sized;
            }
            Match plain = matcher.match(start, sizeFor(start));
            return (plain.isBoard() || sized == null) ? plain : sized;
        } catch (Fault e) {
            return Match.failed(e.reason(), start + 1);
        }
    }

    private @Nullable Size sizeFor(int start) throws IOException {
        Piece piece = pieces.get(start);
        boolean fits = stated != null && piece.is(Kind.ROW) && piece.row().count() == stated.cells();
        if (expected != null || !fits) {
            return expected;
        }
        Match grid = matcher.whole(start, null);
        return (grid != null && grid.end() > start + 1) ? null : stated;
    }

    /** Returns the width, the height, and 1 if their order is sure; or nothing if the piece cannot be a size. */
    private static int[] sides(Piece piece) {
        if (piece.is(Kind.SIZE)) {
            return new int[] {piece.row().cell(0).tile(), piece.row().cell(1).tile(), 1};
        }
        if (!piece.is(Kind.ROW) || piece.row().count() > 3) {
            return new int[0];
        }
        List<Cell> cells = piece.row().cells();
        boolean hasCross = piece.text().matches("\\d{1,3} ?[xX] ?\\d{1,3}[\\s,;]*");
        if (hasCross) {
            cells = Splitter.words(piece.text().replaceAll("[xX]", " "));
        } else if (cells.size() > 2 || (cells.size() == 2 && piece.row().holesAt(1) > 0)) {
            return new int[0];
        }
        for (Cell cell : cells) {
            if (!cell.isNumber() || (!hasCross && (cell.tile() < Size.MIN_SIDE || cell.tile() > Size.MAX_SIDE))) {
                return new int[0];
            }
        }
        return new int[] {cells.get(0).tile(), cells.get(cells.size() - 1).tile(), hasCross ? 1 : 0};
    }

    private @Nullable Match matchSized(int start, int[] sides) throws IOException {
        int index = pieces.skipBlank(start + 1, true);
        Piece next = pieces.peek(index);
        while (next != null
                && next.is(Kind.PROSE)
                && index - start < Size.MAX_SIDE
                && matcher.whole(index, null) == null) {
            index = pieces.skipBlank(index + 1, true);
            next = pieces.peek(index);
        }
        boolean isSure = sides[2] == 1;
        if (next == null || !(next.isRow() || next.is(Kind.BOARD) || next.is(Kind.POSITIONS))) {
            return isSure ? Match.failed("no board follows the size", start + 1) : null;
        }
        Size size;
        try {
            size = Grid.size(sides[0], sides[1]);
        } catch (Fault e) {
            return Match.failed(
                    e.reason(),
                    next.is(Kind.POSITIONS) ? index : matcher.match(index, null).end());
        }
        Size turned = new Size(sides[1], sides[0]);
        boolean isFlat = next.is(Kind.POSITIONS)
                || (next.isRow() && (next.row().count() == size.cells() || isLoneNumber(next, size)));
        if (!isSure && (turned.equals(expected) || (!isFlat && widthOf(next) == turned.width()))) {
            size = turned;
        }
        Match match = next.is(Kind.POSITIONS) ? positions(index, size) : matcher.match(index, size);
        if (match.isBoard() && expected != null && !expected.equals(size)) {
            return Match.failed("the board is " + size + " where " + expected + " is expected", match.end());
        }
        if (match.isBoard() && isFlat && !isSure && expected == null && size.width() != size.height()) {
            return Match.failed("the size may be " + size + " or " + turned + ": give it (--size WxH)", match.end());
        }
        if (match.isBoard()) {
            stated = size;
            return match;
        }
        // Two numbers before rows of two are the first row of a faulty board.
        boolean isRowOfIt = pieces.get(start).is(Kind.ROW)
                && next.isRow()
                && next.row().count() == pieces.get(start).row().count();
        return isRowOfIt ? null : Match.failed(match.fault() + ", going by the size before it", match.end());
    }

    private static boolean isLoneNumber(Piece piece, Size size) {
        Row row = piece.row();
        return row.count() == 1
                && (row.cell(0).word().length() == size.cells() || row.holes().isEmpty());
    }

    private static int widthOf(Piece piece) {
        return piece.row().count();
    }

    /** Reads Burns's layout, which lists the cell of each tile from the gap up. */
    private Match positions(int start, @Nullable Size size) throws IOException {
        List<Cell> cells = new ArrayList<>();
        int end = start + 1;
        int wanted = size == null ? Splitter.MOST_CELLS : size.cells();
        while (cells.size() < wanted) {
            int index = pieces.skipBlank(end, true);
            Piece piece = pieces.peek(index);
            if (piece == null || !piece.is(Kind.ROW)) {
                break;
            }
            cells.addAll(piece.row().cells());
            end = index + 1;
        }
        Board inverse = cells.isEmpty() ? null : Grid.find(List.of(Row.of(cells)), size);
        if (inverse == null || cells.stream().noneMatch(cell -> cell.tile() == 0)) {
            return Match.failed("the positions do not list each cell exactly once, from 0", end);
        }
        stated = inverse.size();
        return Match.of(Board.of(inverse.size(), inverse.cells()), end);
    }
}
