package org.slidingpuzzle.solver.store;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Finds where tables are stored unless the caller says otherwise. */
public final class CacheFolder {
    private static final String NAME = "sliding-puzzle";

    private CacheFolder() {}

    /** Returns {@code $PUZZLE_HOME/tables} if that is set, and otherwise a folder in the platform's cache. */
    public static Path forTables() {
        return forTables(System.getenv(), System.getProperty("os.name", ""), System.getProperty("user.home", ""));
    }

    /** Makes a path only of the name that it uses, as another may have characters that the locale cannot encode. */
    static Path forTables(Map<String, String> environment, String system, String userHome) {
        String puzzleHome = environment.getOrDefault("PUZZLE_HOME", "");
        if (!puzzleHome.isEmpty()) {
            return Path.of(puzzleHome, "tables");
        }
        Supplier<Path> home = () -> folderIn(environment, "HOME").orElseGet(() -> Path.of(userHome));
        Path cache;
        if (system.startsWith("Windows")) {
            cache = folderIn(environment, "LOCALAPPDATA").orElseGet(() -> Path.of(userHome, "AppData/Local"));
        } else if (system.startsWith("Mac")) {
            cache = home.get().resolve("Library/Caches");
        } else {
            cache = folderIn(environment, "XDG_CACHE_HOME")
                    .orElseGet(() -> home.get().resolve(".cache"));
        }
        return cache.resolve(NAME).resolve("tables");
    }

    private static Optional<Path> folderIn(Map<String, String> environment, String variable) {
        return Optional.of(Path.of(environment.getOrDefault(variable, ""))).filter(Path::isAbsolute);
    }
}
