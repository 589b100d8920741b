package org.slidingpuzzle.core.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.text.Piece.Kind;

/** Decides which rows of plain text belong to one board. Each tile appears once, so a repeat starts the next board. */
final class Extents {
    /** A shorter row that holds only low numbers says nothing about being a board of its own. */
    private static final int SHORTEST_OWN_LIST = 6;

    private static final int WIDEST_ABREAST = 10;

    private final Pieces pieces;

    Extents(Pieces pieces) {
        this.pieces = pieces;
    }

    /** Returns the text of the rows from one piece up to another. */
    String text(int from, int to) {
        StringJoiner text = new StringJoiner("\n");
        for (int index = from; index < to; index++) {
            if (!pieces.peek(index).is(Kind.BLANK)) {
                text.add(pieces.peek(index).text());
            }
        }
        return text.toString();
    }

    Grid grid(int from, int to) {
        return to == from + 1 ? pieces.peek(from).grid() : Grid.glance(text(from, to));
    }

    /** Returns the index after the sound board that starts at a row, or 0. {@code flat} shapes a flat list. */
    int soundEnd(int start, @Nullable Size flat) {
        int end = runEnd(start, flat, true);
        return (end == 0 || goesOn(start, end, flat)) ? 0 : end;
    }

    private int runEnd(int start, @Nullable Size flat, boolean crossesBlanks) {
        boolean isWord = pieces.peek(start).count() == 1
                && pieces.peek(start).row().cell(0).word().length() > 1;
        int end = isWord ? runEnd(start, flat, crossesBlanks, true) : 0;
        return end > 0 ? end : runEnd(start, flat, crossesBlanks, false);
    }

    /** Takes rows while they bring only new tiles. The board is the most of them that leave no tile out. */
    private int runEnd(int start, @Nullable Size flat, boolean crossesBlanks, boolean isSpelt) {
        Row top = pieces.peek(start).row();
        // A lone number is the top of a column, or a row whose other cell is empty.
        int width = (top.count() == 1 && !isSpelt && pieces.peek(start + 1).count() == 2) ? 2 : top.count();
        BitSet seen = new BitSet();
        int best = 0;
        int index = start;
        for (int rows = 1; rows <= (width == 1 ? Row.MOST_CELLS : Size.MAX_SIDE); rows++) {
            Piece piece = pieces.peek(index);
            boolean isAfterBlank = rows > 1 && pieces.peek(index - 1).is(Kind.BLANK);
            if (piece.count() == 0
                    || Math.abs(piece.count() - width) > 1
                    || !addsNewTiles(piece, isSpelt, seen)
                    || (isAfterBlank && runEnd(index, flat, false) > 0)) {
                break;
            }
            boolean isUnbroken = isSpelt
                    || (seen.nextClearBit(1) >= seen.length() && (width > 1 || rows <= 2 || Grid.fits(rows, flat)));
            best = (isUnbroken && grid(start, index + 1).soundSize(flat) != null) ? index + 1 : best;
            index = crossesBlanks ? pieces.skipBlank(index + 1) : index + 1;
        }
        return best;
    }

    private static boolean addsNewTiles(Piece piece, boolean isSpelt, BitSet seen) {
        String word = piece.row().cell(0).word();
        for (int index = 0; index < (isSpelt ? word.length() : piece.count()); index++) {
            int tile = (isSpelt
                            ? Cell.of(word.substring(index, index + 1), 0)
                            : piece.row().cell(index))
                    .tile();
            // Gaps are not counted, since 0 is a tile where -1 is the gap.
            if (tile == Cell.NO_TILE || tile > Row.MOST_CELLS || (tile > 0 && seen.get(tile))) {
                return false;
            }
            seen.set(Math.max(0, tile));
        }
        return true;
    }

