package org.slidingpuzzle.solver.multitile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.work.Budget;
import org.slidingpuzzle.solver.work.Workers;

/**
 * One iteration of IDA*: the search for the solutions of one length. The first levels are expanded whole. The last of
 * those is cut into shares, which threads search depth first, a batch of nodes at a time.
 */
final class Pass {
    /**
     * Levels are expanded whole until one has this share of the nodes expected, within these limits. More would delay an
     * early solution, and fewer would leave threads idle.
     */
    private static final int NODES_PER_WHOLE_NODE = 200;

    private static final int LEAST_WHOLE_NODES = 250;
    private static final int MOST_WHOLE_NODES = 20_000;

    private static final int NODES_PER_SHARE = 32;
    private static final int NODES_PER_BATCH = 128;
    private static final int NODES_BETWEEN_CHECKS = 2_000;

    /** A range of a level's nodes. */
    private record Share(Ending ending, Level level, int from, int to) {
        /** The nodes with most slack are likeliest to lie on a solution. */
        int promise() {
            return Level.totalSlack(level.states[from]);
        }
    }

    private final ColourTables tables;
    private final @Nullable Transpositions known;
    private final Budget budget;
    private final Predicate<Moves> wantsMore;
    private final AtomicLong nodes = new AtomicLong();
    private volatile boolean hasStopped;

    /**
     * @param known null if every path is to be followed
     * @param wantsMore hears each solution, from any thread, and says whether to go on
     */
    Pass(ColourTables tables, @Nullable Transpositions known, Budget budget, Predicate<Moves> wantsMore) {
        this.tables = tables;
        this.known = known;
        this.budget = budget;
        this.wantsMore = wantsMore;
    }

    long nodes() {
        return nodes.get();
    }

    /** Returns whether the search ran to its end. */
    boolean run(List<Ending> endings, int length, long expectedNodes, Workers workers) {
        long width = Math.max(LEAST_WHOLE_NODES, Math.min(MOST_WHOLE_NODES, expectedNodes / NODES_PER_WHOLE_NODE));
        List<Share> shares = new ArrayList<>();
        Walker first = new Walker();
        tables.data().guard(() -> {
            for (Ending ending : endings) {
                ending.root(length).ifPresent(root -> cut(ending, first.widen(ending, root, width), shares));
            }
        });
        shares.sort(Comparator.comparingInt(Share::promise).reversed());
        AtomicInteger next = new AtomicInteger();
        Runnable job = () -> tables.data().guard(() -> new Walker().takeShares(shares, next));
        if (shares.size() > 1) {
            workers.share(job, () -> hasStopped = true);
        } else if (!shares.isEmpty()) {
            job.run();
        }
        return !hasStopped;
    }

    private static void cut(Ending ending, Level level, List<Share> shares) {
        long[] order = new long[level.count];
        Arrays.setAll(order, number -> (long) -Level.totalSlack(level.states[number]) << Integer.SIZE | number);
        Arrays.sort(order);
        long[] unsortedNodes = level.nodes.clone();
        long[] unsortedStates = level.states.clone();
        for (int number = 0; number < level.count; number++) {
            level.nodes[number] = unsortedNodes[(int) order[number]];
            level.states[number] = unsortedStates[(int) order[number]];
        }
        for (int from = 0; from < level.count; from += NODES_PER_SHARE) {
            shares.add(new Share(ending, level, from, Math.min(level.count, from + NODES_PER_SHARE)));
        }
    }

    /** One thread's part of the search. */
    private final class Walker {
        private final LevelExpander expander = new LevelExpander(tables, known);

        /** By the steps left. */
        private final List<Level> levels = new ArrayList<>();

        private int unreported;

        /** Expands whole levels until one has so many nodes, and returns the last. */
        Level widen(Ending ending, Level root, long width) {
            Level level = root;
            while (level.count > 0 && level.count < width && level.stepsLeft > 0 && !hasStopped) {
                Level children = new Level();
                count(expander.expand(ending.parts(), level, 0, level.count, children));
                level = children;
            }
            report();
            return level;
        }

        void takeShares(List<Share> shares, AtomicInteger next) {
            for (int taken = next.getAndIncrement(); taken < shares.size(); taken = next.getAndIncrement()) {
                Share share = shares.get(taken);
                while (levels.size() < share.level().stepsLeft) {
                    levels.add(new Level());
                }
                search(share.ending(), share.level(), share.from(), share.to());
            }
            report();
        }

        private void search(Ending ending, Level level, int from, int to) {
            if (level.stepsLeft == 0) {
                ending.findWins(level, from, to, this::offer);
                return;
            }
            Level children = levels.get(level.stepsLeft - 1);
            int batches = (to - from + NODES_PER_BATCH - 1) / NODES_PER_BATCH;
            for (int start = from; start < to && !hasStopped; batches--) {
                int end = start + (to - start) / batches;
                count(expander.expand(ending.parts(), level, start, end, children));
                search(ending, children, 0, children.count);
                start = end;
            }
        }

        private void offer(Moves solution) {
            if (!hasStopped && !wantsMore.test(solution)) {
                hasStopped = true;
            }
        }

        private void count(int generated) {
            unreported += generated;
            if (unreported >= NODES_BETWEEN_CHECKS) {
                report();
                tables.data().check();
                if (budget.isSpent()) {
                    hasStopped = true;
                }
            }
        }

        private void report() {
            budget.spend(unreported);
            nodes.addAndGet(unreported);
            unreported = 0;
        }
    }
}
