package org.slidingpuzzle.cli;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.WinningLayouts;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "layouts",
        description = "Counts or lists the boards that win Rising.",
        sortOptions = false,
        footer = {"", "Counting works up to 10x10, and for long boards up to 100x3."})
final class LayoutsCommand implements Callable<Integer> {
    private static final int LINE_WIDTH = 120;

    private final Console console;

    @Option(names = "--size", paramLabel = "WxH", description = "Width x height. Default: 4x4.")
    Size size = new Size(4, 4);

    @Option(names = "--list", description = "Print every layout, one a line. There are 6 billion on 5x5.")
    boolean list;

    // These two are known only so that they can be refused with a reason.
    @Option(names = "--goal", hidden = true)
    String goal = "rising";

    @Option(names = "--alike", hidden = true)
    List<String> alike = new ArrayList<>();

    @Mixin
    FormatOption format = new FormatOption();

    LayoutsCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        refuseOtherGoals();
        WinningLayouts layouts = WinningLayouts.of(size);
        if (!layouts.isCountable()) {
            throw new IllegalArgumentException(
                    size + " has too many layouts to count: the limit is 10x10, or a long board such as 100x3 or 44x4");
        }
        if (list) {
            return format.printBoards(console, layouts.stream());
        }
        List<BigInteger> counts = layouts.countByGapCell();
        try (Output output = format.open(console, "gapCell", "count")) {
            if (output.isCsv()) {
                for (int cell = 0; cell < counts.size(); cell++) {
                    output.print(new Result()
                            .with("gapCell", cell)
                            .with("count", counts.get(cell).toString()));
                }
            } else {
                output.print(new Result()
                        .with("size", size)
                        .with("count", layouts.count().toString())
                        .with(
                                "byGapCell",
                                counts.stream().map(BigInteger::toString).toList())
                        .withText(() -> text(layouts.count(), counts)));
            }
            return output.status();
        }
    }

    private void refuseOtherGoals() {
        Goal asked = GoalOption.goal(goal, alike, size);
        if (!asked.isRising()) {
            throw new IllegalArgumentException("layouts is for Rising alone, whose wins take work to count: "
                    + (asked.isOpen()
                            ? "this goal's are just every way to fill its open cells and to order its alike tiles"
                            : "this goal has just the one, " + asked.layout(size)));
        }
    }

    /** Lays the counts out like the board, or one a line where that would be too wide. */
    private String text(BigInteger total, List<BigInteger> counts) {
        int digits =
                counts.stream().mapToInt(count -> grouped(count).length()).max().orElseThrow();
        boolean fits = (digits + 2) * size.width() <= LINE_WIDTH;
        StringBuilder text =
                new StringBuilder(size + " has " + grouped(total) + " winning layouts. By the gap's cell:");
        for (int cell = 0; cell < counts.size(); cell++) {
            if (!fits) {
                text.append(String.format(Locale.ROOT, "\n%4d", cell));
            } else if (size.column(cell) == 0) {
                text.append('\n');
            }
            String count = grouped(counts.get(cell));
            text.append(" ".repeat(digits + 2 - count.length())).append(count);
        }
        return text.toString();
    }

    private static String grouped(BigInteger number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
