package org.slidingpuzzle.solver.plan;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.pattern.Catalogues;
import org.slidingpuzzle.solver.phase.TableSource;
import org.slidingpuzzle.solver.repository.TableFolder;
import org.slidingpuzzle.solver.repository.TableRepository;
import org.slidingpuzzle.solver.work.Workers;

/** The threads and the tables of one solver, which all its calls share. */
public final class Resources {
    /** Which pattern tables proofs use. */
    public enum Tier {
        SMALL,
        LARGE,
        AUTO
    }

    /** Every core and the small tier: what dealers and distance tables use. */
    public static final Resources STANDARD =
            new Resources(new Workers(Runtime.getRuntime().availableProcessors()), Tier.SMALL, TableFolder.standard());

    private final Workers workers;
    private final Tier tier;
    private final TableRepository repository;
    private final Map<GoalClass, TableSource> sources = new ConcurrentHashMap<>();

    public Resources(Workers workers, Tier tier, TableFolder folder) {
        this.workers = workers;
        this.tier = tier;
        repository = new TableRepository(folder, workers.threads());
    }

    public Workers workers() {
        return workers;
    }

    public TableRepository repository() {
        return repository;
    }

    boolean demandsLargeTier() {
        return tier == Tier.LARGE;
    }

    /** Returns the source for a class of goals that has tables. */
    public TableSource tablesFor(GoalClass goalClass) {
        return sources.computeIfAbsent(goalClass, this::newSource);
    }

    private TableSource newSource(GoalClass goalClass) {
        SmallTier small = new SmallTier(repository, Catalogues.small(goalClass));
        if (tier == Tier.SMALL) {
            return small;
        }
        LargeTier large = new LargeTier(repository, Catalogues.large(goalClass), small);
        return tier == Tier.LARGE ? large : new AutoTier(small, large, workers.threads());
    }
}
