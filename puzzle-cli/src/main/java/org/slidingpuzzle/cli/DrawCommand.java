package org.slidingpuzzle.cli;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Drawing;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.IllegalMoveException;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.UnsolvableException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "draw",
        description = "Draws a board as SVG, animated if there are moves.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "Examples:",
            "  puzzle draw \"8 6 7/2 5 4/3 0 1\" --out board.svg",
            "  puzzle draw \"8 6 7/2 5 4/3 0 1\" --out solution.svg --solve"
        })
final class DrawCommand implements Callable<Integer> {
    private static final String COLUMNS = "board goal status out length moves message id";
    private static final String STANDARD_OUTPUT = "-";

    private final Console console;

    @Parameters(paramLabel = "BOARD", description = "A board such as \"1 2 3/4 5 6/0 7 8\".")
    List<String> words = new ArrayList<>();

    @Option(
            names = "--out",
            paramLabel = "F.svg",
            required = true,
            description = "The file to write or replace, or - for standard output.")
    String out = STANDARD_OUTPUT;

    @Option(names = "--moves", paramLabel = "M", description = "Animate these moves, such as \"R3 U L\".")
    @Nullable
    String movesText;

    @Option(names = "--solve", description = "Animate the solver's solution.")
    boolean solves;

    @Option(names = "--caption", paramLabel = "TEXT", description = "A heading above the board.")
    String caption = "";

    @Mixin
    BoardOptions boards = new BoardOptions();

    @Mixin
    SolverOptions solving = new SolverOptions();

    @Mixin
    FormatOption format = new FormatOption();

    DrawCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        checkUsage();
        Goal option = boards.goal();
        try (Output output = format.open(console, COLUMNS.split(" "))) {
            output.print(boards.ofLoneBoard(words, option, output, this::draw));
            return output.status();
        }
    }

    private void checkUsage() {
        boards.requireLoneBoard(words);
        if (solves && movesText != null) {
            throw new IllegalArgumentException("give either --moves or --solve, not both");
        } else if (out.matches("(?is).*\\.(png|gif|jpe?g|webp|pdf)")) {
            throw new IllegalArgumentException("--out: the drawing is SVG, so give a name that ends in .svg");
        } else if (out.equals(STANDARD_OUTPUT) && format.format != Output.Format.TEXT) {
            throw new IllegalArgumentException("--out - prints the drawing itself, so leave out --format");
        }
    }

    private Result draw(Board board, Goal goal) {
        Result result = new Result().with("board", board).with("goal", goal);
        Drawing drawing = Drawing.of(board).withCaption(caption);
        Moves moves;
        try {
            moves = movesFor(board, goal);
            drawing = drawing.withMoves(moves);
        } catch (IllegalMoveException e) {
            throw new IllegalArgumentException("--moves: " + e.getMessage(), e);
        } catch (UnsolvableException e) {
            String message = e.getMessage() + " Nothing was drawn.";
            return result.with("status", "unsolvable")
                    .with("message", message)
                    .withText(() -> message)
                    .withStatus(ExitStatus.NEGATIVE);
        }
        // A board that was given alone is drawn plain: it may be meant for any goal.
        boolean showsGoal = solves || movesText != null || boards.goalOption.isGiven() || !goal.equals(Goal.classic());
        String svg = (showsGoal ? drawing.withGoal(goal) : drawing).toSvg();
        if (out.equals(STANDARD_OUTPUT)) {
            return result.withText(svg::strip);
        }
        write(svg);
        String replay = moves.isEmpty() ? "" : ", with " + Page.count(moves.length(), "move");
        return result.with("status", "drawn")
                .with("out", out)
                .with("length", moves.length())
                .with("moves", moves.toString(boards.directions))
                .withText(() -> "Wrote " + out + replay + ".");
    }

    private Moves movesFor(Board board, Goal goal) {
        if (!solves) {
            return movesText == null ? Moves.none() : boards.moves("--moves", movesText, board);
        }
        try (StatusLine status = new StatusLine(console)) {
            return solving.solver().solve(board, goal, solving.limits(), status).moves();
        }
    }

    /** A stream's failure has the system's reason in its message, which that of {@code Files} often lacks. */
    private void write(String svg) {
        try (OutputStream file = new FileOutputStream(out)) {
            file.write(svg.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write the drawing: " + e.getMessage(), e);
        }
    }
}
