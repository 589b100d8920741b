package org.slidingpuzzle.solver.store;

import java.nio.file.Path;
import java.util.Map;

/** Finds where tables are stored unless the caller says otherwise. */
public final class CacheFolder {
    private static final String NAME = "sliding-puzzle";

    private CacheFolder() {}

    /** Returns {@code $PUZZLE_HOME/tables} if that is set, and otherwise a folder in the platform's cache. */
    public static Path forTables() {
        return forTables(System.getenv(), System.getProperty("os.name", ""), Path.of(System.getProperty("user.home")));
    }

    static Path forTables(Map<String, String> environment, String system, Path userHome) {
        String puzzleHome = environment.getOrDefault("PUZZLE_HOME", "");
        if (!puzzleHome.isEmpty()) {
            return Path.of(puzzleHome, "tables");
        }
        Path cache;
        if (system.startsWith("Windows")) {
            cache = orElse(environment, "LOCALAPPDATA", userHome.resolve("AppData/Local"));
        } else {
            Path home = orElse(environment, "HOME", userHome);
            cache = system.startsWith("Mac")
                    ? home.resolve("Library/Caches")
                    : orElse(environment, "XDG_CACHE_HOME", home.resolve(".cache"));
        }
        return cache.resolve(NAME).resolve("tables");
    }

    private static Path orElse(Map<String, String> environment, String variable, Path fallback) {
        Path path = Path.of(environment.getOrDefault(variable, ""));
        return path.isAbsolute() ? path : fallback;
    }
}
