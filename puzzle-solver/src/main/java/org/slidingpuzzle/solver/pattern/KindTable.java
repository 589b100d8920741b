package org.slidingpuzzle.solver.pattern;

import java.util.Arrays;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.solver.goal.TileKinds;

/**
 * The table of one pattern of an open goal. Tiles of one kind are not told apart, and the gap's cell counts. Each entry
 * has two distances to a win: the <em>full</em> one counts every move and is a bound by itself, and the
 * <em>additive</em> one counts only the moves of the pattern's own tiles. Immutable once built.
 *
 * <p>A <em>place</em> is an int that says how the pattern stands: its {@linkplain KindOrders order} above its
 * {@linkplain GapBlocks block}.
 */
public final class KindTable {
    private static final int BLOCK_BITS = 19;

    static final int MOST_BLOCKS = 1 << BLOCK_BITS;
    static final int MOST_ORDERS = 1 << (Integer.SIZE - BLOCK_BITS);

    private static final int OUTSIDE = -1;
    private static final int MOST_MOVES = 0xFF;

    private final TileKinds kinds;

    /** By tile: the number of its kind within the pattern, or {@link #OUTSIDE}. */
    private final int[] numbers;

    /** By that number: one tile of the kind. */
    private final int[] samples;

    /** The cells that a win fills with tiles of the pattern, whichever win it is. */
    private final long homes;

    private final GapBlocks blocks;
    private final KindOrders orders;
    private final int[] steps;
    private final char[] shifted;
    private final int shifts;

    /** The entries of each order: its blocks, rounded up to whole words of a bitset. */
    private final int row;

    /** The additive distance in the high byte, and the full one in the low. */
    private final char[] entries;

    /** Takes the pattern's tiles, kind by kind. It may have only some of a kind's tiles. */
    KindTable(TileKinds kinds, int[][] pattern, GapBlocks blocks) {
        this.kinds = kinds;
        this.blocks = blocks;
        numbers = new int[kinds.size().cells()];
        Arrays.fill(numbers, OUTSIDE);
        samples = new int[pattern.length];
        long wanted = 0;
        for (int number = 0; number < pattern.length; number++) {
            samples[number] = pattern[number][0];
            for (int tile : pattern[number]) {
                numbers[tile] = number;
            }
            for (int cell = 0;
                    cell < numbers.length && pattern[number].length == kinds.count(samples[number]);
                    cell++) {
                wanted |= kinds.wantedAt(cell) == kinds.kindOf(samples[number]) ? 1L << cell : 0;
            }
        }
        homes = wanted;
        orders = new KindOrders(counts(pattern), kinds.size().width());
        steps = blocks.steps;
        shifted = orders.shifted;
        shifts = orders.shifts;
        row = (blocks.count() + Long.SIZE - 1) / Long.SIZE * Long.SIZE;
        entries = new char[row * orders.count()];
    }

    static int[] counts(int[][] pattern) {
        return Arrays.stream(pattern).mapToInt(tiles -> tiles.length).toArray();
    }

    /** Returns how the pattern stands on a board. */
    public int placeOn(Board board) {
        long set = 0;
        long word = 0;
        for (int cell = 0; cell < numbers.length; cell++) {
            int number = numbers[board.tileAt(cell)];
            if (number != OUTSIDE) {
                word = KindOrders.with(word, Long.bitCount(set), number);
                set |= 1L << cell;
            }
        }
        return orders.orderOf(word) << BLOCK_BITS | blocks.block(set, board.gapCell());
    }

    /** Returns the place after any tile slides in a direction, given by its position in the enum. */
    public int after(int place, int direction) {
        int step = steps[(place & (MOST_BLOCKS - 1)) * GapBlocks.DIRECTIONS + direction];
        int order = shifted[(place >>> BLOCK_BITS) * shifts + (step & GapBlocks.SHIFT_MASK)];
        return order << BLOCK_BITS | step >>> GapBlocks.BLOCK_SHIFT;
    }

