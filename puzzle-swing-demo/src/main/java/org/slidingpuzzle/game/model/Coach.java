package org.slidingpuzzle.game.model;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.PackedBoards;
import org.slidingpuzzle.solver.Guide;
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

    /** One core is left for drawing. */
    private static final Solver SOLVER = Solver.builder()
            .threads(Math.max(1, Runtime.getRuntime().availableProcessors() - 1))
            .build();

    private final Board start;
    private final Goal goal;
    private final Executor gameThread;
    private final Runnable onChange;
    private final Guide guide;
    private volatile boolean dismissed;
    private @Nullable Target target;

    /** The fewest moves known, whether that is proved, and whether the search for fewer goes on. */
    public record Target(int moves, boolean proved, boolean improving) {}

    /** Takes the solvable board that the game starts from. */
    Coach(Board start, Goal goal, Executor gameThread, Runnable onChange) {
        this.start = start;
        this.goal = goal;
        this.gameThread = gameThread;
        this.onChange = onChange;
        guide = SOLVER.guide(start, goal, HINT);
    }

    /** Starts on the target. */
    @SuppressWarnings("FutureReturnValueIgnored") // If the search fails, the last target simply stands.
    void aim() {
        SolveListener listener = new SolveListener() {
            @Override
            public void onSolution(Solution solution) {
                deliver(() -> setTarget(solution, true));
            }

            @Override
            public boolean shouldStop() {
                return dismissed;
            }
        };
        Limits limits = start.size().cells() <= PackedBoards.MAX_CELLS ? PROOF : PAR;
        SOLVER.solveAsync(start, goal, limits, listener).thenAccept(last -> deliver(() -> setTarget(last, false)));
    }

    /** The guide hears of each target, so that a player who follows the hints from the start matches it. */
    private void setTarget(Solution solution, boolean searching) {
        guide.offer(start, solution.moves());
        target = new Target(solution.length(), solution.isOptimal(), searching && !solution.isOptimal());
        onChange.run();
    }

    public Optional<Target> target() {
        return Optional.ofNullable(target);
    }

    /** Takes a board that has not won. Answers at once if it is on a known solution, and otherwise after a brief search. */
    @SuppressWarnings("FutureReturnValueIgnored") // If the search fails, there is no hint.
    void hint(Board board, Consumer<Direction> answer) {
        CompletableFuture<Moves> plan = guide.planAsync(board);
        if (plan.isDone()) {
            answer.accept(plan.join().get(0));
        } else {
            plan.thenAccept(moves -> deliver(() -> answer.accept(moves.get(0))));
        }
    }

    void dismiss() {
        dismissed = true;
    }

    private void deliver(Runnable news) {
        gameThread.execute(() -> {
            if (!dismissed) {
                news.run();
            }
        });
    }
}
