package org.slidingpuzzle.solver.beam;

import java.util.Arrays;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.work.Budget;

/**
 * A beam search that improves a region of a board of any size. Unlike a {@link Beam} it seeks no layout, only a low
 * score, and it runs on one thread. A board's last surviving child takes over its state, so few states are copied.
 */
public final class RegionBeam {
    /**
     * When a search stops, and which of its boards it returns.
     *
     * @param depth the most moves
     * @param moveCost the best board is the one with the lowest score after adding this for each move
     * @param patience after so many depths with no new best board, the search ends
     */
    public record Horizon(int depth, int moveCost, int patience) {}

    /** The most that the states take. It is fixed, since an answer within a node limit may not depend on the heap. */
    private static final int MOST_STATE_CHARS = 8_000_000;

    private static final int MOST_BUCKETS = 1024;
    private static final int SEEN_PER_WIDTH = 16;
    private static final int NODES_BETWEEN_CHECKS = 1024;

    private final int[] histogram = new int[MOST_BUCKETS];
    private char[] states = new char[0];
    private Nodes level = new Nodes(0);
    private Nodes children = new Nodes(0);

    /** Where the states start that no board of the level uses. */
    private int[] free = new int[0];

    private int freeCount;

    /** Recent hashes, each overwriting the last in its place. */
    private int[] seen = new int[0];

    private int seenShift;
    private int lowest;

    /** Boards in the order of their parents. A move is four times the parent, plus the direction. */
    private static final class Nodes {
        final int[] scores;
        final int[] hashes;
        final int[] moves;
        final int[] gaps;
        final int[] states;
        int count;

        Nodes(int room) {
            scores = new int[room];
            hashes = new int[room];
            moves = new int[room];
            gaps = new int[room];
            states = new int[room];
        }
    }

    /** Returns the moves to the best board found, which are none if that is the first. A spent budget ends it early. */
    public Moves search(RegionScorer scorer, int widthWanted, Horizon horizon, Budget budget) {
        int width = Math.max(1, Math.min(widthWanted, MOST_STATE_CHARS / scorer.stateLength()));
        plant(scorer, width);
        Links links = new Links();
        long aboveRecord = 0;
        int recordDepth = 0;
        int recordBoard = 0;
        int unreported = 0;
        for (int depth = 1; depth <= horizon.depth() && depth - recordDepth <= horizon.patience(); depth++) {
            unreported += expand(scorer);
            if (children.count == 0) {
                break;
            }
            int best = keep(scorer, select(width), links.addLevel(level.count));
            aboveRecord += lowest + horizon.moveCost();
            if (aboveRecord < 0) {
                aboveRecord = 0;
                recordDepth = depth;
                recordBoard = best;
            }
            if (unreported >= NODES_BETWEEN_CHECKS) {
                budget.spend(unreported);
                unreported = 0;
                if (budget.isSpent()) {
                    break;
                }
            }
        }
        budget.spend(unreported);
        return links.pathTo(recordDepth, recordBoard);
    }

    private void plant(RegionScorer scorer, int width) {
        if (free.length < width) {
            free = new int[2 * width];
            level = new Nodes(free.length);
            children = new Nodes(3 * free.length + 2);
        }
        int length = scorer.stateLength();
        if (states.length < width * length) {
            states = new char[Math.min(MOST_STATE_CHARS, 2 * width * length)];
        }
        int seenLength = Integer.highestOneBit(Math.max(1 << 9, Math.min(1 << 16, SEEN_PER_WIDTH * width)));
        if (seen.length < seenLength) {
            seen = new int[seenLength];
        }
        Arrays.fill(seen, 0, seenLength, 0);
        seenShift = Integer.numberOfLeadingZeros(seenLength - 1);
        for (freeCount = 0; freeCount < width - 1; freeCount++) {
            free[freeCount] = (width - 1 - freeCount) * length;
        }
        scorer.write(states);
        level.count = 1;
        level.scores[0] = 0;
        level.hashes[0] = 1;
        level.moves[0] = Level.NO_MOVE;
        level.gaps[0] = scorer.firstGap();
        level.states[0] = 0;
    }