    /** Returns both distances of a place, for {@link #full} and {@link #additive}. */
    public int entry(int place) {
        return entries[(place >>> BLOCK_BITS) * row + (place & (MOST_BLOCKS - 1))];
    }

    public static int full(int entry) {
        return entry & MOST_MOVES;
    }

    public static int additive(int entry) {
        return entry >>> Byte.SIZE;
    }

    /** Fills in both distances. It runs {@code checkIn} often, which may stop it by throwing. */
    void build(Runnable checkIn) {
        long[] wins = wins();
        search(wins.clone(), false, checkIn);
        search(wins, true, checkIn);
    }

    /** Returns a bitset of the entries in which the pattern's tiles and the gap stand as in some win. */
    private long[] wins() {
        long allowed = 0;
        for (int tile : samples) {
            for (int cell : kinds.ends(tile)) {
                allowed |= 1L << cell;
            }
        }
        long[] wins = new long[entries.length / Long.SIZE];
        int[] gapEnds = kinds.ends(0);
        for (long set : blocks.sets()) {
            boolean mayWin = (set & ~allowed) == 0 && (homes & ~set) == 0;
            for (int order = 0; mayWin && order < orders.count(); order++) {
                if (isAtEnd(set, orders.word(order))) {
                    for (int gap : gapEnds) {
                        if ((set >>> gap & 1) == 0) {
                            int entry = order * row + blocks.block(set, gap);
                            wins[entry / Long.SIZE] |= 1L << entry;
                        }
                    }
                }
            }
        }
        return wins;
    }

    private boolean isAtEnd(long set, long word) {
        int place = 0;
        for (long rest = set; rest != 0; rest &= rest - 1) {
            if (!kinds.mayEnd(samples[KindOrders.kindAt(word, place++)], Long.numberOfTrailingZeros(rest))) {
                return false;
            }
        }
        return true;
    }

    /** A breadth-first search on bitsets. For the additive distance, other tiles' moves stay within a level. */
    private void search(long[] wins, boolean isAdditive, Runnable checkIn) {
        long[] seen = new long[wins.length];
        long[] level = wins;
        long[] next = new long[wins.length];
        for (int moves = 0; ; moves++) {
            checkIn.run();
            // A distance that is cut off is still a lower bound.
            int value = Math.min(moves, MOST_MOVES) << (isAdditive ? Byte.SIZE : 0);
            boolean hasGrown = false;
            for (int order = 0; order < orders.count(); order++) {
                hasGrown |= expand(order, value, seen, level, isAdditive ? level : next, next);
            }
            if (!hasGrown) {
                return;
            }
            long[] emptied = level;
            level = next;
            next = emptied;
        }
    }

    /** Takes one order's entries out of a level, and marks their neighbours. Returns whether any was new. */
    private boolean expand(int order, int value, long[] seen, long[] level, long[] byOthers, long[] byOwn) {
        long[][] reached = {byOthers, byOwn};
        int first = order * row;
        int start = first / Long.SIZE;
        int end = start + row / Long.SIZE;
        boolean hasGrown = false;
        for (int word = start; word < end; word++) {
            long fresh = level[word] & ~seen[word];
            level[word] = 0;
            if (fresh != 0) {
                hasGrown = true;
                seen[word] |= fresh;
                for (; fresh != 0; fresh &= fresh - 1) {
                    int entry = word * Long.SIZE + Long.numberOfTrailingZeros(fresh);
                    entries[entry] |= (char) value;
                    for (int direction = 0; direction < GapBlocks.DIRECTIONS; direction++) {
                        int step = steps[(entry - first) * GapBlocks.DIRECTIONS + direction];
                        int neighbour = shifted[order * shifts + (step & GapBlocks.SHIFT_MASK)] * row
                                + (step >>> GapBlocks.BLOCK_SHIFT);
                        reached[step >>> GapBlocks.OWN_BIT & 1][neighbour >>> 6] |= 1L << neighbour;
                    }
                }
                // Another tile's move changes only the gap's cell, so it leads at most one word back.
                word = Math.max(start, word - 1) - 1;
            }
        }
        return hasGrown;
    }
}
