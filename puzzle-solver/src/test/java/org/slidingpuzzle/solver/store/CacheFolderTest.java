package org.slidingpuzzle.solver.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CacheFolderTest {
    private static final Path HOME = Path.of("home").toAbsolutePath();

    @Test
    void puzzleHomeComesFirst() {
        assertThat(CacheFolder.forTables(Map.of("PUZZLE_HOME", "here"), "Linux", HOME.toString()))
                .isEqualTo(Path.of("here", "tables"));
    }

    @Test
    void aNameThatIsNotUsedNeedNotBeAValidPath() {
        assertThat(CacheFolder.forTables(Map.of("XDG_CACHE_HOME", HOME.toString(), "HOME", "\0"), "Linux", "\0"))
                .isEqualTo(HOME.resolve("sliding-puzzle/tables"));
    }

    @Test
    void eachPlatformHasItsCache() {
        assertThat(CacheFolder.forTables(Map.of("PUZZLE_HOME", ""), "Linux", HOME.toString()))
                .isEqualTo(HOME.resolve(".cache/sliding-puzzle/tables"));
        assertThat(CacheFolder.forTables(Map.of("XDG_CACHE_HOME", HOME.toString()), "Linux", HOME.toString()))
                .isEqualTo(HOME.resolve("sliding-puzzle/tables"));
        assertThat(CacheFolder.forTables(Map.of(), "Mac OS X", HOME.toString()))
                .isEqualTo(HOME.resolve("Library/Caches/sliding-puzzle/tables"));
        assertThat(CacheFolder.forTables(Map.of(), "Windows 11", HOME.toString()))
                .isEqualTo(HOME.resolve("AppData/Local/sliding-puzzle/tables"));
    }
}
