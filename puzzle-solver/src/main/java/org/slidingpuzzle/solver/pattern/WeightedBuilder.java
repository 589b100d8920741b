package org.slidingpuzzle.solver.pattern;

import java.util.Arrays;
import java.util.function.DoubleConsumer;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.solver.bound.Movers;
import org.slidingpuzzle.solver.work.Workers;

/**
 * Finds the {@linkplain WeightedShape weighted distances} of one pattern by Dijkstra's algorithm on bitsets, a level of
 * equal distance at a time. Here a <em>stance</em> is the pattern's cells with the gap's own cell, and has a bit for
 * each order in each of three planes.
 *
 * <p>The gap changes colour at every move, so a level writes the stances of one colour and reads those of the other,
 * and threads need no locks. An entry is needed for three levels after it is reached. Until then its bit of
 * {@link #settled} is clear, and it has a bit in one of the two code planes, which take turns. Afterwards those two hold
 * its code.
 */
final class WeightedBuilder {
    /** A search keeps the distance less twice the additive one in 8 bits. Up to this level that is sure to fit. */
    private static final int HIGHEST_LEVEL = 300;

    /** An entry is settled this many levels after it is reached, when no move can still need it. */
    private static final int LEVELS_WAITING = WeightedShape.OWN_WEIGHT + 1;

    private static final int DIRECTIONS = 4;
    private static final int SETS_PER_TASK = 16;

    private final AdditiveShape shape;
    private final int cells;
    private final int free;
    private final int words;
    private final int[] movers;
    private final Board win;
    private final Rotations rotations;
    private final int[] sets;
    private final int[] numberOfSet;

    /** For each stance and direction: the stance that the move leads to above its rotation, or -1. */
    private final int[] edges;

    private final long[] settled;
    private final long[][] codes;

    /** For each code plane, how many entries of each stance are waiting in it. */
    private final int[][] waiting;

    private final int[] reached;

    WeightedBuilder(AdditiveShape shape) {
        this.shape = shape;
        cells = shape.goal().size().cells();
        free = cells - shape.tiles().length;
        words = shape.wordsPerBlock();
        movers = Movers.table(shape.goal().size());
        win = shape.goal().wins().iterator().next();
        rotations = new Rotations(shape.tiles().length);
        sets = new int[shape.blocks().sets()];
        numberOfSet = new int[1 << cells];
        int count = 0;
        for (int set = 0; set < numberOfSet.length; set++) {
            if (Integer.bitCount(set) == shape.tiles().length) {
                numberOfSet[set] = count;
                sets[count++] = set;
            }
        }
        int stances = sets.length * free;
        edges = new int[stances * DIRECTIONS];
        settled = new long[stances * words];
        codes = new long[2][stances * words];
        waiting = new int[2][stances];
        reached = new int[stances];
    }

    int[] sets() {
        return sets;
    }

    int stanceOf(int set, int gap) {
        return numberOfSet[set] * free + Placement.placeOf(~set, gap);
    }

    /** Returns the plane of a code's low or high bit. */
    long[] codes(int bit) {
        return codes[bit];
    }

    /** Returns a plane that is of no more use once the search is over. */
    long[] sparePlane() {
        return settled;
    }

    /** Tells whether the distances are even with the gap in a cell. */
    boolean isEven(int gap) {
        return win.size().distance(gap, win.gapCell()) % 2 == 0;
    }

    void search(Workers workers, DoubleConsumer progress) {
        linkStances();
        long placement = Placement.of(0, shape.tiles(), win.cells());
        int home = stanceOf(Placement.cells(placement), win.gapCell());
        int rank = Placement.rank(placement);
        codes[0][home * words + rank / Long.SIZE] = 1L << rank;
        waiting[0][home] = 1;
        reached[home] = 1;
        int[] colourCells = new int[2];
        for (int cell = 0; cell < cells; cell++) {
            colourCells[isEven(cell) ? 0 : 1] |= 1 << cell;
        }
        for (int level = 1; sum(waiting[0]) + sum(waiting[1]) > 0; level++) {
            if (level > HIGHEST_LEVEL + LEVELS_WAITING) {
                throw new IllegalStateException("the weighted distances of " + win.size() + " are too great");
            }
            progress.accept((double) sum(reached) / reached.length / shape.orders());
            advance(level, colourCells[level % 2], workers);
        }
    }

    private static long sum(int[] counts) {
        long sum = 0;
        for (int count : counts) {
            sum += count;
        }
        return sum;
    }

