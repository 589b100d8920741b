package org.slidingpuzzle.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.solver.Solver;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "solve",
        description = "Finds the fewest moves that win a board, or each board of a file.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "Examples:",
            "  puzzle solve \"8 6 7/2 5 4/3 0 1\"",
            "  puzzle solve --file boards.txt --goal gap-first --format csv",
            "  puzzle shuffle --size 4x4 --count 10 | puzzle solve"
        })
final class SolveCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(paramLabel = "BOARD", description = "A board such as \"1 2 3/4 5 6/0 7 8\".")
    List<String> words = new ArrayList<>();

    @Option(
            names = "--file",
            paramLabel = "PATH",
            description = "A file with one board a line, or - for standard input, which is also read when there is"
                    + " no BOARD.")
    @Nullable
    String file;

    @Mixin
    BoardOptions boards = new BoardOptions();

    @Mixin
    SolverOptions solving = new SolverOptions();

    @Mixin
    FormatOption format = new FormatOption();

    SolveCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws InterruptedException {
        if (words.isEmpty() ? file == null && console.inIsTerminal() : file != null) {
            throw new IllegalArgumentException("give either a board, such as \"1 2 3/4 5 6/0 7 8\", or --file PATH");
        }
        Goal goal = boards.goal();
        Solver solver = solving.solver();
        SolveResults results = new SolveResults(goal, boards.directions, !words.isEmpty());
        try (Output output = format.open(console, SolveResults.columns());
                StatusLine status = new StatusLine(console)) {
            if (words.isEmpty()) {
                BoardLines lines = new BoardLines(file == null ? BoardLines.STANDARD_INPUT : file, console);
                new Batch(console, output, status).run(lines, (number, text) -> {
                    try {
                        return start(solver, boards.read(text, goal), goal, results, status);
                    } catch (IllegalArgumentException e) {
                        return CompletableFuture.completedFuture(
                                BoardOptions.invalid(text, goal, "line " + number + ": " + e.getMessage()));
                    }
                });
            } else {
                boards.withLoneBoard(words, goal, output, board -> {
                    Result result = Batch.await(start(solver, board, goal, results, status));
                    status.interject(() -> output.print(result));
                });
            }
            return output.status();
        }
    }

    private CompletableFuture<Result> start(
            Solver solver, Board board, Goal goal, SolveResults results, StatusLine status) {
        return results.of(board, solver.solveAsync(board, goal, solving.limits(), status));
    }
}
