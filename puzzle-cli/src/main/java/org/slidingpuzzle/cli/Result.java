package org.slidingpuzzle.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** One record of output: named fields for JSON and CSV, and a text for people. */
final class Result {
    /** Texts that are made as they are printed. */
    record Items(Iterable<String> all) {}

    private final Map<String, Object> fields = new LinkedHashMap<>();
    private Supplier<String> text = () -> "";
    private Iterable<String> lines = List.of();
    private int status = ExitStatus.DONE;

    /** Adds a string, a number, a boolean, a list or a map of any of these, or {@link Items}. */
    Result with(String field, Object value) {
        fields.put(field, value);
        return this;
    }

    Result withText(Supplier<String> text) {
        this.text = text;
        return this;
    }

    Result withMoreText(Supplier<String> more) {
        Supplier<String> first = text;
        return withText(() -> first.get() + more.get());
    }

    /** Adds lines after the text. They are printed as they come, so there may be any number. */
    Result withLines(Iterable<String> lines) {
        this.lines = lines;
        return this;
    }

    Iterable<String> lines() {
        return lines;
    }

    Result withTextBefore(String start) {
        Supplier<String> rest = text;
        return withText(() -> start + rest.get());
    }

    Result withStatus(int status) {
        this.status = status;
        return this;
    }

    Map<String, Object> fields() {
        return fields;
    }

    String text() {
        return text.get();
    }

    int status() {
        return status;
    }
}
