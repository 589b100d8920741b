package org.slidingpuzzle.cli;

import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.slidingpuzzle.core.Board;
import picocli.CommandLine.Option;

/** The {@code --format} option of every command. */
final class FormatOption {
    private static final long FLUSH_NANOS = 50_000_000;

    @Option(names = "--format", paramLabel = "F", description = "text (default), json (one object a line) or csv.")
    Output.Format format = Output.Format.TEXT;

    Output open(Console console, String... columns) {
        return new Output(console, format, List.of(columns));
    }

    /** Prints boards one a line. Slow ones are shown as they come, and fast ones in bulk. */
    int printBoards(Console console, Stream<Board> boards) {
        return print(
                console, boards.map(board -> new Result().with("board", board).withText(board::toString)), "board");
    }

    /** Prints results that all have the same columns, as {@link #printBoards} does. */
    int print(Console console, Stream<Result> results, String... columns) {
        try (Output output = open(console, columns)) {
            long flushed = System.nanoTime();
            for (Iterator<Result> each = results.iterator(); each.hasNext(); ) {
                output.print(each.next());
                if (System.nanoTime() - flushed > FLUSH_NANOS) {
                    output.flush();
                    flushed = System.nanoTime();
                }
            }
            return output.status();
        }
    }
}
