package org.slidingpuzzle.solver.phase;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.beam.Scorer;
import org.slidingpuzzle.solver.goal.TileKinds;
import org.slidingpuzzle.solver.layers.Peeling;
import org.slidingpuzzle.solver.layers.Peeling.Core;
import org.slidingpuzzle.solver.phase.SlideCoreSearch.Aim;
import org.slidingpuzzle.solver.repository.TableRepository;
import org.slidingpuzzle.solver.repository.Waiter;
import org.slidingpuzzle.solver.work.Budget;
import org.slidingpuzzle.solver.work.Workers;

/**
 * Lowers the multi-tile moves of the largest core of the layers' solution, one beam search a step. As in the
 * {@link BeamPhase}, narrow beams first try other wins if there are any, then ever wider ones search the whole core, and
 * what budget is left goes on the later parts of the best solution.
 */
public final class SlideBeamPhase implements Phase {
    /** The beams that try other wins are at most this wide, so that a long budget is not used at once. */
    private static final double WIDEST_TRIAL = 500;

    private final Incumbent incumbent;
    private final LayersPhase layers;
    private final RoughSortPhase sort;
    private final BeamPhase.Series series;
    private final TableRepository repository;
    private final Workers workers;
    private final Waiter waiter;
    private @Nullable SlideCoreSearch search;

    /** For an open goal, the aim that is not in use. Which of the two scores does better shows only by trying. */
    private @Nullable Aim rival;

    private int winsTried;
    private double width;

    /** Takes the phases whose solution it starts from. Layers must have had their step before this has one. */
    public SlideBeamPhase(
            Incumbent incumbent,
            LayersPhase layers,
            RoughSortPhase sort,
            BeamPhase.Series series,
            TableRepository repository,
            Workers workers,
            Waiter waiter) {
        this.incumbent = incumbent;
        this.layers = layers;
        this.sort = sort;
        this.series = series;
        this.repository = repository;
        this.workers = workers;
        this.waiter = waiter;
        width = series.scoutWidth();
    }

    @Override
    public boolean advance(Budget budget) {
        SlideCoreSearch running = search;
        if (running == null) {
            return start(budget);
        }
        double trialWidth = widthForOtherWin(running, budget);
        double nextWidth = nextWidth(running, budget);
        if (trialWidth > 0) {
            int kept = winsTried++ < series.otherWins() / 2 ? 0 : anyPoint(running);
            shorten(running, kept, aimAfter(running, kept), trialWidth, budget);
        } else if (nextWidth > width) {
            width = nextWidth;
            boolean isLast = width * series.partsLeftForLast() > running.widestInBudget(0, budget) * 2;
            // The last beam sets its own width as it goes, as the pace so far is only a guess at its own.
            shorten(running, 0, running.aim(), isLast ? Double.POSITIVE_INFINITY : width, budget);
            tryRival(running, budget);
        } else {
            int kept = anyPoint(running);
            shorten(running, kept, aimAfter(running, kept), width, budget);
        }
        return true;
    }

    @Override
    public long expectedNodes(Budget budget) {
        SlideCoreSearch running = search;
        if (running == null) {
            return 0;
        }
        double trialWidth = widthForOtherWin(running, budget);
        double next = trialWidth > 0 ? trialWidth : nextWidth(running, budget);
        return (long) (Math.min(next, running.widestInBudget(0, budget)) * running.nodesPerWidth(0));
    }

    private boolean start(Budget budget) {
        List<Core> cores = sort.peeling().cores();
        if (cores.isEmpty()) {
            return false;
        }
        Core core = cores.get(0);
        Board layout = core.layout();
        Optional<Scorer> fitted = waiter.await(repository.scorer(layout.size(), layout.gapCell()), budget);
        fitted.ifPresent(scorer -> {
            TileKinds kinds = core.kinds();
            Aim aim = new Aim(kinds == null ? scorer : scorer.stoppingAtAnyWin(kinds), layout, true);
            rival = kinds == null ? null : new Aim(scorer.byNearestHome(kinds), layout, false);
            SlideCoreSearch running = new SlideCoreSearch(core, sort.peeling().movesOf(core), aim, workers, budget);
            search = running;
            shorten(running, 0, aim, width, budget);
            tryRival(running, budget);
        });
        return true;
    }

    private void tryRival(SlideCoreSearch running, Budget budget) {
        Aim usual = running.aim();
        if (rival != null && !budget.isSpent() && shorten(running, 0, rival, width, budget)) {
            rival = usual;
        }
    }

    private boolean hasOtherWins(SlideCoreSearch running) {
        return !incumbent.goal().hasOneWin()
                && running.aim().followsLayout()
                && sort.peeling().isWhole(running.core());
    }

    /** Returns 0 if no other win is left to try, or the budget is too small. */
    private double widthForOtherWin(SlideCoreSearch running, Budget budget) {
        double fair = running.widestInBudget(0, budget) * series.shareForOtherWins() / series.otherWins();
        boolean goesOn = winsTried < series.otherWins() && hasOtherWins(running) && fair >= series.scoutWidth();
        return goesOn ? Math.min(fair, WIDEST_TRIAL) : 0;
    }

    /** Returns the width of the next beam over the whole core, or that of the last if no wider one is worth running. */
    private double nextWidth(SlideCoreSearch running, Budget budget) {
        double affordable = running.widestInBudget(0, budget);
        double grown = Math.min(width * series.growth(), affordable / series.partsLeftForLast());
        double next = grown > 2 * width ? grown : affordable;
        return width < running.widestInMemory() && next > 2 * width ? next : width;
    }

    private Aim aimAfter(SlideCoreSearch running, int movesKept) {
        Aim aim = running.aim();
        return hasOtherWins(running) ? new Aim(aim.scorer(), layers.winNear(running.boardAfter(movesKept)), true) : aim;
    }

    private int anyPoint(SlideCoreSearch running) {
        return layers.random().nextInt(1 + running.best().length() * 2 / 3);
    }

    private boolean shorten(SlideCoreSearch running, int movesKept, Aim aim, double beamWidth, Budget budget) {
        boolean isShorter = running.shorten(movesKept, aim, beamWidth, budget);
        if (isShorter) {
            Peeling peeling = sort.peeling();
            Moves sorting = sort.sorting();
            incumbent.offerPath(
                    () -> sorting.then(peeling.movesWith(running.core(), running.best()))
                            .simplified(),
                    budget);
        }
        return isShorter;
    }
}
