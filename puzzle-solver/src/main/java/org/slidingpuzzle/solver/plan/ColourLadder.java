package org.slidingpuzzle.solver.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.multitile.ColourCatalogue;
import org.slidingpuzzle.solver.multitile.ColourTables;
import org.slidingpuzzle.solver.multitile.MultiTileIdaStar;
import org.slidingpuzzle.solver.phase.ColourSource;
import org.slidingpuzzle.solver.plan.Resources.Tier;
import org.slidingpuzzle.solver.repository.Load;
import org.slidingpuzzle.solver.repository.TableRepository;
import org.slidingpuzzle.solver.repository.UnavailableTableException;
import org.slidingpuzzle.solver.repository.Waiter;
import org.slidingpuzzle.solver.work.Budget;

/**
 * The tiers of multi-tile tables, as rungs of ever larger catalogues. A solver climbs to the next once its searches have
 * cost as much as building that would. The lower rungs are the small tier, and are built in memory. The top one is the
 * large tier, and is stored.
 */
final class ColourLadder implements ColourSource {
    /** The most that the small tier takes. With its build it fits a heap of 128 MB. */
    private static final long MOST_SMALL_BYTES = 32_000_000;

    /** An open goal's tables are never stored, so unless the tier is small they may take this much heap. */
    private static final long MOST_OPEN_BYTES = 128_000_000;

    // About what one thread takes for a node, and to build a byte. Only their order of size matters.
    private static final long NANOS_PER_NODE = 100;
    private static final long BUILD_NANOS_PER_BYTE = 60;

    private final TableRepository repository;
    private final Tier tier;
    private final List<ColourCatalogue> rungs = new ArrayList<>();

    /** The number of the rung that is stored, or -1. */
    private final int stored;

    /** Why there is no large tier, if the allowance is too little for any. */
    private final @Nullable UnavailableTableException refusal;

    private final AtomicLong nodesSearched = new AtomicLong();
    private final AtomicBoolean hasToldRefusal = new AtomicBoolean();

    // The highest rung that has been chosen, the highest in memory that has been built, and the highest that can be
    // had.
    private final AtomicInteger chosen = new AtomicInteger();
    private final AtomicInteger built = new AtomicInteger();
    private final AtomicInteger ceiling = new AtomicInteger(Integer.MAX_VALUE);

    /** Mapped tables take little heap, so a solver keeps its own. */
    private @Nullable Load<ColourTables> mapped;

    ColourLadder(GoalClass goalClass, TableRepository repository, Tier tier, OptionalLong tableMemory) {
        this.repository = repository;
        this.tier = tier;
        List<ColourCatalogue> all = ColourCatalogue.ladder(goalClass);
        boolean isOpen = goalClass.standard().isOpen();
        long mostInMemory = isOpen && tier != Tier.SMALL
                ? Math.max(MOST_SMALL_BYTES, tableMemory.orElse(MOST_OPEN_BYTES))
                : MOST_SMALL_BYTES;
        all.stream().filter(rung -> rung.mostBytes() <= mostInMemory).forEach(rungs::add);
        int storedRung = -1;
        UnavailableTableException tooLittle = null;
        if (!isOpen && tier != Tier.SMALL) {
            try {
                ColourCatalogue large = TableRepository.choose(all, tableMemory);
                if (tier == Tier.LARGE
                        || large.mostBytes() >= rungs.get(rungs.size() - 1).mostBytes()) {
                    storedRung = rungs.size();
                    rungs.add(large);
                }
            } catch (UnavailableTableException e) {
                tooLittle = e;
            }
        }
        stored = storedRung;
        refusal = tooLittle;
    }

    @Override
    public Optional<Load<ColourTables>> next(long lastNodes, Budget budget, Waiter waiter) {
        if (refusal != null && tier == Tier.LARGE) {
            throw refusal;
        }
        if (refusal != null && !hasToldRefusal.getAndSet(true)) {
            waiter.notice("Going on with the small tables: " + refusal.getMessage() + ".");
        }
        int wanted = Math.min(ceiling.get(), choose(lastNodes, budget));
        try {
            Optional<Load<ColourTables>> tables = await(wanted, budget, waiter);
            return tables.isPresent() || !budget.allowsWaiting() ? tables : await(built.get(), budget, waiter);
        } catch (UnavailableTableException e) {
            if (wanted == 0 || (wanted == stored && tier == Tier.LARGE)) {
                throw e;
            }
            if (ceiling.getAndAccumulate(wanted - 1, Math::min) >= wanted) {
                waiter.notice("Going on with smaller tables: " + e.getMessage() + ".");
            }
            built.accumulateAndGet(wanted - 1, Math::min);
            return next(lastNodes, budget, waiter);
        }
    }

    private int choose(long lastNodes, Budget budget) {
        if (tier == Tier.LARGE && stored >= 0) {
            return stored;
        }
        if (budget.isRepeatable()) {
            // Neither the clock, nor earlier calls, nor what is on disk may change this call's answer.
            return highestRepaidBy(budget.nodes() * NANOS_PER_NODE);
        }
        boolean isOnDisk = lastNodes == 0
                && chosen.get() < stored
                && repository.stored(rungs.get(stored)).isStored();
        long spent = nodesSearched.addAndGet(lastNodes) * NANOS_PER_NODE;
        long next = Math.min(lastNodes * MultiTileIdaStar.GROWTH * NANOS_PER_NODE, budget.nanosLeft());
        return chosen.accumulateAndGet(isOnDisk ? stored : highestRepaidBy(spent + next), Math::max);
    }

    private int highestRepaidBy(long searchNanos) {
        int rung = 0;
        while (rung + 1 < rungs.size()
                && searchNanos > buildNanos(rung + 1)
                && (rung + 1 != stored || searchNanos > Plan.LEAST_NANOS_WORTH_A_FILE)) {
            rung++;
        }
        return rung;
    }

    private long buildNanos(int rung) {
        return rungs.get(rung).mostBytes() * BUILD_NANOS_PER_BYTE;
    }

    /** Gives up at once on a build that would outlast the call, if there are lesser tables to go on with. */
    private Optional<Load<ColourTables>> await(int rung, Budget budget, Waiter waiter) {
        Load<ColourTables> load = rung == stored ? mapped() : repository.inMemory(rungs.get(rung));
        Optional<ColourTables> tables = waiter.await(load, budget, () -> {
            double done = load.progress().fraction();
            double left = (1 - done) * (double) buildNanos(rung) / repository.threads();
            return rung <= built.get() || done < 0 || (double) budget.nanosLeft() > Plan.BUILD_TIME_MARGIN * left;
        });
        if (tables.isPresent() && rung != stored) {
            built.accumulateAndGet(rung, Math::max);
        }
        return tables.map(ready -> load);
    }

    private synchronized Load<ColourTables> mapped() {
        if (mapped == null || !mapped.isLive()) {
            mapped = repository.mapped(rungs.get(stored));
        }
        return mapped;
    }
}