    private void linkStances() {
        for (int set : sets) {
            for (int rest = ~set & ((1 << cells) - 1); rest != 0; rest &= rest - 1) {
                int gap = Integer.numberOfTrailingZeros(rest);
                for (int direction = 0; direction < DIRECTIONS; direction++) {
                    int from = movers[gap * DIRECTIONS + direction];
                    int edge = -1;
                    if (from >= 0) {
                        boolean isOwn = (set >>> from & 1) != 0;
                        int there = isOwn ? set ^ 1 << from ^ 1 << gap : set;
                        // The entries come from there to here, so the rotation is that of the slide undone.
                        int rotation = isOwn ? rotations.of(there, gap, from) : Rotations.NONE;
                        edge = stanceOf(there, from) << Rotations.BITS | rotation;
                    }
                    edges[stanceOf(set, gap) * DIRECTIONS + direction] = edge;
                }
            }
        }
    }

    /** Returns the code plane in which the entries of a level wait. */
    private static int planeOf(int level) {
        return level >> 1 & 1;
    }

    private void advance(int level, int gapCells, Workers workers) {
        workers.forEach((sets.length + SETS_PER_TASK - 1) / SETS_PER_TASK, () -> {
            long[] arrivals = new long[words];
            return task -> {
                for (int number = task * SETS_PER_TASK;
                        number < Math.min(sets.length, (task + 1) * SETS_PER_TASK);
                        number++) {
                    for (int gaps = gapCells & ~sets[number]; gaps != 0; gaps &= gaps - 1) {
                        advance(stanceOf(sets[number], Integer.numberOfTrailingZeros(gaps)), level, arrivals);
                    }
                }
            };
        });
    }

    private void advance(int stance, int level, long[] arrivals) {
        boolean any = reached[stance] < shape.orders() && gather(stance, level, arrivals);
        if (any || waiting[planeOf(level)][stance] > 0) {
            int count = mark(stance * words, level, arrivals);
            waiting[planeOf(level)][stance] = count;
            reached[stance] += count;
            Arrays.fill(arrivals, 0);
        }
    }

    /** Collects the entries that are one move from a level at that move's cost; false if no such level is next to it. */
    private boolean gather(int stance, int level, long[] arrivals) {
        boolean any = false;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int edge = edges[stance * DIRECTIONS + direction];
            int source = edge >> Rotations.BITS;
            int plane = planeOf(level - (source / free == stance / free ? 1 : WeightedShape.OWN_WEIGHT));
            if (edge >= 0 && waiting[plane][source] > 0) {
                any = true;
                if ((edge & Rotations.MASK) == Rotations.NONE) {
                    copy(codes[plane], source * words, arrivals);
                } else {
                    scatter(codes[plane], source * words, rotations.ranksAfter(edge & Rotations.MASK), arrivals);
                }
            }
        }
        return any;
    }

    private void copy(long[] plane, int start, long[] arrivals) {
        long[] old = settled;
        for (int word = 0; word < arrivals.length; word++) {
            arrivals[word] |= plane[start + word] & ~old[start + word];
        }
    }

    private void scatter(long[] plane, int start, char[] ranksAfter, long[] arrivals) {
        long[] old = settled;
        for (int word = 0; word < arrivals.length; word++) {
            for (long rest = plane[start + word] & ~old[start + word]; rest != 0; rest &= rest - 1) {
                int rank = ranksAfter[word * Long.SIZE + Long.numberOfTrailingZeros(rest)];
                arrivals[rank >>> 6] |= 1L << rank;
            }
        }
    }

    /** Settles the entries of four levels ago, and lets the arrivals that are new wait in their place. */
    private int mark(int start, int level, long[] arrivals) {
        long[] old = settled;
        long[] own = codes[planeOf(level)];
        long[] other = codes[1 - planeOf(level)];
        int code = (level - LEVELS_WAITING) >> 1 & 3;
        long ownBit = -(code >> planeOf(level) & 1);
        long otherBit = -(code >> (1 - planeOf(level)) & 1);
        int count = 0;
        for (int word = 0; word < arrivals.length; word++) {
            int at = start + word;
            long settling = own[at] & ~old[at];
            long fresh = arrivals[word] & ~(old[at] | own[at] | other[at]);
            own[at] = (own[at] & (old[at] | ownBit)) | fresh;
            other[at] |= settling & otherBit;
            old[at] |= settling;
            count += Long.bitCount(fresh);
        }
        return count;
    }
}
