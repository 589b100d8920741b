package org.slidingpuzzle.solver.anytime;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.SeededRandom;
import org.slidingpuzzle.solver.beam.Beam;
import org.slidingpuzzle.solver.beam.Features;
import org.slidingpuzzle.solver.beam.Scorer;
import org.slidingpuzzle.solver.bound.PlainIdaStar;
import org.slidingpuzzle.solver.layers.Peeling;
import org.slidingpuzzle.solver.layers.Peeling.Core;
import org.slidingpuzzle.solver.rising.NearbyWin;
import org.slidingpuzzle.solver.work.Budget;
import org.slidingpuzzle.solver.work.Workers;

/**
 * Answers at once by layers, and then shortens the answer for as long as it is allowed.
 *
 * <ol>
 *   <li>Narrow beams take over from ever earlier points in the layers: the start, if the board is at most 16 long.
 *   <li>For Rising, beams try other wins to aim at.
 *   <li>Ever wider beams search from the earliest, the last as wide as the budget allows.
 *   <li>What budget is left goes on the later parts of the best solution.
 * </ol>
 *
 * <p>Before each beam a plain IDA* gets a turn, which raises the bound and proves easy boards.
 */
public final class Anytime {
    private static final int SCOUT_WIDTH = 24;

    /** A board up to this long is searched whole, with no scouting. */
    private static final int LONGEST_UNSCOUTED = 7;

    /** Each beam is this many times as wide as the last, so all before the last take a small share of the time. */
    private static final int GROWTH = 8;

    /** A beam that is not the last may take one part in this many of the budget that is left. */
    private static final int PARTS_LEFT_FOR_LAST = 7;

    private static final int FIRST_PROOF_NODES = 5_000;

    /** Plain IDA* has a fair chance when the best solution is within this many moves of the bound. */
    private static final int HOPEFUL_GAP = 14;

    /** Above this bound it has no other chance. Below, it may find what a board too long to search whole hides. */
    private static final int HOPEFUL_BOUND = 120;

    private static final int OTHER_WINS_TRIED = 150;
    private static final double SHARE_FOR_OTHER_WINS = 0.5;

    private final Incumbent incumbent;
    private final Workers workers;
    private final Peeling peeling;
    private final PlainIdaStar prover;
    private final Deque<Core> unscouted = new ArrayDeque<>();
    private final SeededRandom random = new SeededRandom(0);
    private final Pace pace = new Pace();
    private @Nullable CoreSearch chosen;
    private double width = SCOUT_WIDTH;

    /** How long handing over a solution takes, which on a huge board has to be planned for. */
    private long offerNanos;

    /** Gives a solvable board that has not yet won its first solution and bound. */
    public Anytime(Incumbent incumbent, Workers workers) {
        this.incumbent = incumbent;
        this.workers = workers;
        Board board = incumbent.board();
        prover = new PlainIdaStar(board, incumbent.goal());
        incumbent.raiseBound(prover.lowerBound());
        Board target = incumbent.goal().isRising()
                ? NearbyWin.of(board, random)
                : incumbent.goal().layout(board.size());
        peeling = new Peeling(board, target, Features.LONGEST_SIDE);
        for (Core core : peeling.cores()) {
            if (unscouted.isEmpty() || longerSide(core) + 3 <= longerSide(unscouted.getFirst())) {
                unscouted.addFirst(core);
            }
            if (!unscouted.isEmpty() && longerSide(unscouted.getFirst()) <= LONGEST_UNSCOUTED) {
                break;
            }
        }
        long start = System.nanoTime();
        offer(peeling.moves(), start);
    }

    private static int longerSide(Core core) {
        return Math.max(core.board().size().width(), core.board().size().height());
    }

    /**
     * Works until the answer is proved or a budget is spent. It can be called again with another.
     *
     * @param favoursProof whether most of the work should go to the bound, however far off a proof is
     */
    public void improve(Budget whole, boolean favoursProof) {
        Budget budget = whole.sparing(offerNanos);
        if (incumbent.lowerBound() <= HOPEFUL_BOUND) {
            prove(Math.min(FIRST_PROOF_NODES, budget.nodesLeft() / PARTS_LEFT_FOR_LAST), budget);
        }
        while (!unscouted.isEmpty() && goesOn(budget)) {
            Board layout = unscouted.getFirst().layout();
            Scorer.fitted(layout.size(), layout.gapCell(), budget)
                    .ifPresent(scorer -> scout(unscouted.removeFirst(), new Beam(scorer, workers), budget));
        }
        CoreSearch search = chosen;
        if (search == null) {
            prove(Budget.UNLIMITED, budget);
            return;
        }
        if (aimsAtAnyWin(search)) {
            tryOtherWins(search, budget);
        }
        while (goesOn(budget)) {
            double next = Math.min(width * GROWTH, search.widestInBudget(0, budget));
            prove((long) (next * search.nodesPerWidth(0) * proofShare(search, favoursProof)), budget);
            if (goesOn(budget)) {
                runNextBeam(search, budget);
            }
        }
    }

