package org.slidingpuzzle.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.IllegalMoveException;
import org.slidingpuzzle.core.Metric;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Notation;
import org.slidingpuzzle.core.Solvability;
import org.slidingpuzzle.solver.Solution;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Explains whether a board can be solved, and judges a sequence of moves.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {"", "Example:", "  puzzle check \"1 2 3/4 5 6/0 7 8\" --moves \"L D U L\""})
final class CheckCommand implements Callable<Integer> {
    private static final String COLUMNS = "board goal status solvable inversions gapRow gapRowsFromHome cycles sign"
            + " lengthParity explanation wins length multiTileLength simplified bestLength lowerBound excess message id metric";

    private final Console console;

    @Parameters(paramLabel = "BOARD", description = "A board such as \"1 2 3/4 5 6/0 7 8\".")
    List<String> words = new ArrayList<>();

    @Option(
            names = "--moves",
            paramLabel = "M",
            description =
                    "Moves such as \"R3 U L\", \"up, left\", arrows, or the numbers of the tiles that move. If they win, they are compared with the solver's best.")
    @Nullable
    String movesText;

    @Mixin
    BoardOptions boards = new BoardOptions();

    @Mixin
    SolverOptions solving = new SolverOptions();

    @Mixin
    FormatOption format = new FormatOption();

    CheckCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        boards.requireLoneBoard(words);
        Goal option = boards.goal();
        try (Output output = format.open(console, COLUMNS.split(" "))) {
            output.print(boards.ofLoneBoard(words, option, output, (board, goal) -> {
                Page page = Page.of(board, goal);
                Result result = MetricOption.label(explain(Solvability.of(board, goal), page), solving.metric.value);
                if (movesText != null) {
                    judge(board, goal, boards.moves("--moves", movesText, board), result, page);
                }
                return result.withText(page::toString);
            }));
            return output.status();
        }
    }

    private static Result explain(Solvability facts, Page page) {
        Result result = new Result()
                .with("board", facts.board())
                .with("goal", facts.goal())
                .with("status", facts.isSolvable() ? "solvable" : "unsolvable")
                .with("solvable", facts.isSolvable())
                .with("inversions", facts.inversions())
                .with("gapRow", facts.gapRow())
                .with("gapRowsFromHome", facts.gapRowsFromHome())
                .with("cycles", facts.cycles())
                .with("sign", facts.sign());
        facts.lengthParity().ifPresent(parity -> result.with("lengthParity", parity));
        page.addProse("Parity", facts.explanation());
        return result.with("explanation", facts.explanation())
                .withStatus(facts.isSolvable() ? ExitStatus.DONE : ExitStatus.NEGATIVE);
    }

    private void judge(Board board, Goal goal, Moves moves, Result result, Page page) {
        String fault = findFault(board, goal, moves);
        String simplified = moves.simplified().toString(boards.directions);
        result.with("wins", fault == null)
                .with("length", moves.length())
                .with("multiTileLength", moves.multiTileLength())
                .with("simplified", simplified);
        page.add("Length", Page.count(moves.length(), "move") + "; " + moves.multiTileLength() + " multi-tile")
                .add("Simpler", simplified.isEmpty() ? "no moves" : simplified);
        if (fault == null) {
            compare(board, goal, moves, result, page);
            return;
        }
        Moves opposite = Moves.parse(moves.toString(), Notation.GAP);
        String other = boards.directions == Notation.TILE ? "gap" : "tile";
        String message = "The moves do not win: " + fault + "."
                + (findFault(board, goal, opposite) == null ? " They do win with --directions " + other + "." : "");
        result.with("message", message).withStatus(ExitStatus.NEGATIVE);
        page.addProse("Result", message);
    }

    private static @Nullable String findFault(Board board, Goal goal, Moves moves) {
        try {
            Board end = board.apply(moves);
            return goal.isMetBy(end) ? null : "they end at " + end;
        } catch (IllegalMoveException e) {
            return e.getMessage();
        }
    }

    private void compare(Board board, Goal goal, Moves moves, Result result, Page page) {
        Solution found;
        try (StatusLine status = new StatusLine(console)) {
            found = solving.solver().solve(board, goal, solving.limits(), status);
        }
        Metric metric = found.metric();
        int best = Math.min(metric.length(found.moves()), metric.length(moves.simplified()));
        int excess = metric.length(moves) - best;
        String count =
                metric == Metric.MULTI_TILE ? Page.count(best, MetricOption.unit(metric)) : Integer.toString(best);
        result.with("bestLength", best).with("lowerBound", found.lowerBound()).with("excess", excess);
        String standard = best == found.lowerBound()
                ? "the fewest possible, " + count
                : "the best found, " + count + " (at least " + found.lowerBound() + " needed)";
        page.addProse("Result", "The moves win, " + (excess == 0 ? "and equal " : excess + " over ") + standard + ".");
    }
}
