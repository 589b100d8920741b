package org.slidingpuzzle.examples;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.slidingpuzzle.core.BoardEntry;
import org.slidingpuzzle.core.BoardReader;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.NotationException;
import org.slidingpuzzle.solver.Limits;
import org.slidingpuzzle.solver.Solution;
import org.slidingpuzzle.solver.Solver;
import org.slidingpuzzle.solver.TableException;
import org.slidingpuzzle.solver.TableTier;

/** For a researcher: proves the gap-first instances of a file on one thread, and prints a row of figures for each. */
public final class InstanceRun {
    private static final Limits LIMITS = Limits.untilProved().withTime(Duration.ofMinutes(10));

    private InstanceRun() {}

    public static void main(String[] args) {
        if (args.length != 1) {
            System.err.println("usage: InstanceRun FILE");
            System.exit(2);
        }
        try {
            run(
                    Path.of(args[0]),
                    Solver.builder().threads(1).tables(TableTier.LARGE).build(),
                    System.out);
        } catch (IOException | NotationException | TableException e) {
            System.err.println("cannot go on with " + args[0] + ": " + e);
            System.exit(2);
        }
    }

    static void run(Path file, Solver solver, PrintStream out) throws IOException {
        try (BoardReader reader = BoardReader.of(Files.newInputStream(file))) {
            out.println("line\tlength\tlower bound\tnodes\tmicroseconds");
            reader.entries().forEach(entry -> out.println(entry.line() + "\t" + figures(entry, solver)));
        }
    }

    private static String figures(BoardEntry entry, Solver solver) {
        try {
            Solution found = solver.solve(entry.board(), entry.goal().orElse(Goal.gapFirst()), LIMITS);
            return found.length() + "\t" + found.lowerBound() + "\t" + found.nodes() + "\t"
                    + found.searchTime().toNanos() / 1000;
        } catch (IllegalArgumentException e) {
            // The entry is no board, or cannot reach the goal. Either message is fit to print.
            return "# " + e.getMessage();
        }
    }
}
