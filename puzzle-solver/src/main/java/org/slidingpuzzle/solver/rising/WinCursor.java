package org.slidingpuzzle.solver.rising;

import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Size;

/** Steps through every win of Rising once: each standard Young tableau in turn, and each win of its {@link Taquin} chain. */
public final class WinCursor {
    private static final int TRAITS = Spliterator.ORDERED | Spliterator.DISTINCT | Spliterator.NONNULL;
    private static final int TILE_BITS = 4;

    private final Size size;
    private final int[] tableau;
    private final int[] rowOfTile;
    private final int[] rowLengths;
    private final int[] tiles;
    private int placed;
    private int gap;

    private WinCursor(Size size) {
        this.size = size;
        tableau = new int[size.cells()];
        rowOfTile = new int[size.cells()];
        rowLengths = new int[size.height()];
        tiles = new int[size.cells()];
        gap = size.cells() - 1;
    }

    /** Returns the wins of any size, made as they are asked for. */
    public static Stream<Board> boards(Size size) {
        WinCursor cursor = new WinCursor(size);
        return StreamSupport.stream(
                new Spliterators.AbstractSpliterator<>(Long.MAX_VALUE, TRAITS) {
                    @Override
                    public boolean tryAdvance(Consumer<? super Board> action) {
                        boolean more = cursor.advance();
                        if (more) {
                            action.accept(Board.of(size, cursor.tiles));
                        }
                        return more;
                    }
                },
                false);
    }

    /** Returns the wins of a size of up to 16 cells as packed longs, with no allocation for each. */
    public static LongStream packed(Size size) {
        WinCursor cursor = new WinCursor(size);
        return StreamSupport.longStream(
                new Spliterators.AbstractLongSpliterator(Long.MAX_VALUE, TRAITS) {
                    @Override
                    public boolean tryAdvance(LongConsumer action) {
                        boolean more = cursor.advance();
                        if (more) {
                            action.accept(cursor.pack());
                        }
                        return more;
                    }
                },
                false);
    }

    private long pack() {
        long packed = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            packed |= (long) tiles[cell] << (cell * TILE_BITS);
        }
        return packed;
    }

    private boolean advance() {
        if (gap < tiles.length - 1) {
            gap = Taquin.slide(size, tiles, gap);
            return true;
        }
        if (placed < 0 || (placed > 0 && !moveLastMovableTileDown())) {
            placed = -1;
            return false;
        }
        // Every partial tableau can be finished, so nothing is built and then thrown away.
        while (placed < tableau.length) {
            place(firstOpenRow(0));
        }
        System.arraycopy(tableau, 0, tiles, 0, tiles.length);
        gap = 0;
        return true;
    }

    private boolean moveLastMovableTileDown() {
        while (placed > 0) {
            int row = rowOfTile[--placed];
            rowLengths[row]--;
            int lower = firstOpenRow(row + 1);
            if (lower < rowLengths.length) {
                place(lower);
                return true;
            }
        }
        return false;
    }

    private int firstOpenRow(int from) {
        int row = from;
        while (row < rowLengths.length && rowLengths[row] == (row == 0 ? size.width() : rowLengths[row - 1])) {
            row++;
        }
        return row;
    }

    private void place(int row) {
        tableau[row * size.width() + rowLengths[row]++] = placed;
        rowOfTile[placed++] = row;
    }
}
