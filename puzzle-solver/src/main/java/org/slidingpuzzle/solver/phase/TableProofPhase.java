package org.slidingpuzzle.solver.phase;

import java.util.Optional;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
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
 */
public final class TableProofPhase implements Phase {
    private final Incumbent incumbent;
    private final TableSource source;
    private final LongFunction<Load<MoveAutomaton>> automata;
    private final Workers workers;
    private final Waiter waiter;
    private Iteration last = Iteration.NONE;
    private long largestIterationNodes;
    private @Nullable IdaStar search;

    /** Takes as {@code automata} the automaton to use once an iteration has taken so many nodes. */
    public TableProofPhase(
            Incumbent incumbent,
            TableSource source,
            LongFunction<Load<MoveAutomaton>> automata,
            Workers workers,
            Waiter waiter) {
        this.incumbent = incumbent;
        this.source = source;
        this.automata = automata;
        this.workers = workers;
        this.waiter = waiter;
    }

    /** Waits for the tables, and does no search. Returns whether they are there. */
    public boolean prepare(Budget budget) {
        Load<MoveAutomaton> automaton = automata.apply(0);
        return source.next(last, budget, waiter).isPresent()
                && waiter.await(automaton, budget).isPresent();
    }

    @Override
    public boolean advance(Budget budget) {
        // The automaton is asked for first, so that it is built while the tables are.
        Load<MoveAutomaton> automaton = automata.apply(largestIterationNodes);
        Optional<Load<PatternTables>> tables = source.next(last, budget, waiter);
        if (tables.isEmpty() || waiter.await(automaton, budget).isEmpty()) {
            return false;
        }
        try {
            iterate(searchWith(tables.get().table(), automaton.table()), budget);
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
            running = IdaStar.start(incumbent.board(), incumbent.goal(), tables, automaton, workers);
            search = running;
            incumbent.raiseBound(running.lowerBound());
        }
        return running;
    }

    private void iterate(IdaStar running, Budget budget) {
        if (incumbent.isSettled()) {
            return;
        }
        long start = budget.nanosUsed();
        running.iterate(budget);
        last = new Iteration(running.lastIterationNodes(), budget.nanosUsed() - start);
        largestIterationNodes = Math.max(largestIterationNodes, last.nodes());
        source.record(last);
        incumbent.raiseBound(running.lowerBound());
        running.solution().ifPresent(incumbent::offer);
    }

    @Override
    public long expectedNodes(Budget budget) {
        return last.nodes() * IdaStar.GROWTH;
    }
}
