package org.slidingpuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;

/** Stored tables on a file system that, like Windows, neither deletes nor replaces a file that is mapped. */
class WindowsTest {
    private static final Size SIZE = new Size(5, 2);
    private static final Board BOARD = Oracle.shuffles(SIZE, Goal.classic(), 1).get(0);

    @TempDir
    Path real;

    private Path folder;

    @BeforeEach
    void wrapFolder() {
        folder = new MappedFilesStay().wrap(real);
    }

    private Solution solve(TableTier tier, Heard heard) {
        return Solver.builder()
                .tables(tier)
                .tableDirectory(folder)
                .build()
                .solve(BOARD, Goal.classic(), Limits.standard(), heard);
    }

    private void damage() throws IOException {
        Path file = real.resolve("2x5-gap0.tables");
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length / 2] ^= 1;
        Files.write(file, bytes);
    }

    @Test
    void aTableThatWasBuiltAndVerifiedCanBeCleared() {
        TableStore store = TableStore.at(folder);
        assertThat(store.verify(store.build(SIZE, Goal.classic()))).isEmpty();
        assertThat(store.clear()).hasSize(1);
        assertThat(real).isEmptyDirectory();
    }

    @Test
    void aDamagedFileIsRebuilt() throws IOException {
        StoredTable table = TableStore.at(folder).build(SIZE, Goal.classic());
        damage();
        assertThat(solve(TableTier.LARGE, new Heard()).isOptimal()).isTrue();
        assertThat(TableStore.at(folder).verify(table)).isEmpty();
    }

    @Test
    void clearingNamesTheFileInUseAndDeletesTheOthers() {
        solve(TableTier.LARGE, new Heard());
        TableStore.at(folder).build(SIZE, Goal.rising());
        assertThatThrownBy(TableStore.at(folder)::clear)
                .isInstanceOf(TableException.class)
                .hasMessageContaining("2x5-gap0.tables is in use");
        assertThat(real.toFile().list()).containsExactly("2x5-gap0.tables");
    }

    @Test
    void aDamagedFileThatIsInUseIsNamed() throws IOException {
        solve(TableTier.LARGE, new Heard());
        damage();
        assertThatThrownBy(() -> TableStore.at(folder).build(SIZE, Goal.classic()))
                .isInstanceOf(TableException.class)
                .hasMessageContaining("2x5-gap0.tables is in use");
        Heard heard = new Heard();
        assertThat(solve(TableTier.AUTO, heard).isOptimal()).isTrue();
        assertThat(heard.notices).last().asString().contains("small tables", "2x5-gap0.tables is in use");
    }
}
