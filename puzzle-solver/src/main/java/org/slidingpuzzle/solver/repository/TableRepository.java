package org.slidingpuzzle.solver.repository;

import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import org.slidingpuzzle.core.Metric;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.beam.Scorer;
import org.slidingpuzzle.solver.beam.Weights;
import org.slidingpuzzle.solver.distance.DistanceBuilder;
import org.slidingpuzzle.solver.distance.Distances;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.multitile.ColourCatalogue;
import org.slidingpuzzle.solver.multitile.ColourTables;
import org.slidingpuzzle.solver.pattern.Catalogue;
import org.slidingpuzzle.solver.pattern.Catalogues;
import org.slidingpuzzle.solver.pattern.PatternTables;
import org.slidingpuzzle.solver.pattern.TableLayout;
import org.slidingpuzzle.solver.search.MoveAutomaton;
import org.slidingpuzzle.solver.store.TableContent;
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
    private static final SharedLoads<ColourTables> COLOURS = new SharedLoads<>();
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
                .orElseThrow(
                        () -> tooLittle(allowance.getAsLong(), least.catalogue().goalClass(), least.bytes()));
    }

    /** Returns the strongest of a class's multi-tile catalogues that fits an allowance, or of all if none is given. */
    public static ColourCatalogue choose(List<ColourCatalogue> ladder, OptionalLong allowance) {
        long most = allowance.orElse(Long.MAX_VALUE);
        for (int rung = ladder.size() - 1; rung >= 0; rung--) {
            if (ladder.get(rung).mostBytes() <= most || ladder.get(rung).bytes() <= most) {
                return ladder.get(rung);
            }
        }
        throw tooLittle(most, ladder.get(0).goalClass(), ladder.get(0).bytes());
    }

    private static UnavailableTableException tooLittle(long allowance, GoalClass goalClass, long least) {
        return new UnavailableTableException(
                "the table memory of " + String.format(Locale.ROOT, "%,d", allowance) + " bytes is too little for "
                        + goalClass + ", whose least tables need " + TableDirectory.megabytes(least),
                null);
    }

    /** Returns the file of a multi-tile catalogue. */
    public StoredFiles stored(ColourCatalogue catalogue) {
        return new StoredFiles(
                "large multi-tile tables for " + catalogue.goalClass(),
                List.of(TableContent.of(catalogue)),
                folder,
                threads);
    }

    /** Returns the tables of that file, mapped into memory. */
    public Load<ColourTables> mapped(ColourCatalogue catalogue) {
        return stored(catalogue).mapped(COLOURS, catalogue.name(), data -> new ColourTables(catalogue, data));
    }

    /** Returns multi-tile tables that are built in memory, and touch no file. */
    public Load<ColourTables> inMemory(ColourCatalogue catalogue) {
        return COLOURS.get(List.of(catalogue.goalClass().standard(), catalogue.mostBytes()), () -> {
            String name = "multi-tile tables for " + catalogue.goalClass();
            return Load.start(name, progress -> {
                Heap.require(name, catalogue.bytes() + catalogue.buildHeapBytes());
                return catalogue.buildInMemory(new Workers(threads), progress::set);
            });
        });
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

    /** Returns the distance of every board in single-tile moves. */
    public Load<Distances> distances(GoalClass goalClass) {
        return distances(goalClass, Metric.SINGLE_TILE);
    }

    /** Returns the distance of every board. */
    public Load<Distances> distances(GoalClass goalClass, Metric metric) {
        return DISTANCES.get(List.of(goalClass.standard(), metric), () -> {
            String name = (metric == Metric.MULTI_TILE ? "multi-tile " : "") + "distances for " + goalClass;
            return Load.start(name, progress -> {
                Heap.require(name, Distances.bytes(goalClass.size()));
                return DistanceBuilder.build(goalClass.standard(), metric, new Workers(threads), progress::set);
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
