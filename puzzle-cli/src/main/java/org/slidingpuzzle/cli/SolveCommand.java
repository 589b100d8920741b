package org.slidingpuzzle.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.Limits;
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
            "Boards of up to 16 cells are proved optimal. Larger ones get 2 seconds unless",
            "--time-limit, --node-limit or --optimal says otherwise. Ctrl-C prints the best",
            "so far.",
            "",
            "Examples:",
            "  puzzle solve \"8 6 7/2 5 4/3 0 1\"",
            "  puzzle solve --file boards.txt --goal gap-first --format csv",
            "  puzzle shuffle --size 4x4 --count 10 | puzzle solve"
        })
final class SolveCommand implements Callable<Integer> {
    /** The values of {@code --method}. */
    enum Method {
        SEARCH,
        LAYERS
    }

    private final Console console;

    @Parameters(paramLabel = "BOARD", description = "A board such as \"1 2 3/4 5 6/0 7 8\".")
    List<String> words = new ArrayList<>();

    @Option(
            names = "--file",
            paramLabel = "PATH",
            description =
                    "A file of boards (lines, grids, JSON, CSV, Korf's or Burns's layout), or - for standard input, which is also read when there is"
                            + " no BOARD. May be repeated.")
    List<String> files = new ArrayList<>();

    @Mixin
    BoardOptions boards = new BoardOptions();

    @Option(
            names = "--method",
            paramLabel = "M",
            description =
                    "search (default), or layers: the human method, which for a lone board is shown step by step.")
    Method method = Method.SEARCH;

    @Option(
            names = "--from",
            paramLabel = "MOVES",
            description = "Start from these winning moves and shorten them. The answer is never longer.")
    @Nullable
    String known;

    @Mixin
    SolverOptions solving = new SolverOptions();

    @Mixin
    FormatOption format = new FormatOption();

    SolveCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        if (isLone() ? !files.isEmpty() : (files.isEmpty() && console.inIsTerminal())) {
            throw new IllegalArgumentException("give either a board, such as \"1 2 3/4 5 6/0 7 8\", or --file PATH");
        }
        if (method == Method.LAYERS && solving.optimal) {
            throw new IllegalArgumentException(
                    "--optimal needs --method search: the layer method does not seek the fewest moves");
        }
        if (known != null && !isLone()) {
            throw new IllegalArgumentException("--from needs the one board that its moves win, given as BOARD");
        }
        if (known != null && method == Method.LAYERS) {
            throw new IllegalArgumentException("--from needs --method search: the layer method starts afresh");
        }
        Goal option = boards.goal();
        try (CtrlC ctrlC = new CtrlC();
                Output output = format.open(console, SolveResults.columns());
                StatusLine status = new StatusLine(console)) {
            BiFunction<Board, Goal, CompletableFuture<Result>> start = starter(status, ctrlC);
            if (!isLone()) {
                List<BoardSource> sources = (files.isEmpty() ? List.of(BoardSource.STANDARD_INPUT) : files)
                        .stream()
                                .map(name -> new BoardSource(name, boards, console))
                                .toList();
                new Batch(console, boards, output, status).run(sources, entry -> {
                    try {
                        return start.apply(entry.board(), boards.goalFor(entry, option));
                    } catch (IllegalArgumentException e) {
                        return CompletableFuture.completedFuture(BoardOptions.invalid(
                                entry.text(), option, "line " + entry.line() + ": " + e.getMessage()));
                    }
                });
            } else {
                Result result = boards.ofLoneBoard(
                        words, option, output, (board, goal) -> Batch.await(start.apply(board, goal)));
                status.interject(() -> output.print(result));
            }
            return output.status();
        }
    }

    private boolean isLone() {
        return !words.isEmpty() || boards.scramble != null;
    }

    private BiFunction<Board, Goal, CompletableFuture<Result>> starter(StatusLine status, CtrlC ctrlC) {
        Solver solver = solving.solver();
        Limits limits = solving.limits();
        return (board, goal) -> {
            SolveResults results = new SolveResults(goal, boards.directions, isLone());
            if (method == Method.LAYERS) {
                return CompletableFuture.completedFuture(results.byLayers(board));
            }
            SearchWatch watch = new SearchWatch(console, status, ctrlC, solving.optimal);
            if (known == null) {
                return results.of(board, solver.solveAsync(board, goal, limits, watch));
            }
            Moves moves = boards.moves("--from", known, board);
            return results.from(board, moves, solver.improveAsync(board, goal, moves, limits, watch));
        };
    }
}
