package org.slidingpuzzle.solver.phase;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Metric;
import org.slidingpuzzle.solver.census.PathMerger;
import org.slidingpuzzle.solver.census.SolutionGraph;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.pattern.LostTableException;
import org.slidingpuzzle.solver.pattern.PatternTables;
import org.slidingpuzzle.solver.phase.TableSource.Iteration;
import org.slidingpuzzle.solver.repository.Load;
import org.slidingpuzzle.solver.repository.Waiter;
import org.slidingpuzzle.solver.search.IdaStar;
import org.slidingpuzzle.solver.search.MoveAutomaton;
import org.slidingpuzzle.solver.work.Budget;
import org.slidingpuzzle.solver.work.Workers;

/**
 * Proves a solution shortest by IDA* with pattern tables, an iteration a step. If better tables are to be had between
 * two steps, it starts again with those; the incumbent keeps what was proved.
 *
 * <p>An open goal with few wins is searched as so many fixed goals, its <em>aims</em>. Each step goes to the one with the
 * lowest bound, so the first solution is the shortest. Only one search is kept at a time, as each holds a fringe.
 */
public final class TableProofPhase implements Phase {
    private final Incumbent incumbent;
    private final List<GoalModel> aims;
    private final Function<GoalClass, TableSource> sources;
    private final LongFunction<Load<MoveAutomaton>> automata;
    private final Workers workers;
    private final Waiter waiter;

    /** By aim: the length that no solution is shorter than. */
    private final int[] bounds;

    private int aim;
    private Iteration last = Iteration.NONE;
    private long largestIterationNodes;

    /** The deepest automaton that has left solutions out of {@link #findAll}. */
    private int longestDuplicate;

    private @Nullable IdaStar search;

    /**
     * @param aims goals that have tables, and whose wins together are those of the incumbent's goal that it can reach
     * @param automata gives the automaton to use once an iteration has taken so many nodes
     */
    public TableProofPhase(
            Incumbent incumbent,
            List<GoalModel> aims,
            Function<GoalClass, TableSource> sources,
            LongFunction<Load<MoveAutomaton>> automata,
            Workers workers,
            Waiter waiter) {
        this.incumbent = incumbent;
        this.aims = aims;
        this.sources = sources;
        this.automata = automata;
        this.workers = workers;
        this.waiter = waiter;
        bounds = new int[aims.size()];
    }

    /** Waits for the tables, and does no search. Returns whether they are there. */
    public boolean prepare(Budget budget) {
        Load<MoveAutomaton> automaton = automata.apply(0);
        return aims.stream()
                        .map(GoalModel::goalClass)
                        .distinct()
                        .allMatch(goalClass -> sources.apply(goalClass)
                                .next(last, budget, waiter)
                                .isPresent())
                && waiter.await(automaton, budget).isPresent();
    }

    @Override
    public boolean advance(Budget budget) {
        return withSearch(
                budget, running -> iterate(running, sources.apply(aims.get(aim).goalClass()), budget));
    }

    /** Does some work with the search for the present aim. Returns false if the call must end before it has tables. */
    private boolean withSearch(Budget budget, Consumer<IdaStar> work) {
        // The automaton is asked for first, so that it is built while the tables are.
        Load<MoveAutomaton> automaton = automata.apply(largestIterationNodes);
        Optional<Load<PatternTables>> tables =
                sources.apply(aims.get(aim).goalClass()).next(last, budget, waiter);
        if (tables.isEmpty() || waiter.await(automaton, budget).isEmpty()) {
            return false;
        }
        try {
            work.accept(searchWith(tables.get().table(), automaton.table()));
        } catch (LostTableException e) {
            waiter.notice(e.getMessage() + ".");
            tables.get().discard();
            search = null;
        }
        return true;
    }

    private IdaStar searchWith(PatternTables tables, MoveAutomaton automaton) {
        IdaStar running = search;
        if (running == null || !running.uses(tables, automaton)) {
            running = IdaStar.start(incumbent.board(), aims.get(aim), tables, automaton, workers);
            search = running;
        }
        return running;
    }

    private void iterate(IdaStar running, TableSource source, Budget budget) {
        if (!staysLowest(running) || incumbent.isSettled()) {
            return;
        }
        long start = budget.nanosUsed();
        running.iterate(budget);
        last = new Iteration(running.lastIterationNodes(), budget.nanosUsed() - start);
        largestIterationNodes = Math.max(largestIterationNodes, last.nodes());
        source.record(last);
        staysLowest(running);
        running.solution().ifPresent(incumbent::offer);
    }

    /** Notes a search's bound and reports the lowest of all. If that is another aim's, it turns to that one. */
    private boolean staysLowest(IdaStar running) {
        bounds[aim] = Math.max(bounds[aim], running.lowerBound());
        boolean stays = !turnToLowest();
        incumbent.raiseBound(bounds[aim]);
        return stays;
    }

    /** Returns whether the aim with the lowest bound is another than the present one. */
    private boolean turnToLowest() {
        int searched = aim;
        for (int other = 0; other < bounds.length; other++) {
            aim = bounds[other] < bounds[aim] ? other : aim;
        }
        search = aim == searched ? search : null;
        return aim != searched;
    }

    @Override
    public long expectedNodes(Budget budget) {
        return last.nodes() * IdaStar.GROWTH;
    }

    @Override
    public Optional<SolutionGraph> findAll(Budget budget) {
        PathMerger all = new PathMerger(incumbent.board(), Metric.SINGLE_TILE);
        all.add(incumbent.best());
        int distance = incumbent.length();
        // A search that is run to its end rules its aim out for anything more. The one in hand goes on from its fringe.
        while (bounds[aim] <= distance && !budget.isSpent()) {
            if (!withSearch(budget, running -> collect(running, all, budget))) {
                break;
            }
        }
        boolean isWhole = bounds[aim] > distance;
        return Optional.of(all.graph(all.addDuplicates(Math.min(longestDuplicate, distance), budget) && isWhole));
    }

    private void collect(IdaStar running, PathMerger all, Budget budget) {
        longestDuplicate = Math.max(longestDuplicate, running.automaton().depth());
        if (running.forEachSolution(incumbent.length(), budget, all::add)) {
            bounds[aim] = Integer.MAX_VALUE;
            turnToLowest();
        }
    }
}
