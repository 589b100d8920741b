package org.slidingpuzzle.core.text;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.text.Piece.Kind;
import org.slidingpuzzle.core.text.RawRecord.Role;
import org.slidingpuzzle.core.text.RawRecord.Timing;

/** Plain text: boards on one line or as grids, each spelled in its own way, among titles, labels and comments. */
final class TextLayout implements Layout {
    /** A list as long as 3x3 that has its gap is taken for a board without waiting for more rows. */
    private static final int SHORTEST_PROMPT_LIST = 9;

    private final Pieces pieces;
    private final Extents extents;
    private final Margins margins;
    private final @Nullable Size expected;

    /** The size last declared. It also shapes the flat lists that follow, if they are as long. */
    private @Nullable Size declared;

    /** The number that would be the next board's index, or -1 before the first board. */
    private int nextIndex = -1;

    /** The last board, if it was on one line. */
    private Piece previous = Piece.END;

    private boolean afterBlank;
    private @Nullable RawRecord firstTitle;
    private String lastTitle = "";

    TextLayout(Lines lines, @Nullable Size expected) {
        this.expected = expected;
        pieces = new Pieces(lines, expected);
        extents = new Extents(pieces);
        margins = new Margins(pieces);
    }

    @Override
    public boolean hasLinesInHand() {
        return pieces.hasAnyInHand();
    }

    @Override
    public boolean read(List<RawRecord> found) {
        pieces.waits = true;
        if (!pieces.fetch()) {
            return true;
        }
        Piece piece = pieces.peek(0);
        if (piece.is(Kind.END) && nextIndex < 0 && firstTitle != null) {
            found.add(firstTitle.failing(
                    Fault.quote(firstTitle.text.strip()) + " is not a board: write one like 1 2 3/4 5 6/7 8 0"));
        } else if (piece.is(Kind.GOAL_LABEL)) {
            readGoal(piece.record(), found);
        } else if (piece.is(Kind.BLANK) || piece.is(Kind.NOTE) || (piece.is(Kind.WORDS) && isTitle(piece))) {
            afterBlank |= piece.is(Kind.BLANK);
            firstTitle = (firstTitle == null && !piece.is(Kind.BLANK)) ? piece.record() : firstTitle;
            lastTitle = piece.is(Kind.WORDS) ? Name.letters(piece.text()) : lastTitle;
            pieces.drop(1);
        } else if (!piece.is(Kind.END)) {
            readBoard(found);
        }
        return !piece.is(Kind.END);
    }

    /** Tells a title from a line of words that stands where a board should, which is a fault. */
    private boolean isTitle(Piece piece) {
        long numbers = piece.row().cells().stream().filter(Cell::isNumber).count();
        boolean isFirstRow = numbers > 1
                && piece.count() <= numbers + 2
                && pieces.peek(1).is(Kind.ROW)
                && pieces.peek(1).count() > 2
                && Math.abs(pieces.peek(1).count() - numbers) <= 1
                && extents.soundEnd(1, expected) == 0;
        if (isFirstRow || piece.text().matches("\\s*+\"?[=+@<-][\\p{L}\\d].*") || extents.soundEnd(0, expected) > 0) {
            return false;
        } else if (nextIndex < 0
                || afterBlank
                || piece.text().strip().endsWith(":")
                || Name.letters(piece.text()).equals(lastTitle)) {
            return true;
        }
        int next = pieces.skipBlank(1);
        Piece under = pieces.peek(next);
        boolean isOwnList = under.grid().resemblesBoard() && extents.soundEnd(next, expected) <= next + 1;
        return under.is(Kind.SIZE)
                ? pieces.peek(next + 1).record().line > under.record().line
                : (under.isNumbers() && !isOwnList);
    }

    private void readGoal(RawRecord label, List<RawRecord> found) {
        pieces.drop(pieces.skipBlank(1));
        Piece next = pieces.peek(0);
        boolean isSure = !label.text.isEmpty();
        if (next.isNumbers() || next.is(Kind.RECORD) || next.is(Kind.SIZE) || extents.soundEnd(0, expected) > 0) {
            int count = found.size();
            while (found.size() == count) {
                readBoard(found);
            }
            // Under a label such as Solution, several boards are the steps of one.
            boolean isGoal = isSure
                    || label.role == Role.GOAL_IN_COMMENT
                    || (Grid.glance(found.get(count).text).resemblesBoard()
                            && !pieces.peek(pieces.skipBlank(0)).isNumbers()
                            && !pieces.peek(pieces.skipBlank(0)).is(Kind.RECORD));
            found.get(count).as(isGoal ? label.role : Role.BOARD);
        } else if (next.is(Kind.WORDS) && Name.goal(next.text()).isPresent()) {
            found.add(next.record().as(label.role));
            pieces.drop(1);
        } else if (isSure) {
            found.add(label.failing("a goal is announced, but none follows"));
        }
    }

