package org.slidingpuzzle.core.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.text.Piece.Kind;

/** Decides which rows belong together: the most that have no tile twice and none missing. */
final class Matcher {
    /** A list as long as 3x3 that has its gap is taken for a board without waiting for more rows to be typed. */
    private static final int SHORTEST_PROMPT_LIST = 9;

    /** Below this, a row that holds only low numbers says nothing about being a board of its own. */
    private static final int SHORTEST_OWN_LIST = 6;

    private final Pieces pieces;
    private final Margins margins;

    Matcher(Pieces pieces) {
        this.pieces = pieces;
        margins = new Margins(pieces);
    }

    /** Returns the board that starts at a piece, or else its fault and how far the faulty board reaches. */
    Match match(int start, @Nullable Size size) throws IOException {
        Piece piece = pieces.get(start);
        if (piece.is(Kind.FAULT)) {
            return Match.failed(piece.fault(), start + 1);
        }
        if (piece.is(Kind.BOARD)) {
            return read(piece.rows(), size, start + 1);
        }
        Match whole = whole(start, size);
        if (whole != null && !spillsOver(start, whole.end(), size)) {
            return whole;
        }
        Match trimmed = whole == null ? margins.match(start, size) : null;
        return (trimmed != null && !spillsOver(start, start + 1, size)) ? trimmed : faulty(start, size);
    }

    private static Match read(List<Row> rows, @Nullable Size size, int end) {
        try {
            return Match.of(Grid.read(rows, size), end);
        } catch (Fault e) {
            return Match.failed(e.reason(), end);
        }
    }

    /** Returns the longest sound board that starts at a row, or null. */
    @Nullable
    Match whole(int start, @Nullable Size size) throws IOException {
        Row first = pieces.get(start).row();
        Board list = Grid.find(List.of(first), size);
        if (list != null && (size != null || first.count() > Size.MAX_SIDE || isLongWord(first))) {
            return Match.of(list, start + 1);
        }
        Match best = list == null ? null : Match.of(list, start + 1);
        if (first.count() > 1) {
            boolean isPrompt = list != null && first.count() >= SHORTEST_PROMPT_LIST && hasGap(first);
            return longest(start, size, false, best, !isPrompt);
        }
        Match spelt = longest(start, size, true, best, true);
        if (spelt != null) {
            return spelt;
        }
        // A lone number is the top of a column, or a row whose other cell is empty.
        Match column = column(start, size);
        return column != null ? column : longest(start, size, false, null, true);
    }

    private static boolean isLongWord(Row row) {
        return row.count() == 1 && row.cell(0).word().length() >= SHORTEST_PROMPT_LIST;
    }

