package org.slidingpuzzle.solver.pattern;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.bound.Movers;

/**
 * Which patterns of a catalogue a move changes, and in what order to look them up. A <em>move</em> is four times the
 * gap's cell plus a direction, as in {@link Movers}. Immutable.
 *
 * <p>The arrays have fixed lengths and every index is masked, which lets the compiler drop the range checks.
 */
public final class LookUps {
    private static final int MOVE_BITS = 7;
    private static final int MOVE_MASK = (1 << MOVE_BITS) - 1;
    private static final int CELL_BITS = 5;
    private static final int CELL_MASK = (1 << CELL_BITS) - 1;
    private static final int ROUND_BITS = 3;

    /** Above a pattern's number in the order: whether the same move has another pattern after it. */
    private static final int NEXT_SHIFT = 8;

    /** By tile, whether the move is sideways, and round. */
    private final short[] order = new short[2 << CELL_BITS << ROUND_BITS];

    /** By pattern and move: the cells that the tile goes to and comes from, as the pattern's table sees them. */
    private final short[] cells = new short[Placement.MOST_PATTERNS << MOVE_BITS];

    /** By pattern, a 1 in the byte of each image that has it. */
    private final long[] images = new long[Placement.MOST_PATTERNS];

    private int mostPerMove;
    private boolean startsSideways = true;

    /** Takes the numbers of each image's patterns. */
    LookUps(Size size, List<Pattern> patterns, int[][] patternsOfImage) {
        int[] movers = Movers.table(size);
        for (int number = 0; number < patterns.size(); number++) {
            for (int move = 0; move < movers.length; move++) {
                int to = patterns.get(number).view().cell(move >>> 2);
                int from = patterns.get(number).view().cell(Math.max(0, movers[move]));
                cells[number << MOVE_BITS | move] = (short) (to << CELL_BITS | from);
            }
        }
        for (int image = 0; image < patternsOfImage.length; image++) {
            for (int number : patternsOfImage[image]) {
                images[number] |= 1L << (Byte.SIZE * image);
            }
        }
        for (int tile = 1; tile < size.cells(); tile++) {
            fillOrder(tile, false, patterns);
            fillOrder(tile, true, patterns);
        }
    }

    /**
     * The most useful images come first, as they prune the most. Of the first two, one that sees the move as sideways
     * leads, because it finds its entry next to its parent's.
     */
    private void fillOrder(int tile, boolean isSideways, List<Pattern> patterns) {
        List<Integer> numbers = new ArrayList<>();
        for (int number = 0; number < patterns.size(); number++) {
            if (patterns.get(number).has(tile)) {
                numbers.add(number);
            }
        }
        if (numbers.size() > 1
                && patterns.get(numbers.get(0)).view().transposes() == isSideways
                && patterns.get(numbers.get(1)).view().transposes() != isSideways) {
            Collections.swap(numbers, 0, 1);
        }
        startsSideways &= patterns.get(numbers.get(0)).view().transposes() != isSideways;
        int first = first(tile, isSideways ? 2 : 0);
        for (int round = 0; round < numbers.size(); round++) {
            order[first + round] = (short) ((round + 1 < numbers.size() ? 1 << NEXT_SHIFT : 0) | numbers.get(round));
        }
        mostPerMove = Math.max(mostPerMove, numbers.size());
    }

    /** Tells whether every move's first look-up sees it as sideways. */
    public boolean startsSideways() {
        return startsSideways;
    }

    /** Returns the most patterns that one tile is in. */
    public int mostPerMove() {
        return mostPerMove;
    }

    /** Returns the place of the first look-up for a tile's move. The others follow it. Higher bits of a place are ignored. */
    public int first(int tile, int move) {
        // Directions 2 and 3 are the sideways ones.
        return (tile << 1 | (move >>> 1 & 1)) << ROUND_BITS;
    }

    public int pattern(int place) {
        return order[place & (order.length - 1)] & (Placement.MOST_PATTERNS - 1);
    }

    /** Returns 1 if another look-up follows the one at a place, and else 0. */
    public int hasNext(int place) {
        return order[place & (order.length - 1)] >>> NEXT_SHIFT;
    }

    /** Returns a move as a pattern's table sees it, for {@link #from} and {@link #to}. */
    public int cells(int pattern, int move) {
        return cells[(pattern << MOVE_BITS | (move & MOVE_MASK)) & (cells.length - 1)];
    }

    public static int from(int cells) {
        return cells & CELL_MASK;
    }

    public static int to(int cells) {
        return cells >>> CELL_BITS;
    }

    /** Returns a 1 in the byte of each image that has a pattern. */
    public long images(int pattern) {
        return images[pattern & (images.length - 1)];
    }
}
