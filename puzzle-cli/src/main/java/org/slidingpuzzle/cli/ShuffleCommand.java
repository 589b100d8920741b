package org.slidingpuzzle.cli;

import java.util.NoSuchElementException;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.Dealer;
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
            description = "Deal boards that need exactly D moves, on up to 16 cells.")
    @Nullable
    Integer distance;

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
        Dealer dealer = Dealer.of(size, goal.goal(size), seed);
        Stream<Board> boards = Stream.generate(() -> distance == null ? dealer.next() : dealer.nextAt(distance));
        try {
            return format.printBoards(console, boards.limit(count));
        } catch (NoSuchElementException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }
}