    private static boolean hasGap(Row row) {
        for (Cell cell : row.cells()) {
            if (cell.tile() == 0) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Match longest(
            int start, @Nullable Size size, boolean byCharacter, @Nullable Match shortest, boolean waitsAtFirst)
            throws IOException {
        Match best = shortest;
        List<Row> rows = new ArrayList<>();
        BitSet seen = new BitSet();
        boolean waits = waitsAtFirst;
        int index = start;
        while (rows.size() < (size == null ? Size.MAX_SIDE : size.height())) {
            Piece piece = pieces.peek(index, waits);
            if (piece == null || !piece.isRow()) {
                break;
            }
            List<Row> more = byCharacter ? piece.row().byCharacter() : piece.rows();
            if (more.size() != 1 || !addsNewTiles(more.get(0), seen)) {
                break;
            }
            rows.add(more.get(0));
            boolean isUnbroken = rows.size() > 1 && seen.nextClearBit(1) >= seen.length();
            Board board = isUnbroken ? Grid.find(rows, size) : null;
            best = board == null ? best : Match.of(board, index + 1);
            int next = pieces.skipBlank(index + 1, rows.size() == 1 ? waits : (board == null || size == null));
            // After a whole board and an empty line, whoever types it is waiting for the answer.
            waits = rows.size() == 1 ? waits : (board == null || next == index + 1);
            index = next;
        }
        return best;
    }

    private static boolean addsNewTiles(Row row, BitSet seen) {
        for (Cell cell : row.cells()) {
            if (cell.tile() == Cell.NO_TILE || cell.tile() > Splitter.MOST_CELLS || seen.get(cell.tile())) {
                return false;
            }
            seen.set(cell.tile());
        }
        return true;
    }

    /** Matches a flat list written one number a line. */
    private @Nullable Match column(int start, @Nullable Size size) throws IOException {
        List<Cell> cells = new ArrayList<>();
        BitSet seen = new BitSet();
        for (Piece piece = pieces.peek(start);
                piece != null && piece.is(Kind.ROW) && piece.row().count() == 1 && addsNewTiles(piece.row(), seen);
                piece = pieces.peek(start + cells.size())) {
            cells.add(piece.row().cell(0));
        }
        Board board = cells.size() > 1 ? Grid.find(List.of(Row.of(cells)), size) : null;
        return board == null ? null : Match.of(board, start + cells.size());
    }

    /** Tells whether the row right after some rows carries on with higher numbers, so that they are not the whole. */
    private boolean spillsOver(int start, int end, @Nullable Size size) throws IOException {
        Piece next = pieces.peek(end, false);
        if (next == null || !next.is(Kind.ROW)) {
            return false;
        }
        int cells = 0;
        for (int index = start; index < end; index++) {
            cells += pieces.get(index).isRow() ? pieces.get(index).row().count() : 0;
        }
        int higher = 0;
        for (Cell cell : next.row().cells()) {
            higher += cell.tile() >= cells ? 1 : 0;
        }
        boolean isRowOfIt = next.row().count() > 1
                && next.row().count() <= pieces.get(start).row().count() + 1;
        return isRowOfIt && 2 * higher > next.row().count() && whole(end, size) == null;
    }

    /** Gathers the rows of a board that has a fault, up to an empty line or the start of a sound board. */
    private Match faulty(int start, @Nullable Size size) throws IOException {
        Piece first = pieces.get(start);
        List<Row> rows = new ArrayList<>(first.rows());
        int end = start + 1;
        if (!isNumbers(first) || (isOwnList(first.row()) && !spillsOver(start, end, size))) {
            return read(rows, size, end);
        }
        boolean isSpaced = pieces.skipBlank(end, true) > end;
        int cells = first.row().count();
        while (rows.size() <= Size.MAX_SIDE && cells <= Splitter.MOST_CELLS) {
            int index = isSpaced ? pieces.skipBlank(end, true) : end;
            Piece piece = pieces.peek(index);
            if (piece == null || !isNumbers(piece) || startsAnother(index, size, first.row(), cells)) {
                break;
            }
            rows.add(piece.row());
            cells += piece.row().count();
            end = index + 1;
        }
        return read(rows, size, end);
    }

    private static boolean isNumbers(Piece piece) {
        return piece.is(Kind.ROW)
                || (piece.is(Kind.PROSE)
                        && piece.row().cells().stream().filter(Cell::isNumber).count() > 1);
    }

    private boolean startsAnother(int index, @Nullable Size size, Row first, int cellsSoFar) throws IOException {
        Row row = pieces.get(index).row();
        Match whole = whole(index, size);
        if (whole != null && whole.board() != null) {
            return whole.board().size().cells() >= cellsSoFar || Math.abs(row.count() - first.count()) > 1;
        }
        return isOwnList(row) && Math.abs(row.count() - first.count()) > 1;
    }

    /** Tells whether a row's numbers are mostly those of a board that has as many cells as the row. */
    private static boolean isOwnList(Row row) {
        List<Row> spelt = row.byCharacter();
        Row list = spelt.size() == 1 ? spelt.get(0) : row;
        int within = 0;
        for (Cell cell : list.cells()) {
            within += cell.tile() <= list.count() ? 1 : 0;
        }
        return list.count() >= SHORTEST_OWN_LIST && 4 * within >= 3 * list.count();
    }
}
