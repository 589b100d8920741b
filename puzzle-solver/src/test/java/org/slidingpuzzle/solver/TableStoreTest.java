package org.slidingpuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.pattern.GoalClass;
import org.slidingpuzzle.solver.pattern.Partition;
import org.slidingpuzzle.solver.store.TableDirectory;
import org.slidingpuzzle.solver.tier.Watcher;
import org.slidingpuzzle.solver.work.Budget;

class TableStoreTest {
    private static final Size SIZE = new Size(5, 2);
    private static final Board BOARD = Oracle.shuffles(SIZE, Goal.classic(), 1).get(0);
    private static final int LENGTH =
            Solver.create().solve(BOARD, Goal.classic()).length();

    @TempDir
    Path folder;

    private Solver solver(TableTier tier) {
        return Solver.builder().tables(tier).tableDirectory(folder).build();
    }

    private StoredTable build() {
        return TableStore.at(folder).build(SIZE, Goal.classic(), SolveListener.silent());
    }

    @Test
    void aTableIsBuiltOnceAndServesTheTurnedBoardToo() {
        Heard heard = new Heard();
        StoredTable table = TableStore.at(folder).build(new Size(4, 3), Goal.classic(), heard);
        assertThat(heard.notices).singleElement().asString().startsWith("Building");
        assertThat(heard.progress).isSorted().endsWith(1.0);
        assertThat(table.goals()).contains(Goal.classic(), Goal.gapFirst()).doesNotContain(Goal.snail());
        assertThat(TableStore.at(folder).verify(table)).isEmpty();

        Heard again = new Heard();
        Board upright = Oracle.shuffles(new Size(3, 4), Goal.gapFirst(), 1).get(0);
        assertThat(solver(TableTier.LARGE)
                        .solve(upright, Goal.gapFirst(), Limits.standard(), again)
                        .length())
                .isEqualTo(Solver.create().solve(upright, Goal.gapFirst()).length());
        assertThat(again.notices).isEmpty();
        assertThat(folder.toFile().list()).containsExactly("3x4-gap0.tables");
    }

