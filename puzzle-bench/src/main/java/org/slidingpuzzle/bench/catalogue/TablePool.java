package org.slidingpuzzle.bench.catalogue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.slidingpuzzle.solver.pattern.Catalogue;
import org.slidingpuzzle.solver.pattern.HeapData;
import org.slidingpuzzle.solver.pattern.PatternTable;
import org.slidingpuzzle.solver.pattern.PatternTables;
import org.slidingpuzzle.solver.work.Workers;

/** The tables built so far for one size. Its classes of goal have many in common. */
final class TablePool {
    private final Workers workers = new Workers(Runtime.getRuntime().availableProcessors());
    private final List<PatternTable> tables = new ArrayList<>();
    private final Map<PatternTable, byte[]> built = new HashMap<>();

    /** Returns the bytes that a catalogue would still have to build. */
    long missingBytes(Catalogue catalogue) {
        return catalogue.tablesAmong(tables).stream()
                .filter(table -> !built.containsKey(table))
                .mapToLong(table -> table.shape().bytes())
                .sum();
    }

    List<PatternTable> tables() {
        return tables;
    }

    PatternTables open(Catalogue catalogue) {
        List<PatternTable> used = catalogue.tablesAmong(tables);
        for (PatternTable table : used) {
            if (!built.containsKey(table)) {
                built.put(table, table.shape().buildInMemory(workers, fraction -> {}));
                tables.add(table);
            }
        }
        return PatternTables.of(
                catalogue, used, new HeapData(used.stream().map(built::get).toList()));
    }

    /** Drops the tables that are large, or that no other class can use. */
    void trim(long mostBytes) {
        built.entrySet()
                .removeIf(entry ->
                        entry.getKey().kind() == Catalogue.Kind.WEIGHTED || entry.getValue().length > mostBytes);
        tables.retainAll(built.keySet());
    }
}
