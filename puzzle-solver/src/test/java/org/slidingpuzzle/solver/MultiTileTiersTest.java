package org.slidingpuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Metric;
import org.slidingpuzzle.core.Size;

/** The stored tables of multi-tile moves, and the choice between them and those in memory. */
class MultiTileTiersTest {
    private static final Goal CLASSIC = Goal.classic();
    private static final Size SIZE = new Size(4, 3);
    private static final Board BOARD = Oracle.shuffles(SIZE, CLASSIC, 1).get(0);

    @TempDir
    Path folder;

    private Solver.Builder builder(TableTier tier) {
        return MultiTileSolverTest.builder().tables(tier).tableDirectory(folder);
    }

    private TableStore store() {
        return TableStore.at(folder).withMetric(Metric.MULTI_TILE);
    }

    private static List<Integer> lengths(Solver.Builder solver, List<Board> boards, Goal goal) {
        List<Solution> solutions = solver.build().solveAll(boards, goal, Limits.standard());
        assertThat(solutions).allMatch(Solution::isOptimal);
        return solutions.stream().map(Solution::multiTileLength).toList();
    }

    private void assertTiersAgree(Size size, Goal goal, int count) {
        List<Board> boards = Oracle.shuffles(size, goal, count);
        assertThat(lengths(builder(TableTier.LARGE), boards, goal))
                .isEqualTo(lengths(builder(TableTier.SMALL), boards, goal));
    }

    @Test
    void aFileIsBuiltListedVerifiedUsedAndCleared() throws IOException {
        StoredTable built = store().build(SIZE, CLASSIC);
        assertThat(built.name()).isEqualTo("3x4-gap0-multi-512k");
        assertThat(built.metric()).isEqualTo(Metric.MULTI_TILE);
        assertThat(TableStore.at(folder).list()).map(StoredTable::path).containsExactly(built.path());
        assertThat(store().verify(built)).isEmpty();
        assertTiersAgree(SIZE, CLASSIC, 30);

        byte[] bytes = Files.readAllBytes(built.path());
        bytes[bytes.length / 2] ^= 1;
        Files.delete(built.path());
        Files.write(built.path(), bytes);
        assertThat(store().verify(built)).contains("its checksum does not match");
        assertThat(TableStore.at(folder).clear()).hasSize(1);
        assertThat(built.path()).doesNotExist();
    }

    @Test
    void aFileCutShortWhileMappedIsRebuilt() throws IOException {
        Solver solver = builder(TableTier.LARGE).build();
        int length = solver.solve(BOARD, CLASSIC).multiTileLength();
        try (FileChannel file = FileChannel.open(store().list().get(0).path(), StandardOpenOption.WRITE)) {
            file.truncate(5_000);
        }
        Heard heard = new Heard();
        assertThat(solver.solve(BOARD, CLASSIC, Limits.standard(), heard).multiTileLength())
                .isEqualTo(length);
        assertThat(heard.notices).first().asString().contains("cut short");
        assertThat(heard.notices).last().asString().startsWith("Building");
    }

    @Test
    void easyWorkWritesNoFileButUsesOneThatIsThere() {
        Solver solver = builder(TableTier.AUTO).threads(1).build();
        long withoutFile = solver.solve(BOARD, CLASSIC).nodes();
        assertThat(folder).isEmptyDirectory();
        store().build(SIZE, CLASSIC);
        assertThat(solver.solve(BOARD, CLASSIC).nodes())
                .isLessThan(withoutFile)
                .isEqualTo(builder(TableTier.LARGE)
                        .threads(1)
                        .build()
                        .solve(BOARD, CLASSIC)
                        .nodes());
    }

    @Test
    void anAllowanceChoosesTheCatalogue() {
        assertThat(store().withTableMemory(100_000).build(SIZE, CLASSIC).name()).endsWith("-64k");
        assertThatThrownBy(() ->
                        builder(TableTier.LARGE).tableMemory(1_000).build().solve(BOARD, CLASSIC))
                .isInstanceOf(TableException.class)
                .hasMessageContaining("too little");
        Heard heard = new Heard();
        Solver auto = builder(TableTier.AUTO).tableMemory(1_000).build();
        assertThat(auto.solve(BOARD, CLASSIC, Limits.standard(), heard).isOptimal())
                .isTrue();
        assertThat(heard.notices).singleElement().asString().contains("too little");
    }

    @Test
    void whatHasNoStoredTablesIsRefusedWithTheReason() {
        assertThatThrownBy(() -> store().build(new Size(5, 5), CLASSIC)).hasMessageContaining("up to 16 cells");
        assertThatThrownBy(() -> store().build(SIZE, CLASSIC.withAlike(1, 2))).hasMessageContaining("in memory");
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"4x4, snail, 30", "4x4, rising, 100", "5x3, classic, 30", "7x2, classic, 10"})
    void theLargeTierAgreesWithTheSmallOnSeededBoards(String size, String goal, int count) {
        assertTiersAgree(Size.parse(size), Goal.parse(goal), count);
    }

    @Tag("slow")
    @Test
    void theLargeTierOfFourByFourProvesThePublishedSet() {
        assertThat(store().build(new Size(4, 4), CLASSIC).bytes()).isLessThan(400_000_000);
        assertTiersAgree(new Size(4, 4), CLASSIC, 100);
        Map<Board, Integer> published = Oracle.publishedLengths("multi-4x4.tsv");
        assertThat(lengths(builder(TableTier.LARGE), List.copyOf(published.keySet()), CLASSIC))
                .containsExactlyElementsOf(published.values());
    }
}
