package org.slidingpuzzle.cli;

import java.util.NoSuchElementException;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.PackedBoards;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.Dealer;
import org.slidingpuzzle.solver.LayerMethod;
import org.slidingpuzzle.solver.Limits;
import org.slidingpuzzle.solver.Solution;
import org.slidingpuzzle.solver.Solver;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "shuffle",
        description = "Deals solvable boards at random, one a line, ready to pipe into solve.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  puzzle shuffle --size 4x4 --count 100 --seed 1",
            "  puzzle shuffle --size 3x3 --goal rising --distance 12"
        })
final class ShuffleCommand implements Callable<Integer> {
    private static final long NODES_FOR_SCRAMBLE = 200_000_000;

    private final Console console;

    @Option(names = "--size", paramLabel = "WxH", description = "Width x height. Default: 4x4.")
    Size size = new Size(4, 4);

    @Mixin
    GoalOption goal = new GoalOption();

    @Option(names = "--count", paramLabel = "N", description = "How many boards. Default: 1.")
    long count = 1;

    @Option(names = "--seed", paramLabel = "S", description = "A whole number. The same seed deals the same boards.")
    long seed = ThreadLocalRandom.current().nextLong();

    @Option(
            names = "--distance",
            paramLabel = "D",
            description = "Deal boards that need exactly D moves. On 5x5 about 60 can be reached.")
    @Nullable
    Integer distance;

    @Option(names = "--with-moves", description = "Add the scramble: moves that make each board from a win.")
    boolean withMoves;

    @Mixin
    FormatOption format = new FormatOption();

    ShuffleCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        if (count < 0) {
            throw new IllegalArgumentException("--count cannot be negative, but it is " + count);
        }
        Goal win = goal.goal(size);
        Dealer dealer = Dealer.of(size, win, seed);
        Stream<Board> boards = Stream.generate(() -> distance == null ? dealer.next() : dealer.nextAt(distance));
        try {
            if (!withMoves) {
                return format.printBoards(console, boards.limit(count));
            }
            // A board at an exact distance gets a scramble of that length. Any other needs no search.
            Solver solver = Solver.builder().threads(1).build();
            Function<Board, Solution> solve = board -> distance == null
                    ? LayerMethod.solve(board, win).solution()
                    : shortest(solver, board, win, distance);
            return format.print(
                    console,
                    boards.limit(count).map(board -> scrambled(board, solve.apply(board))),
                    "board",
                    "scramble");
        } catch (NoSuchElementException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    /** A limit on nodes, unlike one on time, gives the same moves in every run, and needs no large tables. */
    private static Solution shortest(Solver solver, Board board, Goal goal, int distance) {
        boolean isLarge = board.size().cells() > PackedBoards.MAX_CELLS;
        Solution found = solver.solve(board, goal, isLarge ? Limits.nodes(NODES_FOR_SCRAMBLE) : Limits.standard());
        return found.length() == distance ? found : solver.solve(board, goal, Limits.untilProved());
    }

    /** As text the scramble is a comment, so that the line still reads as a board. */
    private static Result scrambled(Board board, Solution solution) {
        String scramble = solution.moves().inverse().toString();
        return new Result()
                .with("board", board)
                .with("scramble", scramble)
                .withText(() -> board + "  # scramble: " + scramble);
    }
}
