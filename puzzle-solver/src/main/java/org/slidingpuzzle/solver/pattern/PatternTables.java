package org.slidingpuzzle.solver.pattern;

import java.util.List;

/** The finished tables of a catalogue, in memory or mapped from files. They measure its class's standard goal. */
public sealed interface PatternTables permits AdditiveTables, WeightedTables {
    /** Takes the tables whose bytes {@code data} has, in that order. They must cover the catalogue's patterns. */
    static PatternTables of(Catalogue catalogue, List<PatternTable> tables, TableData data) {
        if (catalogue.kind() == Catalogue.Kind.WEIGHTED) {
            return new WeightedTables(catalogue, tables, data);
        }
        List<Catalogue.Image> images = catalogue.images();
        return new AdditiveTables(
                catalogue, images.subList(0, Math.min(images.size(), Catalogue.MOST_IMAGES)), tables, data);
    }

    Catalogue catalogue();

    /** Returns the {@linkplain Catalogue#images() bounds} that can be looked up. */
    List<Catalogue.Image> images();

    TableData data();
}
