package org.slidingpuzzle.solver.search;

import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.pattern.TableData;
import org.slidingpuzzle.solver.search.Fringe.Chunk;
import org.slidingpuzzle.solver.work.Budget;

/** A search under one bound of the subtrees under a list of nodes, which any number of {@link Walker}s share. */
final class Sweep {
    /** The nodes that are expanded together on the way down to a solution. */
    static final int NARROW_BATCH = 2;

    private final List<Chunk> chunks;
    private final int bound;
    private final int batch;
    private final int promisingDepth;
    private final Budget budget;
    private final TableData tables;
    private final AtomicInteger taken = new AtomicInteger();
    private volatile boolean isGivenUp;
    private volatile @Nullable Moves solution;
    private @Nullable SortedSet<Long> trails;

    Sweep(List<Chunk> chunks, int bound, int batch, int promisingDepth, Budget budget, TableData tables) {
        this.tables = tables;
        this.chunks = chunks;
        this.bound = bound;
        this.batch = batch;
        this.promisingDepth = promisingDepth;
        this.budget = budget;
    }

    /** Returns a sweep that goes on after a win, and notes its trail. */
    static Sweep forEveryWin(List<Chunk> chunks, int bound, int batch, Budget budget, TableData tables) {
        Sweep sweep = new Sweep(chunks, bound, batch, Integer.MAX_VALUE, budget, tables);
        sweep.trails = new ConcurrentSkipListSet<>();
        return sweep;
    }

    boolean wantsEveryWin() {
        return trails != null;
    }

    /** Returns the trails of the wins so far, for walkers to add to, if it {@link #wantsEveryWin()}. */
    SortedSet<Long> trails() {
        return Objects.requireNonNull(trails);
    }

    int bound() {
        return bound;
    }

    Budget budget() {
        return budget;
    }

    /**
     * Returns how many nodes to expand together, given the depth of the first. One that is well deeper than the last
     * iteration ever got is likely to be on a solution, and whatever is expanded beside it on its way down is wasted.
     */
    int batch(int depth) {
        return depth > promisingDepth ? NARROW_BATCH : batch;
    }

    @Nullable
    Chunk take() {
        int next = taken.get() < chunks.size() ? taken.getAndIncrement() : chunks.size();
        return next < chunks.size() ? chunks.get(next) : null;
    }

    /** Counts nodes, and tells whether there is still a reason and a budget to search. */
    boolean goesOnAfter(long nodes) {
        budget.spend(nodes);
        tables.check();
        return solution == null && !isGivenUp && !budget.isSpent();
    }

    void win(Moves moves) {
        solution = moves;
    }

    /** Records that a walker left nodes unsearched, which ends the others' work too. */
    void giveUp() {
        isGivenUp = true;
    }

    @Nullable
    Moves solution() {
        return solution;
    }

    /** Tells, once the walkers have returned, whether every subtree was searched to its end without a solution. */
    boolean isExhausted() {
        return solution == null && !isGivenUp && taken.get() >= chunks.size();
    }
}
