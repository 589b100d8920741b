package org.slidingpuzzle.cli;

import java.util.List;
import picocli.CommandLine.Option;

/** The {@code --format} option of every command. */
final class FormatOption {
    @Option(names = "--format", paramLabel = "F", description = "text (default), json (one object a line) or csv.")
    Output.Format format = Output.Format.TEXT;

    Output open(Console console, String... columns) {
        return new Output(console, format, List.of(columns));
    }
}