    /** Tells whether rows that make a small board are only the top of a larger one that has a fault. */
    boolean goesOn(int start, int end, @Nullable Size flat) {
        Piece first = pieces.peek(start);
        Piece next = pieces.peek(end);
        if (!next.isNumbers() || Math.abs(next.count() - first.count()) > 1) {
            return false;
        }
        Grid grid = grid(start, end);
        int cells = grid.count();
        long higher =
                next.row().cells().stream().filter(cell -> cell.tile() >= cells).count();
        boolean isColumn = first.count() == 1 && end - start == cells && next.count() == 1;
        boolean isUnfinished = !grid.hasGap()
                && grid.rows().size() < grid.rows().get(0).count()
                && !next.grid().resemblesBoard();
        boolean isRow = next.count() > 1
                && (next.count() > 2 || first.count() == 2 || isUnfinished)
                && (2 * higher > next.count() || isUnfinished);
        boolean isSpeltRow = first.count() == 1
                && isUnfinished
                && next.text().strip().length() == first.text().strip().length();
        return (isColumn || isRow || isSpeltRow)
                && runEnd(end, flat, true) == 0
                && !(next.count() <= 2 && runEnd(end + 1, flat, true) > 0);
    }

    /** Returns the index after a faulty board: it ends at an empty line, or where the next board starts. */
    int faultyEnd(@Nullable Size flat) {
        Piece first = pieces.peek(0);
        if (!first.isNumbers() || (isOwnList(first) && !goesOn(0, 1, flat))) {
            return 1;
        }
        boolean isSpaced = pieces.skipBlank(1) > 1;
        Set<Integer> seen = new HashSet<>();
        int end = 1;
        for (int rows = 1; rows <= (first.count() == 1 ? Row.MOST_CELLS : Size.MAX_SIDE); rows++) {
            pieces.peek(end - 1).row().cells().forEach(cell -> seen.add(cell.tile()));
            int index = isSpaced ? pieces.skipBlank(end) : end;
            Piece piece = pieces.peek(index);
            boolean isAlike = Math.abs(piece.count() - first.count()) <= 1;
            boolean repeats = 2
                            * piece.row().cells().stream()
                                    .filter(cell -> seen.contains(cell.tile()))
                                    .count()
                    > piece.count();
            int sound = !piece.isNumbers()
                    ? 0
                    : piece.count() == 1 ? runEnd(index, flat, false, true) : soundEnd(index, flat);
            // The last rows of a grid may make a board by themselves, or with the first rows of the next.
            boolean isTail = sound > 0
                    && isAlike
                    && !repeats
                    && rows < first.count()
                    && (rows + sound - index <= first.count() || (!isSpaced && soundEnd(first.count(), flat) > 0));
            boolean isFull = first.count() > 1
                    && (rows >= first.count()
                            || (rows == 1
                                    && first.grid().resemblesBoard()
                                    && piece.grid().resemblesBoard()));
            if (!piece.isNumbers()
                    || (sound > 0 && !isTail)
                    || (isOwnList(piece) && (!isAlike || repeats))
                    || (isFull && repeats && first.count() > 2)) {
                break;
            }
            end = index + 1;
        }
        return end;
    }

    private static boolean isOwnList(Piece piece) {
        Grid grid = piece.grid();
        return grid.count() >= SHORTEST_OWN_LIST && grid.resemblesBoard();
    }

    /** Returns the index after square grids that stand side by side, or 0 if the next lines are not such. */
    int sideBySideEnd() {
        Piece first = pieces.peek(0);
        if (first.text().contains("/")
                || (first.is(Kind.RECORD) && first.grid().rows().size() != 2)) {
            return 0;
        }
        int count = tiles(0).size();
        for (int side = first.is(Kind.RECORD) ? 3 : 2; side <= Math.min(count / 2, WIDEST_ABREAST); side++) {
            List<Row> left = new ArrayList<>();
            List<Row> right = new ArrayList<>();
            for (int index = 0;
                    index < side && count % side == 0 && tiles(index).size() == count;
                    index++) {
                if (pieces.peek(index).is(Kind.RECORD)
                        || pieces.peek(index).grid().soundSize(null) == null) {
                    left.add(Row.of(tiles(index).subList(0, side)));
                    right.add(Row.of(tiles(index).subList(count - side, count)));
                }
            }
            if (left.size() == side
                    && Grid.of(left).soundSize(null) != null
                    && Grid.of(right).soundSize(null) != null) {
                return side;
            }
        }
        return 0;
    }

    /** Returns the cells of a line without what may stand between two grids, such as an arrow. */
    private List<Cell> tiles(int index) {
        return pieces.peek(index).grid().cells().stream()
                .filter(cell -> cell.tile() != Cell.NO_TILE)
                .toList();
    }
}
