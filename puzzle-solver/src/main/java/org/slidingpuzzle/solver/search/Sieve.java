package org.slidingpuzzle.solver.search;

import java.util.Arrays;
import org.slidingpuzzle.solver.pattern.Encoding;
import org.slidingpuzzle.solver.pattern.Estimate;
import org.slidingpuzzle.solver.pattern.Partition;
import org.slidingpuzzle.solver.pattern.PatternTables;
import org.slidingpuzzle.solver.pattern.Placement;

/**
 * Follows the nodes of a search in one view of the tables, and prunes the children that this view puts past the bound.
 * A search has a second sieve for the mirrored view, which sees only what the first lets through.
 *
 * <p>A node here is five longs and no board: a {@link Placement} for each pattern, and a summary. The summary holds
 * the pattern of each cell's tile in its low 50 bits, and in its top bits the <em>slack</em>: the bound less the moves
 * made and the estimate. So a node is past the bound exactly when its summary is negative.
 *
 * <p>The work is several short loops without branches, rather than one, so that each fits the processor's registers.
 */
final class Sieve {
    private static final int SUMMARY = Partition.MOST_PATTERNS;
    private static final int NODE_LONGS = SUMMARY + 1;
    private static final int SLACK_SHIFT = 52;
    private static final int OWNER_MASK = (1 << Estimate.OWNER_BITS) - 1;

    private final PatternTables tables;
    private final long steps;
    private final Estimate root;
    private final int[] cellMap;
    private final int slotShift;
    private final long[] batch = new long[Candidates.BATCH * NODE_LONGS];
    private long[] stack;

    // By slot: the new placement of the one pattern that a candidate's move changes, its code, and the new summary.
    private final long[] placements = new long[Candidates.CAPACITY];
    private final long[] codes = new long[Candidates.CAPACITY];
    private final long[] summaries = new long[Candidates.CAPACITY];

    Sieve(Root start, int view, int capacity) {
        tables = start.tables();
        steps = tables.encoding().steps();
        root = start.estimates().get(view);
        cellMap = root.view().cellMap();
        slotShift = Candidates.slotShift(view);
        stack = new long[capacity * NODE_LONGS];
    }

    void grow(int capacity) {
        stack = Arrays.copyOf(stack, capacity * NODE_LONGS);
    }

    /** Makes node 0 the starting board, under a bound no lower than its estimate. */
    void plantRoot(int bound) {
        for (int pattern = 0; pattern < Partition.MOST_PATTERNS; pattern++) {
            stack[pattern] = root.placement(pattern);
        }
        stack[SUMMARY] = (long) (bound - root.moves()) << SLACK_SHIFT | root.owners();
    }

    /** Copies a stretch of the stack aside, as the children will take its room. */
    void takeBatch(int first, int count) {
        System.arraycopy(stack, first * NODE_LONGS, batch, 0, count * NODE_LONGS);
    }

    /** Drops the candidates that are past the bound in this view. */
    void sift(Candidates candidates) {
        slide(candidates.alive, candidates.count);
        tables.lookUp(placements, codes, candidates.count);
        candidates.count = prune(candidates.alive, candidates.count);
    }

    private void slide(long[] alive, int count) {
        for (int slot = 0; slot < count; slot++) {
            int parent = Candidates.parent(alive[slot]) * NODE_LONGS;
            int move = Candidates.move(alive[slot]);
            int from = cellMap[MoveAutomaton.from(move)];
            int to = cellMap[MoveAutomaton.to(move)];
            long summary = batch[parent + SUMMARY];
            long pattern = summary >>> (Estimate.OWNER_BITS * from) & OWNER_MASK;
            summaries[slot] = summary ^ pattern << (Estimate.OWNER_BITS * from) ^ pattern << (Estimate.OWNER_BITS * to);
            placements[slot] = Placement.slide(batch[parent + (int) pattern], from, to);
        }
    }

    private int prune(long[] alive, int count) {
        int kept = 0;
        for (int slot = 0; slot < count; slot++) {
            long placement = placements[slot];
            int step = Encoding.step(steps, Placement.residue(placement), (int) codes[slot]);
            long summary = summaries[slot] - ((long) Encoding.cost(step) << SLACK_SHIFT);
            placements[slot] = Placement.withResidue(placement, Encoding.residueAfter(step));
            summaries[slot] = summary;
            alive[kept] = alive[slot] + ((long) slot << slotShift) + Candidates.promise((int) (summary >> SLACK_SHIFT));
            kept += (int) (~summary >>> (Long.SIZE - 1));
        }
        return kept;
    }

    int slack(int node) {
        return (int) (stack[node * NODE_LONGS + SUMMARY] >> SLACK_SHIFT);
    }

    /** Tells whether a node on the stack, whose estimate is 0, has won. */
    boolean isWin(int node) {
        return tables.isWin(stack, node * NODE_LONGS);
    }

    /** Puts the candidates that passed every sieve on the stack. */
    void push(Candidates candidates, int firstNode) {
        for (int i = 0; i < candidates.count; i++) {
            long candidate = candidates.alive[i];
            int slot = Candidates.slot(candidate, slotShift);
            int node = (firstNode + i) * NODE_LONGS;
            System.arraycopy(batch, Candidates.parent(candidate) * NODE_LONGS, stack, node, Partition.MOST_PATTERNS);
            stack[node + Placement.pattern(placements[slot])] = placements[slot];
            stack[node + SUMMARY] = summaries[slot];
        }
    }
}