    private void readBoard(List<RawRecord> found) {
        pieces.waits = true;
        Piece first = pieces.peek(0);
        Header header = Header.find(pieces, extents, expected, nextIndex);
        pieces.drop(header.end());
        Piece body = pieces.peek(0);
        if (header.width() < 0 || (body.is(Kind.GOAL_LABEL) && header.end() > 0)) {
            declared = header.width() > 0 ? header.describe(new RawRecord(0, ""), expected).size : declared;
            return;
        }
        boolean hasBody = body.count() > 0 || body.is(Kind.RECORD);
        RawRecord board = !hasBody
                ? first.record().failing("no board follows the size")
                : header.describe(body(header), expected);
        declared = board.size == null ? declared : board.size;
        if (board.size == null
                && expected == null
                && declared != null
                && Grid.glance(board.text).rows().size() == 1
                && Grid.glance(board.text).count() == declared.cells()) {
            board.size = declared;
        }
        if (board.role == Role.BOARD) {
            nextIndex = (header.end() > 0
                            && first.is(Kind.ROW)
                            && first.row().cell(0).isNumber())
                    ? first.row().cell(0).tile() + 1
                    : Integer.MAX_VALUE;
            afterBlank = false;
        }
        found.add(header.end() > 0 ? board.from(first.record().line) : board);
    }

    /** Takes the pieces of one board. */
    private RawRecord body(Header header) {
        Piece first = pieces.peek(0);
        Grid list = first.grid();
        Size own = header.describe(new RawRecord(0, ""), expected).size;
        Size flat = own != null
                ? own
                : expected != null
                        ? expected
                        : (declared != null && list.count() == declared.cells()) ? declared : null;
        pieces.waits = false;
        boolean amongBareLists = Stream.of(previous, pieces.peek(1))
                .anyMatch(other ->
                        other.count() == list.count() - 1 && other.grid().soundSize(flat) != null);
        boolean isWhole =
                Grid.fits(list.count(), flat) && list.cells().stream().allMatch(cell -> cell.tile() <= list.count());
        boolean isLong = list.count() >= SHORTEST_PROMPT_LIST && (list.hasGap() || first.count() == 1);
        boolean isIndexed =
                !isWhole && first.is(Kind.ROW) && list.hasGap() && margins.isSure(flat, own != null, amongBareLists);
        pieces.waits =
                !(first.is(Kind.RECORD) || isIndexed || (isWhole && (isLong || expected != null || own != null)));

        int end = first.is(Kind.RECORD) ? 1 : extents.soundEnd(0, flat);
        int abreast = (end == 0 || first.is(Kind.RECORD)) ? extents.sideBySideEnd() : 0;
        RawRecord record = (end > 0 || abreast > 0 || extents.goesOn(0, 1, flat))
                ? null
                : margins.read(flat, own != null, amongBareLists);
        end = record != null ? 1 : abreast > 0 ? abreast : end > 0 ? end : extents.faultyEnd(flat);
        if (record == null) {
            record = end == 1 ? first.record() : new RawRecord(first.record().line, extents.text(0, end));
            record.id = first.record().id;
        }
        if (abreast > 0) {
            record.failing("grids stand side by side here: put one under the other");
        } else if (end == 1
                && flat == null
                && !list.hasGap()
                && (isStartOf(first, previous) || isStartOf(first, pieces.peek(1)))) {
            record.failing(
                    "the line has no gap and is shorter than its neighbour: is it cut short? If not, write the gap as 0");
        }
        previous = end == 1 ? first : Piece.END;
        pieces.drop(end);
        return (first.is(Kind.RECORD) || pieces.waits || end > 1) ? record : record.timed(Timing.ONE_LINE);
    }

    /** Tells whether a small board, such as 1 2 3 4, may be the start of a board like that on the next line or the last. */
    private static boolean isStartOf(Piece piece, Piece neighbour) {
        Grid small = piece.grid();
        Grid large = neighbour.grid();
        return Math.abs(piece.record().line - neighbour.record().line) == 1
                && small.soundSize(null) != null
                && large.hasGap()
                && large.count() > small.count() + 1
                && (small.rows().size() == 1
                        ? large.rows().size() == 1
                        : large.rows().get(0).count() == small.rows().get(0).count());
    }
}
