package org.slidingpuzzle.cli;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.DistanceTable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "distances",
        description = "Charts how many boards need each number of moves, for up to 12 cells.",
        sortOptions = false,
        footer = {"", "A table of 12 cells takes 479 MB of memory and some seconds."})
final class DistancesCommand implements Callable<Integer> {
    private static final int LONGEST_BAR = 56;
    private static final int MOST_HARDEST_SHOWN = 20;

    private final Console console;

    @Option(names = "--size", paramLabel = "WxH", description = "Width x height. Default: 3x3.")
    Size size = new Size(3, 3);

    @Mixin
    GoalOption goal = new GoalOption();

    @Mixin
    FormatOption format = new FormatOption();

    DistancesCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        DistanceTable table;
        try (StatusLine status = new StatusLine(console)) {
            table = DistanceTable.build(size, goal.goal(size), status);
        }
        try (Output output = format.open(console, "distance", "count")) {
            if (output.isCsv()) {
                for (int distance = 0; distance <= table.maximum(); distance++) {
                    output.print(new Result()
                            .with("distance", distance)
                            .with("count", table.histogram().get(distance)));
                }
            } else {
                output.print(new Result()
                        .with("size", size)
                        .with("goal", table.goal())
                        .with("boards", table.boardCount())
                        .with("maximum", table.maximum())
                        .with("mean", BigDecimal.valueOf(table.mean()).setScale(4, RoundingMode.HALF_UP))
                        .with("counts", table.histogram())
                        .with("hardest", table.hardest())
                        .withText(() -> chart(table)));
            }
            return output.status();
        }
    }

    private static String chart(DistanceTable table) {
        StringBuilder text = new StringBuilder(String.format(
                Locale.ROOT,
                "%s %s: %,d boards, mean %.2f moves, maximum %d\n\nMoves      Boards",
                table.size(),
                table.goal(),
                table.boardCount(),
                table.mean(),
                table.maximum()));
        double most = Collections.max(table.histogram()).doubleValue();
        for (int distance = 0; distance <= table.maximum(); distance++) {
            long count = table.histogram().get(distance);
            String bar = "#".repeat((int) Math.round((double) count / most * LONGEST_BAR));
            text.append(String.format(Locale.ROOT, "\n%5d %,11d %s", distance, count, bar)
                    .stripTrailing());
        }
        List<Board> hardest = table.hardest();
        text.append("\n\nHardest:");
        hardest.stream()
                .limit(MOST_HARDEST_SHOWN)
                .forEach(board -> text.append("\n  ").append(board));
        if (hardest.size() > MOST_HARDEST_SHOWN) {
            text.append("\n  and ")
                    .append(hardest.size() - MOST_HARDEST_SHOWN)
                    .append(" more, listed by --format json");
        }
        return text.toString();
    }
}