    @Test
    void easyWorkWritesNoFile() {
        assertThat(solver(TableTier.SMALL).solve(BOARD, Goal.classic()).length())
                .isEqualTo(LENGTH);
        assertThat(solver(TableTier.AUTO).solve(BOARD, Goal.classic()).length()).isEqualTo(LENGTH);
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({
        "flip, 3, does not start like",
        "flip, 37, another format version",
        "flip, 60, other patterns",
        "flip, 4000, other patterns",
        "flip, 50000, checksum",
        "flip, -1, checksum",
        "cut, 0, ends within its header",
        "cut, -1, bytes instead of"
    })
    void aDamagedFileIsNoticedAndRebuilt(String damage, int offset, String reason) throws IOException {
        StoredTable table = build();
        byte[] sound = Files.readAllBytes(table.path());
        int place = Math.floorMod(offset, sound.length);
        byte[] damaged = Arrays.copyOf(sound, damage.equals("cut") ? place : sound.length);
        if (damage.equals("flip")) {
            damaged[place] ^= 2;
        }
        Files.write(table.path(), damaged);
        assertThat(TableStore.at(folder).verify(table).orElseThrow()).contains(reason);

        Heard heard = new Heard();
        assertThat(solver(TableTier.AUTO)
                        .solve(BOARD, Goal.classic(), Limits.standard(), heard)
                        .length())
                .isEqualTo(LENGTH);
        assertThat(heard.notices).first().asString().contains(reason);
        assertThat(table.path()).hasBinaryContent(sound);
    }

    @Test
    void buildsAtTheSameTimeAllSucceed() {
        List<StoredTable> tables =
                IntStream.range(0, 4).parallel().mapToObj(i -> build()).toList();
        assertThat(TableStore.at(folder).verify(tables.get(0))).isEmpty();
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @Test
    void clearingDeletesOnlyOurOwnFiles() throws IOException {
        build();
        String inUse = "4x4-gap0.tables." + ProcessHandle.current().pid() + "-1f.partial";
        for (String name :
                List.of("notes.txt", "my.tables", "4x4-gap9.tables", inUse, "4x4-gap0.tables.999999999-1f.partial")) {
            Files.writeString(folder.resolve(name), "x");
        }
        assertThat(TableStore.at(folder).clear()).extracting(StoredTable::name).containsExactly("2x5-gap0");
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("notes.txt", "my.tables", "4x4-gap9.tables", inUse);
    }

    @Test
    void anUnusableFolderIsNamedWithItsRemedy() throws IOException {
        folder = Files.writeString(folder.resolve("file"), "x");
        assertThatThrownBy(() -> solver(TableTier.LARGE).solve(BOARD, Goal.classic()))
                .isInstanceOf(TableException.class)
                .hasMessageContainingAll("is not a folder", "PUZZLE_HOME");
    }

    private String patternsAutoChoosesForLongWork(Heard heard) {
        TableSupply supply =
                new TableSupply(GoalClass.of(SIZE, Goal.classic()), TableTier.AUTO, new TableDirectory(folder), 1);
        Watcher watcher = new Watcher(heard::onTableProgress, heard::onNotice);
        supply.next(60_000_000_000L, Budget.unlimited(), watcher);
        return supply.next(60_000_000_000L, Budget.unlimited(), watcher)
                .orElseThrow()
                .layout()
                .partition()
                .letters();
    }

    @Test
    void autoBuildsForLongWorkAndSaysSo() {
        Heard heard = new Heard();
        assertThat(patternsAutoChoosesForLongWork(heard))
                .isEqualTo(Partition.large(GoalClass.of(SIZE, Goal.classic())).letters());
        assertThat(heard.notices).singleElement().asString().startsWith("Building");
    }

    @Test
    void autoFallsBackWithOneWarning() throws IOException {
        folder = Files.writeString(folder.resolve("file"), "x");
        Heard heard = new Heard();
        assertThat(patternsAutoChoosesForLongWork(heard))
                .isEqualTo(Partition.small(GoalClass.of(SIZE, Goal.classic())).letters());
        assertThat(heard.notices).singleElement().asString().startsWith("Going on with the small tables");
    }

    @Test
    void risingHasStoredTablesToo() {
        List<Board> boards = Oracle.shuffles(SIZE, Goal.rising(), 200);
        DistanceTable table = DistanceTable.build(SIZE, Goal.rising());
        assertThat(solver(TableTier.LARGE).solveAll(boards, Goal.rising(), Limits.standard()))
                .map(Solution::length)
                .isEqualTo(boards.stream().map(table::distance).toList());
        assertThat(TableStore.at(folder).list().get(0).goals()).containsExactly(Goal.rising());
    }

    @Test
    @Tag("slow")
    void theDeepestKnownRisingBoardNeedsFiftyNine() {
        Board deepest = Board.parse("15 12 10 9/14 11 7 8/13 0 5 3/6 2 4 1");
        assertThat(solver(TableTier.LARGE).solve(deepest, Goal.rising()).length())
                .isEqualTo(59);
    }

    @Test
    @Tag("slow")
    void theLargeTierProvesThePublishedSets() {
        Map<Board, Integer> korf = Oracle.publishedLengths("korf100.tsv");
        Solver single = Solver.builder()
                .tables(TableTier.LARGE)
                .tableDirectory(folder)
                .threads(1)
                .build();
        List<Solution> solutions = single.solveAll(korf.keySet(), Goal.gapFirst(), Limits.standard());
        assertThat(solutions).extracting(Solution::length).containsExactlyElementsOf(korf.values());
        assertThat(solutions.stream().mapToLong(Solution::nodes).sum()).isLessThan(2_500_000);
        assertThat(solver(TableTier.AUTO)
                        .solveAll(Oracle.publishedLengths("antipodes.tsv").keySet(), Goal.classic(), Limits.standard()))
                .hasSize(17)
                .allMatch(solution -> solution.isOptimal() && solution.length() == 80);
    }
}
