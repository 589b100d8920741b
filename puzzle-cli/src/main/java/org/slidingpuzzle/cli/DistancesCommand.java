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

    /** A goal that leaves something open can have millions of hardest boards, which differ only in tiles that do not matter. */
    private static final int MOST_OPEN_HARDEST_LISTED = 1_000;

    private final Console console;

    @Option(names = "--size", paramLabel = "WxH", description = "Width x height. Default: 3x3.")
    Size size = new Size(3, 3);

    @Mixin
    GoalOption goal = new GoalOption();

    @Mixin
    MetricOption metric = new MetricOption();

    @Mixin
    FormatOption format = new FormatOption();

    DistancesCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        DistanceTable table;
        try (StatusLine status = new StatusLine(console)) {
            table = DistanceTable.build(size, goal.goal(size), metric.value, status);
        }
        try (Output output = format.open(console, "distance", "count")) {
            if (output.isCsv()) {
                for (int distance = 0; distance <= table.maximum(); distance++) {
                    output.print(new Result()
                            .with("distance", distance)
                            .with("count", table.histogram().get(distance)));
                }
            } else {
                output.print(
                        MetricOption.label(new Result().with("size", size).with("goal", table.goal()), metric.value)
                                .with("boards", table.boardCount())
                                .with("maximum", table.maximum())
                                .with("mean", BigDecimal.valueOf(table.mean()).setScale(4, RoundingMode.HALF_UP))
                                .with("counts", table.histogram())
                                .with("hardest", listed(table))
                                .withText(() -> chart(table)));
            }
            return output.status();
        }
    }

    private static List<Board> listed(DistanceTable table) {
        List<Board> hardest = table.hardest();
        return table.goal().isOpen() ? hardest.subList(0, Math.min(hardest.size(), MOST_OPEN_HARDEST_LISTED)) : hardest;
    }

    private static String chart(DistanceTable table) {
        StringBuilder text = new StringBuilder(String.format(
                Locale.ROOT,
                "%s %s: %,d boards, mean %.2f %ss, maximum %d\n\nMoves      Boards",
                table.size(),
                table.goal(),
                table.boardCount(),
                table.mean(),
                MetricOption.unit(table.metric()),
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
                    .append(listed(table).size() < hardest.size() ? " more" : " more, listed by --format json");
        }
        return text.toString();
    }
}
