package org.slidingpuzzle.solver.pattern;

/** What additive tables say of a board, with all that a search needs to carry on from it. */
public final class Estimate {
    private final long[] placements;
    private final int[] values;
    private final int[][] patternsOfImage;

    Estimate(long[] placements, int[] values, int[][] patternsOfImage) {
        this.placements = placements;
        this.values = values;
        this.patternsOfImage = patternsOfImage;
    }

    /** Returns the {@link Placement} of each of the catalogue's patterns, residue included. */
    public long[] placements() {
        return placements;
    }

    /** Returns the value of one pattern of an image. */
    public int value(int image, int letter) {
        return values[patternsOfImage[image][letter]];
    }

    /** Returns an image's lower bound: the sum of its patterns' values. */
    public int moves(int image) {
        int sum = 0;
        for (int number : patternsOfImage[image]) {
            sum += values[number];
        }
        return sum;
    }
}
