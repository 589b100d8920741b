package org.slidingpuzzle.solver.pattern;

import java.util.Arrays;
import org.slidingpuzzle.solver.goal.View;

/**
 * A split of a goal's tiles into patterns. Each move belongs to one pattern, so their tables' values add up to a lower
 * bound (Korf and Felner, 2002). A set of tiles is an int with the bit of each tile's number.
 *
 * @param letters the pattern of each tile from 1 up, as {@code a} to {@code d}
 */
public record Partition(String letters) {
    /** The most patterns that a search keeps for a partition. */
    public static final int MOST_PATTERNS = 4;

    /** Cuts so many tiles into runs of a length, from the last. The short run is then nearest the gap. */
    public static Partition bands(int tiles, int length) {
        StringBuilder letters = new StringBuilder();
        for (int fromLast = 0; fromLast < tiles; fromLast++) {
            letters.append((char) ('a' + fromLast / length));
        }
        return new Partition(letters.reverse().toString());
    }

    public int patterns() {
        int last = 0;
        for (int tile = 1; tile <= letters.length(); tile++) {
            last = Math.max(last, patternOf(tile));
        }
        return last + 1;
    }

    int patternOf(int tile) {
        return letters.charAt(tile - 1) - 'a';
    }

    /** Returns the set of a pattern's tiles. */
    public int tiles(int pattern) {
        int tiles = 0;
        for (int tile = 1; tile <= letters.length(); tile++) {
            tiles |= patternOf(tile) == pattern ? 1 << tile : 0;
        }
        return tiles;
    }

    /** Lists the tiles of a set in ascending order. */
    static int[] list(int tiles) {
        int[] list = new int[Integer.bitCount(tiles)];
        int rest = tiles;
        for (int place = 0; place < list.length; place++, rest &= rest - 1) {
            list[place] = Integer.numberOfTrailingZeros(rest);
        }
        return list;
    }

    /** Returns the partition that this one amounts to when the board is seen through a symmetry of the goal. */
    Partition through(View view) {
        StringBuilder seen = new StringBuilder();
        for (int tile = 1; tile <= letters.length(); tile++) {
            seen.append(letters.charAt(view.tile(tile) - 1));
        }
        return new Partition(seen.toString());
    }

    /** Returns a text that two partitions share exactly if they group the tiles alike, whatever their letters. */
    public String grouping() {
        int[] sets = new int[patterns()];
        for (int pattern = 0; pattern < sets.length; pattern++) {
            sets[pattern] = tiles(pattern);
        }
        Arrays.sort(sets);
        return Arrays.toString(sets);
    }

    /** Returns how many pairs of tiles are together in one of two partitions and apart in the other. */
    int pairsRegrouped(Partition other) {
        int pairs = 0;
        for (int tile = 2; tile <= letters.length(); tile++) {
            for (int lower = 1; lower < tile; lower++) {
                boolean togetherHere = patternOf(tile) == patternOf(lower);
                pairs += togetherHere == (other.patternOf(tile) == other.patternOf(lower)) ? 0 : 1;
            }
        }
        return pairs;
    }

    @Override
    public String toString() {
        return letters;
    }
}
