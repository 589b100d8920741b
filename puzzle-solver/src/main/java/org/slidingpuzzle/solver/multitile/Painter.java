package org.slidingpuzzle.solver.multitile;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slidingpuzzle.core.SeededRandom;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.goal.TileKinds;

/**
 * Chooses colourings for one goal, one after another. Merging two tiles loses least if their homes are near, and tables
 * prune best together if each tells apart the tiles that the others merge. So each pair of tiles of one colour has a
 * price, which rises once the pair has been merged, and a seeded hill climb looks for the cheapest colouring that fits.
 */
final class Painter {
    private static final int CLIMBS = 20;

    /** What merging two tiles once adds to the price of doing so again. Neighbours cost 1 to begin with. */
    private static final double REPEAT_PRICE = 1.5;

    /** Where tiles have no cells of their own, the price of merging two whose numbers differ by 1. */
    private static final double NUMBER_PRICE = 0.15;

    /** The price of merging a tile with one that may end anywhere. */
    private static final double FREE_PRICE = 4;

    /** The price of a table for each time that it takes what it may, once it takes more. It outweighs all others. */
    private static final double OVERSIZE_PRICE = 1e6;

    /** The sets of tiles that the goal does not tell apart, which always share a colour. */
    private final int[][] kinds;

    /** For each two kinds, the price of giving them one colour. */
    private final double[][] prices;

    private final RandomGenerator random = new SeededRandom(0);

    Painter(GoalModel goal) {
        kinds = kindsOf(goal);
        prices = new double[kinds.length][kinds.length];
        for (int kind = 0; kind < kinds.length; kind++) {
            for (int other = 0; other < kind; other++) {
                prices[kind][other] =
                        kinds[kind].length * kinds[other].length * pairPrice(goal, kinds[kind][0], kinds[other][0]);
            }
        }
    }

    private static int[][] kindsOf(GoalModel goal) {
        return goal.kinds()
                .map(known -> Arrays.stream(known.kinds()).mapToObj(known::tilesOf))
                .orElseGet(() -> IntStream.range(1, goal.size().cells()).mapToObj(tile -> new int[] {tile}))
                .toArray(int[][]::new);
    }

    /** Returns the number of tiles of each kind. */
    static int[] countsOf(GoalModel goal) {
        return Arrays.stream(kindsOf(goal)).mapToInt(tiles -> tiles.length).toArray();
    }

    /** The price is the squared distance between homes. Tiles with no cells of their own end near those of like number. */
    private static double pairPrice(GoalModel goal, int tile, int other) {
        Size size = goal.size();
        if (goal.kinds().isEmpty()) {
            return (double) (tile - other) * (tile - other) * NUMBER_PRICE;
        }
        TileKinds known = goal.kinds().get();
        if (known.isFree(tile) || known.isFree(other)) {
            return FREE_PRICE;
        }
        double sum = 0;
        for (int cell : known.ends(tile)) {
            for (int otherCell : known.ends(other)) {
                sum += Math.pow(size.row(cell) - size.row(otherCell), 2)
                        + Math.pow(size.column(cell) - size.column(otherCell), 2);
            }
        }
        return sum / (known.ends(tile).length * known.ends(other).length);
    }

    /** Returns up to so many colourings, whose tiles can stand in at most so many orders between them. */
    List<Colouring> colourings(int count, long mostOrders) {
        if (kinds.length <= Colouring.MOST_COLOURS) {
            Colouring exact = spell(IntStream.range(0, kinds.length).toArray());
            if (Colouring.orders(exact.counts()) <= mostOrders) {
                return List.of(exact);
            }
        }
        return Stream.generate(() -> next(mostOrders / count))
                .limit(count)
                .distinct()
                .toList();
    }

    private Colouring next(long mostOrders) {
        int[] best = new int[kinds.length];
        for (int climb = 0; climb < CLIMBS; climb++) {
            int[] colours = new int[kinds.length];
            Arrays.setAll(colours, kind -> random.nextInt(Colouring.MOST_COLOURS / 2));
            boolean hasImproved = true;
            while (hasImproved) {
                hasImproved = improve(colours, mostOrders);
            }
            if (price(colours, mostOrders) < price(best, mostOrders)) {
                best = colours;
            }
        }
        for (int kind = 0; kind < kinds.length; kind++) {
            for (int other = 0; other < kind; other++) {
                prices[kind][other] += best[kind] == best[other] ? REPEAT_PRICE : 0;
            }
        }
        return spell(best);
    }

    /** Tries giving each kind each other colour, and exchanging the colours of each two. Keeps what lowers the price. */
    private boolean improve(int[] colours, long mostOrders) {
        double before = price(colours, mostOrders);
        double least = before;
        for (int kind = 0; kind < kinds.length; kind++) {
            for (int change = 0; change < Colouring.MOST_COLOURS + kind; change++) {
                int[] tried = colours.clone();
                int other = change - Colouring.MOST_COLOURS;
                tried[kind] = other < 0 ? change : colours[other];
                if (other >= 0) {
                    tried[other] = colours[kind];
                }
                double price = tried[kind] == colours[kind] ? least : price(tried, mostOrders);
                if (price < least) {
                    least = price;
                    System.arraycopy(tried, 0, colours, 0, tried.length);
                }
            }
        }
        return least < before;
    }

    private double price(int[] colours, long mostOrders) {
        int[] counts = new int[Colouring.MOST_COLOURS];
        double price = 0;
        for (int kind = 0; kind < kinds.length; kind++) {
            counts[colours[kind]] += kinds[kind].length;
            for (int other = 0; other < kind; other++) {
                price += colours[other] == colours[kind] ? prices[kind][other] : 0;
            }
        }
        long orders = Colouring.orders(counts);
        return orders > mostOrders ? price + OVERSIZE_PRICE * orders / mostOrders : price;
    }

    /** Letters are given out in the order in which the colours first appear. */
    private Colouring spell(int[] colours) {
        int[] colourOfTile =
                new int[Arrays.stream(kinds).mapToInt(tiles -> tiles.length).sum()];
        for (int kind = 0; kind < kinds.length; kind++) {
            for (int tile : kinds[kind]) {
                colourOfTile[tile - 1] = colours[kind];
            }
        }
        char[] letterOfColour = new char[Colouring.MOST_COLOURS];
        char unused = 'a';
        StringBuilder letters = new StringBuilder();
        for (int colour : colourOfTile) {
            if (letterOfColour[colour] == 0) {
                letterOfColour[colour] = unused++;
            }
            letters.append(letterOfColour[colour]);
        }
        return new Colouring(letters.toString());
    }
}
