package org.slidingpuzzle.solver.search;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.work.Budget;

/**
 * One thread's depth-first search under a bound: pop a batch of nodes, list their children, sift them, push the rest.
 * A node is spread over parallel stacks, one in each {@link Sieve} and one in the {@link Trails}.
 */
final class SubtreeSearch {
    private static final int FIRST_CAPACITY = Candidates.CAPACITY;
    private static final int NODES_BETWEEN_CHECKS = 1024;

    private final Root root;
    private final MoveAutomaton automaton;
    private final Budget budget;
    private final Sieve[] sieves;
    private final Trails trails = new Trails(FIRST_CAPACITY);
    private final Candidates candidates = new Candidates();

    private int capacity = FIRST_CAPACITY;
    private int stackSize;
    private int unreported;
    private @Nullable Moves solution;

    SubtreeSearch(Root root, MoveAutomaton automaton, Budget budget) {
        this.root = root;
        this.automaton = automaton;
        this.budget = budget;
        sieves = new Sieve[root.estimates().size()];
        Arrays.setAll(sieves, view -> new Sieve(root, view, FIRST_CAPACITY));
    }

    /** Returns the solution that ended the last search, if one did. */
    @Nullable
    Moves solution() {
        return solution;
    }

    /** Searches until it has a solution, the budget is spent or {@code stop} is true. True if it ruled out the subtree. */
    boolean exhaust(Subtree subtree, BooleanSupplier stop) {
        solution = null;
        plant(subtree);
        int depth = subtree.bound() - subtree.prefix().length();
        int winner = -1;
        while (stackSize > 0 && winner < 0 && mayGoOn(stop)) {
            int count = Math.min(stackSize, Candidates.BATCH);
            stackSize -= count;
            int firstChild = stackSize;
            expand(firstChild, count);
            winner = trails.deepest() == depth ? findWinner(firstChild, depth) : -1;
        }
        report();
        if (winner < 0) {
            return stackSize == 0;
        }
        Moves known = subtree.prefix().then(trails.firstMoves(winner));
        if (known.length() == subtree.bound()) {
            solution = known;
        } else {
            // A trail holds only its first moves. The rest lie in the far smaller subtree that those lead to.
            exhaust(new Subtree(known, subtree.bound()), stop);
        }
        return false;
    }

    /** Searches breadth first until about {@code wanted} nodes are open, and returns their subtrees, best first. */
    List<Subtree> split(int bound, int wanted) {
        plant(new Subtree(Moves.none(), bound));
        int longestPrefix = Math.min(bound - 1, Trails.MOVES_KEPT);
        int first = 0;
        while (first < stackSize && stackSize - first < wanted && trails.depth(stackSize - 1) < longestPrefix) {
            int count = Math.min(stackSize - first, Candidates.BATCH);
            expand(first, count);
            first += count;
        }
        report();
        return IntStream.range(first, stackSize)
                .boxed()
                .sorted(Comparator.comparingInt(node -> -slack(node)))
                .map(node -> new Subtree(trails.firstMoves(node), bound))
                .toList();
    }

    private int slack(int node) {
        int slack = 0;
        for (Sieve sieve : sieves) {
            slack += sieve.slack(node);
        }
        return slack;
    }

    private boolean mayGoOn(BooleanSupplier stop) {
        if (unreported < NODES_BETWEEN_CHECKS) {
            return true;
        }
        report();
        return !budget.isSpent() && !stop.getAsBoolean();
    }

    private void report() {
        budget.spend(unreported);
        unreported = 0;
    }

    /** Leaves the end of a subtree's prefix alone on the stack. */
    private void plant(Subtree subtree) {
        for (Sieve sieve : sieves) {
            sieve.plantRoot(subtree.bound());
        }
        trails.plantRoot(automaton.start(root.board().gapCell()));
        stackSize = 1;
        for (Direction direction : subtree.prefix()) {
            takeBatch(0, 1);
            candidates.keepOnly(direction);
            stackSize = 0;
            siftAndPush();
        }
        trails.forgetPrefix();
    }

    private void expand(int first, int count) {
        takeBatch(first, count);
        unreported += candidates.count;
        siftAndPush();
    }

    private void takeBatch(int first, int count) {
        for (Sieve sieve : sieves) {
            sieve.takeBatch(first, count);
        }
        trails.takeBatch(first, count);
        trails.listChildren(count, automaton, candidates);
    }

    private void siftAndPush() {
        for (Sieve sieve : sieves) {
            sieve.sift(candidates);
        }
        candidates.sortByPromise();
        if (stackSize + candidates.count > capacity) {
            grow();
        }
        for (Sieve sieve : sieves) {
            sieve.push(candidates, stackSize);
        }
        trails.push(candidates, stackSize);
        stackSize += candidates.count;
    }

    /** Lower bounds were ruled out before this one, so a win can only be at the bound, where the estimate is 0. */
    private int findWinner(int firstNode, int depth) {
        for (int node = firstNode; node < stackSize; node++) {
            if (trails.depth(node) == depth && sieves[0].isWin(node)) {
                return node;
            }
        }
        return -1;
    }

    /** A stack holds a few batches for each move of the bound, so this happens a few times at most. */
    private void grow() {
        capacity *= 2;
        trails.grow(capacity);
        for (Sieve sieve : sieves) {
            sieve.grow(capacity);
        }
    }
}
