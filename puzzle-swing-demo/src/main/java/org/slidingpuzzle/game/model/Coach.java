package org.slidingpuzzle.game.model;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.PackedBoards;
import org.slidingpuzzle.solver.Limits;
import org.slidingpuzzle.solver.Solution;
import org.slidingpuzzle.solver.SolveListener;
import org.slidingpuzzle.solver.Solver;

/**
 * Works out one game's target and hints in the background. Answers arrive through the game's own thread, and none
 * arrives once the coach is dismissed, so no answer for an earlier game is ever shown.
 */
public final class Coach {
    private static final Limits PROOF = Limits.time(Duration.ofMinutes(1));
    private static final Limits PAR = Limits.time(Duration.ofSeconds(8));
    private static final Limits HINT = Limits.time(Duration.ofMillis(110));

    // One core is left for drawing, and hints have a solver of their own so that they never queue behind the target.
    private static final Solver TARGETS = Solver.builder()
            .threads(Math.max(1, Runtime.getRuntime().availableProcessors() - 1))
            .build();
    private static final Solver HINTS = Solver.builder().threads(1).build();

    private final Goal goal;
    private final Executor gameThread;
    private final Runnable onChange;

    /** The step from each board of the target's latest solution. */
    private final Map<Board, Step> targetPlan = new HashMap<>();

    /** The best step from each board of every hint's solution. Each step of either plan leads to a lower count. */
    private final Map<Board, Step> hintPlan = new HashMap<>();

    private volatile boolean dismissed;
    private @Nullable Target target;

    private record Step(Direction move, int movesLeft) {}

    /** The fewest moves known, whether that is proved, and whether the search for fewer goes on. */
    public record Target(int moves, boolean proved, boolean improving) {}

    Coach(Goal goal, Executor gameThread, Runnable onChange) {
        this.goal = goal;
        this.gameThread = gameThread;
        this.onChange = onChange;
    }

    /** Starts on the target of a solvable board. */
    void aim(Board start) {
        Limits limits = start.size().cells() <= PackedBoards.MAX_CELLS ? PROOF : PAR;
        search(TARGETS, start, limits, found -> setTarget(start, found, true), last -> setTarget(start, last, false));
    }

    private void setTarget(Board start, Solution solution, boolean searching) {
        targetPlan.clear();
        learn(targetPlan, start, solution);
        target = new Target(solution.length(), solution.isOptimal(), searching && !solution.isOptimal());
        onChange.run();
    }

    public Optional<Target> target() {
        return Optional.ofNullable(target);
    }

    /** Answers at once for a board on a known solution, and otherwise after a brief search. */
    void hint(Board board, Consumer<Direction> answer) {
        Runnable tell =
                () -> Stream.concat(Stream.ofNullable(targetPlan.get(board)), Stream.ofNullable(hintPlan.get(board)))
                        .min(Comparator.comparingInt(Step::movesLeft))
                        .map(Step::move)
                        .ifPresent(answer);
        if (targetPlan.containsKey(board) || hintPlan.containsKey(board)) {
            tell.run();
        } else {
            search(HINTS, board, HINT, found -> {}, last -> {
                learn(hintPlan, board, last);
                tell.run();
            });
        }
    }

    void dismiss() {
        dismissed = true;
    }

    private static void learn(Map<Board, Step> plan, Board start, Solution solution) {
        Board board = start;
        int left = solution.length();
        for (Direction move : solution.moves()) {
            plan.merge(board, new Step(move, left--), (old, next) -> next.movesLeft() < old.movesLeft() ? next : old);
            board = board.move(move);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // If a search fails, the last answer simply stands.
    private void search(Solver solver, Board board, Limits limits, Consumer<Solution> each, Consumer<Solution> last) {
        SolveListener listener = new SolveListener() {
            @Override
            public void onSolution(Solution solution) {
                deliver(each, solution);
            }

            @Override
            public boolean shouldStop() {
                return dismissed;
            }
        };
        solver.solveAsync(board, goal, limits, listener).thenAccept(solution -> deliver(last, solution));
    }

    private void deliver(Consumer<Solution> to, Solution solution) {
        gameThread.execute(() -> {
            if (!dismissed) {
                to.accept(solution);
            }
        });
    }
}
