package org.slidingpuzzle.solver;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.PackedBoards;
import org.slidingpuzzle.solver.anytime.Anytime;
import org.slidingpuzzle.solver.anytime.Incumbent;
import org.slidingpuzzle.solver.pattern.GoalClass;
import org.slidingpuzzle.solver.pattern.PatternTables;
import org.slidingpuzzle.solver.search.IdaStar;
import org.slidingpuzzle.solver.tier.SmallTier;
import org.slidingpuzzle.solver.work.Workers;

/** Decides which methods work on a call, and in what order. */
final class Strategy {
    /** About how many times longer an iteration of IDA* takes than the one before. */
    private static final int GROWTH = 5;

    /** What the anytime search gets before IDA*: enough for a fair answer on 4x4, and for a good one on 5x5. */
    private static final long HEAD_START = 20_000;

    private static final long LARGE_HEAD_START = 2_000_000;

    /** Then it gets one node for so many of each iteration's. An optimal answer from it spares IDA* its last one. */
    private static final int PROOF_NODES_PER_BEAM_NODE = 8;

    private final Call call;
    private final Incumbent incumbent;
    private final Workers workers;
    private @Nullable Anytime anytime;

    Strategy(Call call, Workers workers) {
        this.call = call;
        this.workers = workers;
        incumbent = call.incumbent();
    }

    /** Leaves the call with a solution, however early it is stopped. There is no supply where there are no tables. */
    void run(Optional<TableSupply> supply, boolean seeksProof) {
        Board board = incumbent.board();
        boolean isLarge = board.size().cells() > PackedBoards.MAX_CELLS;
        if (incumbent.goal().isMetBy(board)) {
            incumbent.offer(Moves.none());
        } else if (board.size().cells() <= SmallTier.MOST_CELLS_LOOKED_UP) {
            lookUp(board);
        } else if (supply.isEmpty() || (isLarge && !seeksProof)) {
            anytime().improve(call.budget(), seeksProof);
        } else {
            if (isLarge || call.budget().isLimited()) {
                improve(isLarge ? LARGE_HEAD_START : HEAD_START);
            }
            if (!incumbent.isProved()) {
                prove(supply.get());
            }
        }
        if (!incumbent.hasSolution()) {
            anytime();
        }
    }

    /** Starting the anytime search gives the call its first solution. */
    private Anytime anytime() {
        if (anytime == null) {
            anytime = new Anytime(incumbent, workers);
        }
        return anytime;
    }

    private void improve(long nodes) {
        anytime().improve(call.budget().nextNodes(nodes), false);
    }

    private void lookUp(Board board) {
        GoalClass goalClass = GoalClass.of(board.size(), incumbent.goal());
        call.waitFor(() -> SmallTier.distances(goalClass).await(call.budget(), call.watcher()))
                .ifPresent(distances -> {
                    Moves moves = distances.solve(board, goalClass.firstView(board.size(), incumbent.goal()));
                    call.budget().spend(moves.length());
                    incumbent.raiseBound(moves.length());
                    incumbent.offer(moves);
                });
    }

    /** Runs IDA*, asking between iterations whether better tables are to be had. */
    private void prove(TableSupply supply) {
        IdaStar.expect(incumbent.board().size());
        Optional<PatternTables> tables = call.waitFor(() -> supply.first(call.budget(), call.watcher()));
        if (tables.isEmpty()) {
            return;
        }
        IdaStar search = new IdaStar(incumbent.board(), incumbent.goal(), tables.get(), workers, call.budget());
        long lastNanos = 0;
        while (goesOn(search)) {
            long expected = lastNanos * GROWTH;
            call.waitFor(() -> supply.next(expected, call.budget(), call.watcher()))
                    .ifPresent(search::use);
            if (!call.waitFor(search::prepare)) {
                return;
            }
            long start = System.nanoTime();
            long nodes = search.iterate();
            lastNanos = System.nanoTime() - start;
            supply.addSearchTime(lastNanos);
            if (goesOn(search) && anytime != null && nodes / PROOF_NODES_PER_BEAM_NODE > HEAD_START) {
                improve(nodes / PROOF_NODES_PER_BEAM_NODE);
            }
        }
    }

    private boolean goesOn(IdaStar search) {
        incumbent.raiseBound(search.lowerBound());
        search.solution().ifPresent(incumbent::offer);
        return call.goesOn();
    }
}
