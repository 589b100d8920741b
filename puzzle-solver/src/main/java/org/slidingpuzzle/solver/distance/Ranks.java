package org.slidingpuzzle.solver.distance;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Numbers the orders in which a board's tiles can be read, skipping the gap. The rank is the sum over places p of p!
 * times the number of higher tiles before p. A sideways move keeps it, and a vertical one changes only a few digits.
 */
final class Ranks {
    private Ranks() {}

    static int factorial(int n) {
        return n <= 1 ? 1 : n * factorial(n - 1);
    }

    static int of(int[] tiles) {
        int rank = 0;
        int weight = 1;
        int place = 0;
        int seen = 0;
        for (int tile : tiles) {
            if (tile != 0) {
                rank += weight * Integer.bitCount(seen >>> tile);
                seen |= 1 << tile;
                weight *= ++place;
            }
        }
        return rank;
    }

    /** Lists the rank of every order in which each place has one of the tiles allowed there, given a bit each. */
    static void forEach(int[] allowed, IntConsumer ranks) {
        fill(allowed, 0, 0, 0, 1, ranks);
    }

    private static void fill(int[] allowed, int place, int seen, int rank, int weight, IntConsumer ranks) {
        if (place == allowed.length) {
            ranks.accept(rank);
            return;
        }
        for (int rest = allowed[place] & ~seen; rest != 0; rest &= rest - 1) {
            int tile = Integer.numberOfTrailingZeros(rest);
            int longer = rank + weight * Integer.bitCount(seen >>> tile);
            fill(allowed, place + 1, seen | 1 << tile, longer, weight * (place + 1), ranks);
        }
    }

    /** Returns the tiles of the board with a rank and a cell for its gap. */
    static int[] tiles(int cells, int gap, int rank) {
        int[] unused = new int[cells - 1];
        Arrays.setAll(unused, higher -> cells - 1 - higher);
        int[] tiles = new int[cells];
        for (int place = cells - 2; place >= 0; place--) {
            int higher = rank / factorial(place) % (place + 1);
            tiles[place < gap ? place : place + 1] = unused[higher];
            System.arraycopy(unused, higher + 1, unused, higher, place - higher);
        }
        return tiles;
    }
}
