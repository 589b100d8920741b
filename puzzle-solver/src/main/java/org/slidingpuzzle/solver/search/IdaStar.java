package org.slidingpuzzle.solver.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.pattern.PatternTables;
import org.slidingpuzzle.solver.search.Fringe.Chunk;
import org.slidingpuzzle.solver.work.Budget;
import org.slidingpuzzle.solver.work.Workers;

/**
 * Iterative-deepening A* (Korf, 1985) for one solvable board of up to 25 cells. It proves a solution shortest in
 * bounded memory, and in time that grows about sixfold for every two moves by which the solution exceeds the tables'
 * estimate. The caller runs it an iteration at a time, and may change tables in between.
 *
 * <p>An iteration starts from the {@link Fringe} of the one before, not from the board. That repeats no work, and puts
 * the likeliest nodes first, so the last iteration ends early. Once a fringe is too large to keep whole, its deepest
 * part is only scouted for a solution, and the bound is ruled out from the last fringe that was whole.
 */
public final class IdaStar {
    /** After an iteration of fewer nodes than this, the next is not worth waking other threads for. */
    private static final long NODES_WORTH_SHARING = 10_000;

    /** A wide batch overlaps more cache misses, but generates more nodes beside the solution on the way down to it. */
    private static final int NODES_PER_PLACE_IN_BATCH = 300;

    private static final int NARROWEST_BATCH = 8;

    private final Workers workers;
    private final Budget budget;
    private final long mostFringeLongs;
    private Root root;
    private int memory;
    private int proved;
    private int bound;
    private long lastIterationNodes;
    private @Nullable Walker walker;

    /** Nodes that every solution passes through. */
    private List<Chunk> base = List.of();

    /** The deepest part of the last fringe, if that was not whole. */
    private List<Chunk> leads = List.of();

    private @Nullable Moves solution;

    public IdaStar(Board board, Goal goal, PatternTables tables, Workers workers, Budget budget) {
        this(board, goal, tables, workers, budget, Long.MAX_VALUE);
    }

    /** Takes a limit on one fringe, beside that of the {@link FringeRoom}. */
    IdaStar(Board board, Goal goal, PatternTables tables, Workers workers, Budget budget, long mostFringeLongs) {
        this.workers = workers;
        this.budget = budget;
        this.mostFringeLongs = mostFringeLongs;
        root = Root.of(board, goal, tables);
        memory = MoveAutomaton.memoryFor(0);
        restart();
        if (goal.isMetBy(board)) {
            solution = Moves.none();
        }
    }

    /** Starts making what a search of a size needs besides tables, so that it can be ready when those are. */
    public static void expect(Size size) {
        MoveAutomaton.request(size);
    }

    private void restart() {
        walker = null;
        base = List.of();
        leads = List.of();
        lastIterationNodes = 0;
        bound = root.lowerBound();
        proved = Math.max(proved, bound);
    }

    /** Returns the length that no solution is shorter than. */
    public int lowerBound() {
        return proved;
    }

    /** Returns a shortest solution, once there is one. */
    public Optional<Moves> solution() {
        return Optional.ofNullable(solution);
    }

    /** Starts again with other tables for the same goal, keeping what is proved. */
    public void use(PatternTables tables) {
        if (!tables.equals(root.tables())) {
            root = Root.of(root.board(), root.goal(), tables);
            restart();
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
        if (MoveAutomaton.memoryFor(lastIterationNodes) > memory) {
            memory = MoveAutomaton.memoryFor(lastIterationNodes);
            restart();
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
        if (walker == null) {
            walker = new Walker(Expander.of(root, automaton));
            base = List.of(walker.root());
        }
        Walker own = walker;
        if (!leads.isEmpty()) {
            sweep(leads, budget.nextNodes(lastIterationNodes), own, automaton, null);
            leads = List.of();
        }
        List<Fringe> fringes = Collections.synchronizedList(new ArrayList<>());
        if (solution == null && sweep(base, budget, own, automaton, fringes)) {
            advance(fringes);
        }
        lastIterationNodes = budget.nodes() - before;
        return lastIterationNodes;
    }

    private void advance(List<Fringe> fringes) {
        boolean isWhole = true;
        for (Fringe fringe : fringes) {
            isWhole &= fringe.isWhole();
        }
        if (isWhole) {
            base = Fringe.deepestFirst(fringes);
        } else {
            leads = Fringe.deepestFirst(fringes);
        }
        bound += root.tables().encoding().boundStep();
        proved = Math.max(proved, bound);
    }

    /** Returns whether the subtrees are ruled out under the bound. Each thread adds its fringe to a list, if given one. */
    private boolean sweep(
            List<Chunk> chunks, Budget allowed, Walker own, MoveAutomaton automaton, @Nullable List<Fringe> fringes) {
        long batch = Math.max(NARROWEST_BATCH, Math.min(Expander.BATCH, lastIterationNodes / NODES_PER_PLACE_IN_BATCH));
        Sweep sweep = new Sweep(chunks, bound, (int) batch, allowed);
        if (workers.threads() > 1 && lastIterationNodes >= NODES_WORTH_SHARING) {
            Thread owner = Thread.currentThread();
            workers.share(() -> {
                boolean isOwner = Thread.currentThread().equals(owner);
                work(isOwner ? own : new Walker(Expander.of(root, automaton)), sweep, fringes);
            });
        } else {
            work(own, sweep, fringes);
        }
        solution = sweep.solution();
        return sweep.isExhausted();
    }

    private void work(Walker worker, Sweep sweep, @Nullable List<Fringe> fringes) {
        if (fringes == null) {
            worker.work(sweep, null);
            return;
        }
        try (FringeRoom room = new FringeRoom(budget)) {
            Fringe fringe = new Fringe(worker.width(), bound, Math.min(room.longs(), mostFringeLongs));
            fringes.add(fringe);
            worker.work(sweep, fringe);
        }
    }
}
