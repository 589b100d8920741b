package org.slidingpuzzle.cli;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Metric;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.StoredTable;
import org.slidingpuzzle.solver.TableStore;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "tables",
        description = "Builds, lists, verifies and clears the large tables on disk.",
        footer = {
            "",
            "Tables live in $PUZZLE_HOME/tables if that is set, and otherwise in the",
            "platform's cache folder."
        })
final class TablesCommand {
    private final Console console;
    private final TableStore store = TableStore.standard();

    TablesCommand(Console console) {
        this.console = console;
    }

    @Command(description = "Builds the large tables for a size and goal, unless they are already sound.")
    int build(
            @Option(
                            names = "--size",
                            paramLabel = "WxH",
                            defaultValue = "4x4",
                            description = "Width x height. Default: 4x4.")
                    Size size,
            @Mixin GoalOption goal,
            @Mixin MetricOption metric,
            @Option(names = "--threads", paramLabel = "N", description = "Threads to use. Default: one a core.")
                    @Nullable
                    Integer threads,
            @Mixin TableMemoryOption memory,
            @Mixin FormatOption format) {
        TableStore builder = (threads == null ? store : store.withThreads(threads)).withMetric(metric.value);
        builder = memory.bytes == null ? builder : builder.withTableMemory(memory.bytes);
        List<StoredTable> built;
        try (StatusLine status = new StatusLine(console)) {
            built = builder.buildAll(size, goal.goal(size), status);
        }
        return print(built, format, table -> describe(table, "ready"));
    }

    @Command(description = "Lists the stored tables.")
    int list(@Mixin FormatOption format) {
        return print(store.list(), format, table -> describe(table, "stored"));
    }

    @Command(description = "Checks every byte of the stored tables.")
    int verify(@Mixin FormatOption format) {
        return print(store.list(), format, table -> {
            Optional<String> fault = store.verify(table);
            if (fault.isEmpty()) {
                return describe(table, "sound");
            }
            Result damaged = describe(table, "damaged").with("message", fault.get());
            String text = damaged.text() + ": " + fault.get() + ". It is rebuilt when next needed.";
            return damaged.withText(() -> text).withStatus(ExitStatus.NEGATIVE);
        });
    }

    @Command(description = "Deletes the stored tables, and no other file.")
    int clear(@Mixin FormatOption format) {
        return print(store.clear(), format, table -> describe(table, "deleted"));
    }

    private int print(List<StoredTable> tables, FormatOption format, Function<StoredTable, Result> describe) {
        if (tables.isEmpty()) {
            console.err().println("There are no tables in " + store.directory() + ".");
        }
        try (Output output =
                format.open(console, "name", "size", "goals", "bytes", "path", "status", "message", "metric")) {
            tables.forEach(table -> output.print(describe.apply(table)));
            return output.status();
        }
    }

    private static Result describe(StoredTable table, String status) {
        List<String> goals = table.goals().stream().map(Goal::toString).toList();
        return MetricOption.label(new Result(), table.metric())
                .with("name", table.name())
                .with("size", table.size())
                .with("goals", goals)
                .with("bytes", table.bytes())
                .with("path", table.path().toString())
                .with("status", status)
                .withText(() -> String.format(
                        Locale.ROOT,
                        "%s (%s%s%s, %.1f MB): %s",
                        table.path(),
                        table.size(),
                        goals.isEmpty() ? "" : " " + String.join(", ", goals),
                        table.metric() == Metric.MULTI_TILE ? ", multi-tile" : "",
                        (double) table.bytes() / 1e6,
                        status));
    }
}
