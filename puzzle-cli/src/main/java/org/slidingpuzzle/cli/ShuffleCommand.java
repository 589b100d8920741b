package org.slidingpuzzle.cli;

import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Shuffler;
import org.slidingpuzzle.core.Size;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "shuffle",
        description = "Deals solvable boards at random, one a line, ready to pipe into solve.",
        sortOptions = false,
        footer = {"", "Example:", "  puzzle shuffle --size 4x4 --count 100 --seed 1"})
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
        Shuffler shuffler = Shuffler.of(size, goal.goal(size), seed);
        try (Output output = format.open(console, "board")) {
            for (long dealt = 0; dealt < count; dealt++) {
                Board board = shuffler.next();
                output.print(new Result().with("board", board).withText(board::toString));
            }
            return output.status();
        }
    }
}
