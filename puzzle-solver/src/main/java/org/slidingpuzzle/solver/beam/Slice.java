package org.slidingpuzzle.solver.beam;

import java.util.Arrays;
import org.slidingpuzzle.solver.work.Budget;

/** One thread's share of a beam's level: a run of parents, and their children until the cut is known. */
final class Slice {
    private static final int SEEN_BITS = 16;
    private static final int PARENTS_BETWEEN_CHECKS = 2048;

    final int[] histogram = new int[Level.SCORES];

    private final Scorer scorer;

    /**
     * Recent hashes, each overwriting the last in its place. Boards that repeat are close relatives, which a level
     * keeps near each other, so a table that fits the cache catches nearly all. It also stops a narrow beam circling.
     */
    private final int[] seen = new int[1 << SEEN_BITS];

    private long[] children = new long[0];
    private int[] parents = new int[0];
    private int count;
    private int generated;

    /** Four times the parent, plus the direction, of a child that is the goal; or -1. */
    private int winner;

    Slice(Scorer scorer) {
        this.scorer = scorer;
    }

    void forget() {
        Arrays.fill(seen, 0);
    }

    int generated() {
        return generated;
    }

    int winner() {
        return winner;
    }

    /** Scores the children of some parents, adding {@code shift} to each score. Stops early if the budget ends. */
    void expand(Level level, int first, int end, int shift, Budget budget) {
        int most = 3 * (end - first) + 1;
        if (most > children.length) {
            children = new long[most + most / 2];
            parents = new int[children.length];
        }
        Arrays.fill(histogram, 0);
        count = 0;
        generated = 0;
        winner = -1;
        int from = first;
        do {
            expand(level, from, Math.min(end, from + PARENTS_BETWEEN_CHECKS), shift);
            from += PARENTS_BETWEEN_CHECKS;
        } while (from < end && !budget.isSpent());
    }

    /** Counts in locals: the fields of two threads' slices may share a cache line. */
    private void expand(Level level, int first, int end, int shift) {
        int made = 0;
        int fresh = count;
        for (int parent = first; parent < end; parent++) {
            long node = level.nodes[parent];
            int gap = Level.gap(node);
            int state = parent * scorer.stateBytes();
            for (int ways = scorer.waysOn(gap, Level.direction(node)); ways != 0; ways &= ways - 1) {
                int direction = Integer.numberOfTrailingZeros(ways);
                int from = scorer.mover(gap, direction);
                long effect = scorer.effect(level.states, state, from, gap);
                int hash = Level.hash(node ^ effect);
                int score = Math.max(0, Math.min(Level.SCORES - 1, Level.score(node) + (int) effect + shift));
                if (hash == 0 && scorer.wins(level.states, state, from, gap)) {
                    winner = 4 * parent + direction;
                }
                // A repeat is written too and then overwritten, so that no branch waits on the table.
                int key = hash ^ scorer.gapKey(from);
                int place = key >>> (Integer.SIZE - SEEN_BITS);
                int differences = seen[place] ^ key;
                int isFresh = (differences | -differences) >>> (Integer.SIZE - 1);
                seen[place] = key;
                children[fresh] = Level.node(hash, score, from, direction);
                parents[fresh] = parent;
                histogram[score] += isFresh;
                fresh += isFresh;
                made++;
            }
        }
        count = fresh;
        generated += made;
    }

    /** Makes the children that score under a cut, and so many that score exactly that, from a place in the next level. */
    void keep(Level level, int cut, int atCut, Level next, int firstPlace, long[] links) {
        // Sorting out the survivors first, without a branch, spares the copying loop a wrong guess for every other
        // child.
        int kept = 0;
        int tiesLeft = atCut;
        for (int i = 0; i < count; i++) {
            int score = Level.score(children[i]);
            children[kept] = children[i];
            parents[kept] = parents[i];
            kept += (score - cut) >>> (Integer.SIZE - 1);
            if (score == cut && tiesLeft > 0) {
                tiesLeft--;
                kept++;
            }
        }
        int bytes = scorer.stateBytes();
        for (int i = 0; i < kept; i++) {
            int parent = parents[i];
            int state = (firstPlace + i) * bytes;
            System.arraycopy(level.states, parent * bytes, next.states, state, bytes);
            scorer.slide(next.states, state, Level.gap(children[i]), Level.gap(level.nodes[parent]));
            next.nodes[firstPlace + i] = children[i];
            Links.keep(links, parent, Level.direction(children[i]));
        }
    }
}
