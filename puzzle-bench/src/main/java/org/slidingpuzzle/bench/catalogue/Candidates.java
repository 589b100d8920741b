package org.slidingpuzzle.bench.catalogue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.SeededRandom;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.pattern.Catalogue;
import org.slidingpuzzle.solver.pattern.Partition;

/**
 * Proposes partitions that are worth measuring. Tiles that end side by side get in each other's way, and a table sees
 * that only within one pattern. So a good partition keeps many such pairs together, and a good partner for it keeps
 * together those that it splits. Both are found by simulated annealing.
 */
final class Candidates {
    private static final int WINS_SAMPLED = 200;
    private static final int SWAPS = 3_000;
    private static final int RESTARTS = 500;
    private static final int PARTNERS = 30;
    private static final int VARIED = 6;
    private static final int RESTARTS_PER_PARTNER = 12;

    /** What is left of a pair's worth each time that a partition has kept it together. */
    private static final double FADING = 0.5;

    private final GoalClass goalClass;
    private final int tiles;
    private final int largest;
    private final RandomGenerator random = new SeededRandom(1);

    /** By two tiles: the share of wins in which they are neighbours. */
    private final double[][] affinity;

    /** Takes the tiles of the largest pattern. */
    Candidates(GoalClass goalClass, int largest) {
        this.goalClass = goalClass;
        this.largest = largest;
        tiles = goalClass.size().cells() - 1;
        affinity = new double[tiles + 1][tiles + 1];
        for (int draw = 0; draw < WINS_SAMPLED; draw++) {
            Board win = goalClass.standard().drawWin(random);
            for (int cell = 0; cell <= tiles; cell++) {
                for (Direction direction : Direction.values()) {
                    int next = win.size().neighbour(cell, direction);
                    affinity[win.tileAt(cell)][next < 0 ? 0 : win.tileAt(next)] += 1.0 / WINS_SAMPLED;
                }
            }
        }
    }

    /** Returns partitions that are not mirror images of each other: compact ones and their partners by turns. */
    List<Partition> list() {
        Map<String, Partition> found = new HashMap<>();
        for (int restart = 0; restart < RESTARTS; restart++) {
            Partition partition = anneal(affinity);
            found.putIfAbsent(keyOf(partition), partition);
        }
        List<Partition> compact = new ArrayList<>(found.values());
        compact.sort(Comparator.comparingDouble((Partition one) -> -worth(one, affinity))
                .thenComparing(Partition::letters));
        compact.add(0, Partition.bands(tiles, largest));
        Map<String, Partition> list = new LinkedHashMap<>();
        double[][] wanted = copyOf(affinity);
        for (int rank = 0; rank < compact.size(); rank++) {
            list.putIfAbsent(keyOf(compact.get(rank)), compact.get(rank));
            if (rank < PARTNERS) {
                for (Partition variant : rank < VARIED ? variantsOf(compact.get(rank)) : List.<Partition>of()) {
                    list.putIfAbsent(keyOf(variant), variant);
                }
                fade(compact.get(rank), wanted);
                Partition partner = bestFor(wanted);
                list.putIfAbsent(keyOf(partner), partner);
                fade(partner, wanted);
            }
        }
        return List.copyOf(list.values());
    }

    /** Splits each two patterns afresh, away from where they were split. The others stay, and cost no more look-ups. */
    private List<Partition> variantsOf(Partition partition) {
        List<Partition> variants = new ArrayList<>();
        double[][] wanted = copyOf(affinity);
        fade(partition, wanted);
        for (char one = 'b'; one < 'a' + partition.patterns() && partition.patterns() > 2; one++) {
            for (char other = 'a'; other < one; other++) {
                variants.add(anneal(partition.letters().toCharArray(), "" + one + other, wanted));
            }
        }
        return variants;
    }

    private static double[][] copyOf(double[][] pairs) {
        return Arrays.stream(pairs).map(double[]::clone).toArray(double[][]::new);
    }

    private List<Partition> imagesOf(Partition partition) {
        return new Catalogue(goalClass, Catalogue.Kind.ADDITIVE, List.of(partition))
                .images().stream().map(Catalogue.Image::partition).toList();
    }

    private String keyOf(Partition partition) {
        return imagesOf(partition).stream()
                .map(Partition::grouping)
                .sorted()
                .findFirst()
                .orElseThrow();
    }

    /** Lowers the worth of the pairs that a partition keeps together, and then brings the sum of all back up. */
    private void fade(Partition partition, double[][] wanted) {
        for (Partition image : imagesOf(partition)) {
            for (int tile = 1; tile <= tiles; tile++) {
                for (int other = 1; other <= tiles; other++) {
                    wanted[tile][other] *=
                            image.letters().charAt(tile - 1) == image.letters().charAt(other - 1) ? FADING : 1;
                }
            }
        }
        Partition whole = new Partition("a".repeat(tiles));
        double scale = worth(whole, affinity) / worth(whole, wanted);
        for (int tile = 1; tile <= tiles; tile++) {
            for (int other = 1; other <= tiles; other++) {
                wanted[tile][other] = (wanted[tile][other] * scale + affinity[tile][other]) / 2;
            }
        }
    }

    private Partition bestFor(double[][] wanted) {
        Partition best = anneal(wanted);
        for (int restart = 1; restart < RESTARTS_PER_PARTNER; restart++) {
            Partition next = anneal(wanted);
            best = worth(next, wanted) > worth(best, wanted) ? next : best;
        }
        return best;
    }

    private double worth(Partition partition, double[][] pairs) {
        char[] letters = partition.letters().toCharArray();
        double sum = 0;
        for (int place = 0; place < tiles; place++) {
            sum += keptWith(place, letters, pairs);
        }
        return sum;
    }

    private double keptWith(int place, char[] letters, double[][] pairs) {
        double sum = 0;
        for (int other = 0; other < tiles; other++) {
            sum += letters[other] == letters[place] ? pairs[place + 1][other + 1] : 0;
        }
        return sum;
    }

    /** Starts from patterns that are as large as can be or, now and then, all alike. Swaps keep their sizes. */
    private Partition anneal(double[][] pairs) {
        char[] letters = Partition.bands(tiles, largest).letters().toCharArray();
        if (random.nextInt(3) == 0 && letters[0] > 'b') {
            int patterns = letters[0] - 'a' + 1;
            for (int place = 0; place < tiles; place++) {
                letters[place] = (char) ('a' + place % patterns);
            }
        }
        return anneal(letters, "abcd", pairs);
    }

    /** Swaps tiles among the patterns that have some letters. */
    private Partition anneal(char[] letters, String movable, double[][] pairs) {
        int[] places = IntStream.range(0, tiles)
                .filter(place -> movable.indexOf(letters[place]) >= 0)
                .toArray();
        for (int left = SWAPS; left > 0; left--) {
            int one = places[random.nextInt(places.length)];
            int other = places[random.nextInt(places.length)];
            double before = keptWith(one, letters, pairs) + keptWith(other, letters, pairs);
            swap(letters, one, other);
            double gain = keptWith(one, letters, pairs) + keptWith(other, letters, pairs) - before;
            double temperature = 0.05 + 0.7 * left / SWAPS;
            if (gain < temperature * Math.log(random.nextDouble())) {
                swap(letters, one, other);
            }
        }
        return new Partition(new String(letters));
    }

    private static void swap(char[] letters, int one, int other) {
        char letter = letters[one];
        letters[one] = letters[other];
        letters[other] = letter;
    }
}
