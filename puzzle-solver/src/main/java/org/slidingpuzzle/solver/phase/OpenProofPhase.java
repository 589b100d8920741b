package org.slidingpuzzle.solver.phase;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.solver.goal.TileKinds;
import org.slidingpuzzle.solver.pattern.KindPartitions;
import org.slidingpuzzle.solver.pattern.KindTables;
import org.slidingpuzzle.solver.repository.OpenGoalTables;
import org.slidingpuzzle.solver.repository.Waiter;
import org.slidingpuzzle.solver.search.KindIdaStar;
import org.slidingpuzzle.solver.work.Budget;

/**
 * Proves a solution shortest for a goal that leaves something open, a few thousand nodes a step. The goal may never be
 * asked for again, so it starts with tables that take milliseconds, and builds larger ones only when the searches with
 * the last have cost a fair part of that build.
 */
public final class OpenProofPhase implements Phase {
    /**
     * The sizes of table, smallest first.
     *
     * @param firstEntries the most entries of a table of the first size
     * @param growth each size is this many times the last
     * @param mostBytes no size is used whose tables together take more than this
     * @param entriesPerNode the next size is built once the searches have generated a node for so many of its entries
     */
    public record Sizes(long firstEntries, int growth, long mostBytes, int entriesPerNode) {}

    /** The table of transpositions has a position for so many of a table's entries, within limits. */
    private static final int ENTRIES_PER_POSITION = 16;

    private static final int MOST_POSITIONS = 1 << 20;

    private final Incumbent incumbent;
    private final TileKinds kinds;
    private final Sizes sizes;
    private final int threads;
    private final Waiter waiter;
    private long entries;
    private long nodesForNextSize;
    private long ownNodes;
    private @Nullable KindTables tables;
    private @Nullable KindIdaStar search;

    public OpenProofPhase(Incumbent incumbent, Sizes sizes, int threads, Waiter waiter) {
        this.incumbent = incumbent;
        this.sizes = sizes;
        this.threads = threads;
        this.waiter = waiter;
        kinds = incumbent.goal().kinds().orElseThrow();
    }

    @Override
    public boolean advance(Budget budget) {
        KindTables current = tables;
        while (current == null || (budget.isRepeatable() ? ownNodes : current.serve(0)) >= nodesForNextSize) {
            current = grow(budget).orElse(null);
            if (current == null) {
                return false;
            }
        }
        KindIdaStar running = search;
        if (running == null) {
            int positions = (int) Math.min(MOST_POSITIONS, entries / ENTRIES_PER_POSITION);
            running = new KindIdaStar(incumbent.board(), current, incumbent.lowerBound(), positions);
            search = running;
        }
        int generated = running.advance(
                Math.min(incumbent.length(), incumbent.question().enough()), budget);
        ownNodes += generated;
        current.serve(generated);
        incumbent.raiseBound(running.lowerBound());
        running.solution().ifPresent(incumbent::offer);
        return true;
    }

    /** Waits for the next size of table, and returns it unless the call must end first. */
    private Optional<KindTables> grow(Budget budget) {
        long next = entries == 0 ? sizes.firstEntries() : entries * sizes.growth();
        Optional<KindTables> larger = waiter.await(OpenGoalTables.get(kinds, next, threads), budget);
        if (larger.isPresent()) {
            entries = next;
            tables = larger.get();
            search = null;
            long now = new KindPartitions(kinds, next).entries();
            long then = new KindPartitions(kinds, next * sizes.growth()).entries();
            boolean isLast = then == now || then * Character.BYTES > sizes.mostBytes();
            nodesForNextSize = isLast ? Long.MAX_VALUE : then / sizes.entriesPerNode();
        }
        return larger;
    }
}