    /** Scores the children that were not seen of late, and returns how many were generated. */
    private int expand(RegionScorer scorer) {
        Nodes parents = level;
        Nodes made = children;
        int generated = 0;
        int fresh = 0;
        for (int parent = 0; parent < parents.count; parent++) {
            int gap = parents.gaps[parent];
            int state = parents.states[parent];
            for (int ways = scorer.waysOn(gap, parents.moves[parent]); ways != 0; ways &= ways - 1) {
                int direction = Integer.numberOfTrailingZeros(ways);
                int from = scorer.mover(gap, direction);
                int tile = states[state + from];
                int hash = parents.hashes[parent] + scorer.hashChange(tile, from, gap);
                made.scores[fresh] = parents.scores[parent] + scorer.scoreChange(states, state, tile, from, gap);
                made.hashes[fresh] = hash;
                made.moves[fresh] = 4 * parent + direction;
                int differences = seen[hash >>> seenShift] ^ hash;
                seen[hash >>> seenShift] = hash;
                fresh += (differences | -differences) >>> (Integer.SIZE - 1);
                generated++;
            }
        }
        made.count = fresh;
        return generated;
    }

    /** Moves the best children to the front, in their order, and returns how many they are. */
    private int select(int width) {
        int[] scores = children.scores;
        int count = children.count;
        int low = Integer.MAX_VALUE;
        int high = Integer.MIN_VALUE;
        for (int child = 0; child < count; child++) {
            low = Math.min(low, scores[child]);
            high = Math.max(high, scores[child]);
        }
        lowest = low;
        if (count <= width) {
            return count;
        }
        int buckets = Math.min(MOST_BUCKETS, Integer.highestOneBit(4 * count));
        int shift = Math.max(0, Integer.numberOfLeadingZeros(buckets - 1) - Integer.numberOfLeadingZeros(high - low));
        Arrays.fill(histogram, 0, buckets, 0);
        for (int child = 0; child < count; child++) {
            histogram[(scores[child] - low) >> shift]++;
        }
        int cut = 0;
        int tiesLeft = width;
        while (histogram[cut] < tiesLeft) {
            tiesLeft -= histogram[cut++];
        }
        int kept = 0;
        for (int child = 0; child < count; child++) {
            int bucket = (scores[child] - low) >> shift;
            scores[kept] = scores[child];
            children.hashes[kept] = children.hashes[child];
            children.moves[kept] = children.moves[child];
            kept += (bucket - cut) >>> (Integer.SIZE - 1);
            if (bucket == cut && tiesLeft > 0) {
                tiesLeft--;
                kept++;
            }
        }
        return kept;
    }

    /** Makes the first so many children the next level, with scores relative to the lowest, and returns its best. */
    private int keep(RegionScorer scorer, int kept, long[] links) {
        int[] moves = children.moves;
        for (int child = 0; child < kept; child++) {
            Links.keep(links, moves[child] >> 2, moves[child] & 3);
        }
        for (int parent = 0; parent < level.count; parent++) {
            free[freeCount] = level.states[parent];
            freeCount += Links.hasChild(links, parent) ? 0 : 1;
        }
        moves[kept] = -1;
        for (int child = 0; child < kept; child++) {
            int parent = moves[child] >> 2;
            int state = level.states[parent];
            if (moves[child + 1] >> 2 == parent) {
                int copy = free[--freeCount];
                System.arraycopy(states, state, states, copy, scorer.stateLength());
                state = copy;
            }
            int from = scorer.mover(level.gaps[parent], moves[child] & 3);
            scorer.slide(states, state, from, level.gaps[parent]);
            children.gaps[child] = from;
            children.states[child] = state;
        }
        int best = 0;
        for (int child = 0; child < kept; child++) {
            level.scores[child] = children.scores[child] - lowest;
            level.hashes[child] = children.hashes[child];
            level.moves[child] = moves[child] & 3;
            level.gaps[child] = children.gaps[child];
            level.states[child] = children.states[child];
            best = level.scores[child] < level.scores[best] ? child : best;
        }
        level.count = kept;
        return best;
    }
}
