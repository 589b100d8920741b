package org.slidingpuzzle.solver.search;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.search.Fringe.Chunk;
import org.slidingpuzzle.solver.work.Budget;

/** A search under one bound of a list of independent subtrees, which any number of {@link Walker}s share. */
final class Sweep {
    private final List<Chunk> chunks;
    private final int bound;
    private final int batch;
    private final Budget budget;
    private final AtomicInteger taken = new AtomicInteger();
    private final AtomicInteger unfinished = new AtomicInteger();
    private volatile @Nullable Moves solution;

    Sweep(List<Chunk> chunks, int bound, int batch, Budget budget) {
        this.chunks = chunks;
        this.bound = bound;
        this.batch = batch;
        this.budget = budget;
    }

    int bound() {
        return bound;
    }

    /** Returns how many nodes to expand together. */
    int batch() {
        return batch;
    }

    @Nullable
    Chunk take() {
        int next = taken.get() < chunks.size() ? taken.getAndIncrement() : chunks.size();
        return next < chunks.size() ? chunks.get(next) : null;
    }

    /** Counts nodes, and tells whether there is still a reason and a budget to search. */
    boolean goesOnAfter(long nodes) {
        budget.spend(nodes);
        return solution == null && !budget.isSpent();
    }

    void win(Moves moves) {
        solution = moves;
    }

    /** Records that a walker left nodes unsearched. */
    void giveUp() {
        unfinished.incrementAndGet();
    }

    @Nullable
    Moves solution() {
        return solution;
    }

    /** Tells, once the walkers have returned, whether every subtree was searched to its end without a solution. */
    boolean isExhausted() {
        return solution == null && unfinished.get() == 0 && taken.get() >= chunks.size();
    }
}
