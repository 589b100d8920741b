package org.slidingpuzzle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;

/** What one command printed and returned. */
record Run(int status, String out, String err) {
    /** Runs a command line whose arguments are separated by spaces, with {@code ~} for a space within one. */
    static Run of(String commandLine) {
        return withInput("", commandLine);
    }

    static Run withInput(String input, String commandLine) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(
                new ByteArrayInputStream(input.getBytes(UTF_8)), out, new PrintStream(err, true, UTF_8), false, false);
        int status = Main.run(console, arguments(commandLine));
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    static String[] arguments(String commandLine) {
        return commandLine.isEmpty()
                ? new String[0]
                : List.of(commandLine.split(" ")).stream()
                        .map(word -> word.replace('~', ' '))
                        .toArray(String[]::new);
    }

    List<JsonNode> records() {
        List<JsonNode> records = new ArrayList<>();
        for (String line : out.lines().toList()) {
            try {
                records.add(new ObjectMapper().readTree(line));
            } catch (JsonProcessingException e) {
                throw new AssertionError("not JSON: " + line, e);
            }
        }
        return records;
    }

    /** Returns a field of every record, as text. */
    List<String> field(String name) {
        return records().stream().map(record -> record.path(name).asText()).toList();
    }
}
