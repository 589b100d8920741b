package org.slidingpuzzle.solver.repository;

import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.beam.Scorer;
import org.slidingpuzzle.solver.beam.Weights;
import org.slidingpuzzle.solver.distance.DistanceBuilder;
import org.slidingpuzzle.solver.distance.Distances;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.pattern.Catalogue;
import org.slidingpuzzle.solver.pattern.Catalogues;
import org.slidingpuzzle.solver.pattern.PatternTables;
import org.slidingpuzzle.solver.pattern.TableLayout;
import org.slidingpuzzle.solver.search.MoveAutomaton;
import org.slidingpuzzle.solver.store.TableDirectory;
import org.slidingpuzzle.solver.work.Workers;

/**
 * Where every table comes from, for solving, dealing and distance tables alike. Each is made once for all the
 * repositories of a JVM, and each stored one once for all the processes that share its folder. Every method returns at
 * once.
 */
public final class TableRepository {
    private static final SharedLoads<Distances> DISTANCES = new SharedLoads<>();
    private static final SharedLoads<PatternTables> PATTERNS = new SharedLoads<>();
    private static final SharedLoads<MoveAutomaton> AUTOMATA = new SharedLoads<>();
    private static final SharedLoads<Scorer> SCORERS = new SharedLoads<>();

    private final TableFolder folder;
    private final int threads;

    /** Takes the number of threads on which to build. */
    public TableRepository(TableFolder folder, int threads) {
        this.folder = folder;
        this.threads = threads;
    }

    public int threads() {
        return threads;
    }

    /** Returns one of a class's catalogues as it is kept in files. */
    public StoredCatalogue stored(Catalogues all, Catalogues.Entry entry) {
        return new StoredCatalogue(all, entry, folder, threads);
    }

    /** Returns the strongest catalogue that fits an allowance, or the default one if none is given. */
    public static Catalogues.Entry choose(Catalogues all, OptionalLong allowance) {
        if (allowance.isEmpty()) {
            return all.byDefault();
        }
        Catalogues.Entry least = all.entries().get(0);
        return all.within(allowance.getAsLong())
                .orElseThrow(() -> new UnavailableTableException(
                        "the table memory of " + String.format(Locale.ROOT, "%,d", allowance.getAsLong())
                                + " bytes is too little for "
                                + least.catalogue().goalClass()
                                + ", whose least tables need " + TableDirectory.megabytes(least.bytes()),
                        null));
    }

    /** Returns pattern tables that are built in memory, and touch no file. */
    public Load<PatternTables> inMemory(Catalogue catalogue) {
        return PATTERNS.get(catalogue.name(), () -> {
            String name = "small tables for " + catalogue.goalClass();
            return Load.start(name, progress -> {
                TableLayout layout = TableLayout.of(catalogue);
                Heap.require(name, Math.max(layout.bytes(), layout.buildHeapBytes()));
                return PatternTables.of(
                        catalogue, layout.tables(), layout.buildInMemory(new Workers(threads), progress::set));
            });
        });
    }

    /** Returns the distance of every board. */
    public Load<Distances> distances(GoalClass goalClass) {
        return DISTANCES.get(goalClass, () -> {
            String name = "distances for " + goalClass;
            return Load.start(name, progress -> {
                Heap.require(name, Distances.bytes(goalClass.size()));
                return DistanceBuilder.build(goalClass.standard(), new Workers(threads), progress::set);
            });
        });
    }

    /** Returns the automaton that knows the duplicate sequences of up to so many moves. */
    public Load<MoveAutomaton> automaton(Size size, int depth) {
        return AUTOMATA.get(
                List.of(size, depth),
                () -> Load.start("move automaton for " + size, progress -> new MoveAutomaton(size, depth)));
    }

    /** Returns what scores the boards of a beam search, with the built-in weights. */
    public Load<Scorer> scorer(Size size, int gapHome) {
        return SCORERS.get(
                List.of(size, gapHome),
                () -> Load.start(
                        "beam's weights for " + size, progress -> new Scorer(size, gapHome, Weights.fittedFor(size))));
    }
}