    private boolean goesOn(Budget budget) {
        return !incumbent.isProved() && !budget.isSpent();
    }

    private double proofShare(CoreSearch search, boolean favoursProof) {
        if (favoursProof) {
            return 4;
        }
        if (incumbent.length() - incumbent.lowerBound() <= HOPEFUL_GAP) {
            return 0.5;
        }
        if (incumbent.lowerBound() > HOPEFUL_BOUND) {
            return 0;
        }
        return peeling.isWhole(search.core()) ? 0.02 : 0.5;
    }

    private void prove(long nodes, Budget budget) {
        if (goesOn(budget)) {
            prover.advance(nodes, incumbent.length(), budget);
            incumbent.raiseBound(prover.lowerBound());
            prover.solution().ifPresent(incumbent::offer);
        }
    }

    /** A larger core gains more from a wider beam, so the largest is chosen even if a narrow one does badly there. */
    private void scout(Core core, Beam beam, Budget budget) {
        CoreSearch search = new CoreSearch(core, peeling.movesOf(core), beam, pace);
        shorten(search, 0, core.layout(), SCOUT_WIDTH, budget);
        chosen = search;
    }

    private boolean aimsAtAnyWin(CoreSearch search) {
        return incumbent.goal().isRising() && peeling.isWhole(search.core());
    }

    /** Which win is nearest shows only by trying. The beams widen slowly, so that a long budget is not used at once. */
    private void tryOtherWins(CoreSearch search, Budget budget) {
        for (int tried = 0; tried < OTHER_WINS_TRIED && goesOn(budget); tried++) {
            double fair = search.widestInBudget(0, budget) * SHARE_FOR_OTHER_WINS / OTHER_WINS_TRIED;
            if (fair < SCOUT_WIDTH / 4.0) {
                return;
            }
            double tryWidth = Math.max(SCOUT_WIDTH, Math.min(fair, 20.0 * tried));
            int kept = tried < OTHER_WINS_TRIED / 2 ? 0 : anyPoint(search);
            shorten(search, kept, NearbyWin.of(search.boardAfter(kept), random), tryWidth, budget);
            prove((long) (tryWidth * search.nodesPerWidth(0) * proofShare(search, false)), budget);
        }
    }

    private int anyPoint(CoreSearch search) {
        return random.nextInt(1 + search.best().length() * 2 / 3);
    }

    private void runNextBeam(CoreSearch search, Budget budget) {
        double affordable = search.widestInBudget(0, budget);
        double next = Math.min(width * GROWTH, affordable / PARTS_LEFT_FOR_LAST);
        boolean fitsMemory = width < search.widestInMemory(0);
        if (fitsMemory && next > 2 * width) {
            width = next;
            shorten(search, 0, search.layout(), width, budget);
        } else if (fitsMemory && affordable > 2 * width) {
            // The last beam sets its own width as it goes, as the pace so far is only a guess at its own.
            width = affordable;
            shorten(search, 0, search.layout(), Double.POSITIVE_INFINITY, budget);
        } else {
            int kept = anyPoint(search);
            Board target = aimsAtAnyWin(search) ? NearbyWin.of(search.boardAfter(kept), random) : search.layout();
            shorten(search, kept, target, width, budget);
        }
    }

    private boolean shorten(CoreSearch search, int movesKept, Board target, double beamWidth, Budget budget) {
        boolean isShorter = search.shorten(movesKept, target, beamWidth, budget);
        if (isShorter) {
            long start = System.nanoTime();
            offer(peeling.movesWith(search.core(), search.best()), start);
        }
        return isShorter;
    }

    private void offer(Moves moves, long start) {
        incumbent.offer(incumbent.goal().isRising() ? untilFirstWin(moves) : moves);
        offerNanos = System.nanoTime() - start;
    }

    /** The last few moves to a win of Rising often pass through others. */
    private Moves untilFirstWin(Moves moves) {
        Board board = incumbent.board();
        int length = Math.max(0, moves.length() - 4 * Features.LONGEST_SIDE);
        board = board.apply(moves.slice(0, length));
        while (!incumbent.goal().isMetBy(board)) {
            board = board.move(moves.get(length++));
        }
        return moves.slice(0, length);
    }
}
