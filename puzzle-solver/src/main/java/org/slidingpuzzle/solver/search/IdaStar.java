package org.slidingpuzzle.solver.search;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.pattern.PatternTables;
import org.slidingpuzzle.solver.work.Budget;
import org.slidingpuzzle.solver.work.Workers;

/**
 * Iterative-deepening A* (Korf, 1985) for one solvable board of up to 25 cells. It proves a solution shortest in
 * memory that does not grow with the search, and in time that grows about sixfold for every two moves by which the
 * solution exceeds the tables' estimate. The caller runs it an iteration at a time, and may change tables in between.
 */
public final class IdaStar {
    /** After an iteration of fewer nodes than this, the next is not worth waking other threads for. */
    private static final long NODES_WORTH_SHARING = 10_000;

    private static final long NODES_PER_SUBTREE = 500;
    private static final int SUBTREES_PER_THREAD = 512;

    /** The automaton remembers so many moves at first. Two more save a tenth of the nodes, and cost five times the building. */
    private static final int SHORTEST_MEMORY = 8;

    /** The nodes in an iteration after which the next gets two more moves of memory. */
    private static final long[] NODES_WORTH_MORE_MEMORY = {10_000, 50_000_000};

    private final Workers workers;
    private final Budget budget;
    private Root root;
    private int bound;
    private long lastIterationNodes;
    private @Nullable Moves solution;

    public IdaStar(Board board, Goal goal, PatternTables tables, Workers workers, Budget budget) {
        this.workers = workers;
        this.budget = budget;
        root = Root.of(board, goal, tables);
        bound = root.lowerBound();
        if (goal.isMetBy(board)) {
            solution = Moves.none();
        }
    }

    /** Returns the length that no solution is shorter than. */
    public int lowerBound() {
        return bound;
    }

    /** Returns a shortest solution, once there is one. */
    public Optional<Moves> solution() {
        return Optional.ofNullable(solution);
    }

    /** Goes on with other tables for the same goal, keeping what is proved. */
    public void use(PatternTables tables) {
        if (!tables.equals(root.tables())) {
            root = Root.of(root.board(), root.goal(), tables);
            bound = Math.max(bound, root.lowerBound());
        }
    }

    /** Iterates until there is a solution or the budget is spent. */
    public Optional<Moves> run() {
        while (solution == null && !budget.isSpent()) {
            iterate();
        }
        return solution();
    }

    /** Waits for what the next iteration needs besides the tables, so that a caller can keep that off its clock. */
    public boolean prepare() {
        return automaton().isPresent();
    }

    private Optional<MoveAutomaton> automaton() {
        int memory = SHORTEST_MEMORY;
        for (long nodes : NODES_WORTH_MORE_MEMORY) {
            memory += lastIterationNodes >= nodes ? 2 : 0;
        }
        return MoveAutomaton.shared(root.board().size(), memory, budget);
    }

    /** Finds a solution at the bound or else raises it, unless the budget runs out first. Returns the nodes it took. */
    public long iterate() {
        long before = budget.nodes();
        MoveAutomaton automaton = automaton().orElse(null);
        if (automaton == null) {
            return 0;
        }
        boolean ruledOut = (workers.threads() > 1 && lastIterationNodes >= NODES_WORTH_SHARING)
                ? searchTogether(automaton)
                : searchAlone(automaton);
        if (ruledOut) {
            bound += root.tables().encoding().boundStep();
        }
        lastIterationNodes = budget.nodes() - before;
        return lastIterationNodes;
    }

    private boolean searchAlone(MoveAutomaton automaton) {
        SubtreeSearch search = new SubtreeSearch(root, automaton, budget);
        boolean ruledOut = search.exhaust(new Subtree(Moves.none(), bound), () -> false);
        solution = search.solution();
        return ruledOut;
    }

    private boolean searchTogether(MoveAutomaton automaton) {
        long wanted = Math.min(lastIterationNodes / NODES_PER_SUBTREE, (long) SUBTREES_PER_THREAD * workers.threads());
        List<Subtree> subtrees = new SubtreeSearch(root, automaton, budget).split(bound, (int) wanted);
        AtomicReference<@Nullable Moves> found = new AtomicReference<>();
        AtomicInteger taken = new AtomicInteger();
        AtomicInteger ruledOut = new AtomicInteger();
        workers.share(() -> {
            SubtreeSearch search = new SubtreeSearch(root, automaton, budget);
            while (found.get() == null && !budget.isSpent()) {
                int next = taken.getAndIncrement();
                if (next >= subtrees.size()) {
                    return;
                }
                if (search.exhaust(subtrees.get(next), () -> found.get() != null)) {
                    ruledOut.incrementAndGet();
                }
                found.compareAndSet(null, search.solution());
            }
        });
        solution = found.get();
        // The bound rises only on a count of subtrees searched to the end, never because the threads have stopped.
        return solution == null && ruledOut.get() == subtrees.size();
    }
}
