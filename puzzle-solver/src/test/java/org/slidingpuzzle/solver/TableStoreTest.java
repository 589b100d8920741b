package org.slidingpuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.pattern.Catalogues;
import org.slidingpuzzle.solver.phase.TableSource;
import org.slidingpuzzle.solver.phase.TableSource.Iteration;
import org.slidingpuzzle.solver.plan.Resources;
import org.slidingpuzzle.solver.repository.TableFolder;
import org.slidingpuzzle.solver.repository.Waiter;
import org.slidingpuzzle.solver.store.BuildLock;
import org.slidingpuzzle.solver.work.Budget;
import org.slidingpuzzle.solver.work.Daemons;
import org.slidingpuzzle.solver.work.Workers;

@Timeout(300)
class TableStoreTest {
    private static final Size SIZE = new Size(5, 2);
    private static final Board BOARD = Oracle.shuffles(SIZE, Goal.classic(), 1).get(0);
    private static final int LENGTH =
            Solver.create().solve(BOARD, Goal.classic()).length();

    private static final GoalClass CLASS =
            GoalModel.of(new Size(5, 3), Goal.classic()).goalClass();
    private static final Iteration LONG = new Iteration(1_000_000_000, 60_000_000_000L);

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
        "flip, 5000, checksum",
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
    void ofSeveralBuildsAtTheSameTimeOneBuildsAndTheOthersWait() {
        List<Heard> listeners = Stream.generate(Heard::new).limit(4).toList();
        List<CompletableFuture<StoredTable>> tables = listeners.stream()
                .map(heard -> CompletableFuture.supplyAsync(
                        () -> TableStore.at(folder).build(new Size(4, 3), Goal.classic(), heard), Daemons.POOL))
                .toList();
        assertThat(tables)
                .allMatch(table -> TableStore.at(folder).verify(table.join()).isEmpty());
        assertThat(listeners.stream().flatMap(heard -> heard.notices.stream()))
                .filteredOn(notice -> notice.startsWith("Building"))
                .hasSize(1);
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @Test
    void twoSolversShareOneBuild() {
        Board board = Oracle.shuffles(new Size(4, 3), Goal.classic(), 1).get(0);
        List<Heard> listeners = List.of(new Heard(), new Heard());
        listeners.stream()
                .map(heard -> solver(TableTier.LARGE).solveAsync(board, Goal.classic(), Limits.standard(), heard))
                .toList()
                .forEach(CompletableFuture::join);
        assertThat(listeners.stream().flatMap(heard -> heard.notices.stream()))
                .singleElement()
                .asString()
                .startsWith("Building");
    }

    @Test
    void aListenerCanStopABuildAndNothingIsLeft() throws InterruptedException {
        Heard stopping = new Heard() {
            @Override
            public boolean shouldStop() {
                return !progress.isEmpty();
            }
        };
        assertThatThrownBy(() -> TableStore.at(folder).build(new Size(5, 3), Goal.classic(), stopping))
                .isInstanceOf(CancellationException.class);
        while (folder.toFile().list((parent, name) -> !name.endsWith(".tables")).length > 0) {
            Thread.sleep(10);
        }
        assertThat(folder).isEmptyDirectory();
    }

    /** Process ids mean nothing across containers, so one that is alive here keeps no partial file. */
    @Test
    void clearingDeletesOnlyOurOwnFilesAndNoneOfALiveBuild() throws IOException {
        build();
        String live = "4x4-gap0.tables.1f.partial";
        String dead = "4x4-gap1.tables." + ProcessHandle.current().pid() + "-1f.partial";
        for (String name : List.of("notes.txt", "my.tables", "4x4-gap9.tables", live, dead, "3x4-gap0.tables.lock")) {
            Files.writeString(folder.resolve(name), "");
        }
        try (BuildLock lock = Tables.lockDefault(folder, new Size(4, 4))) {
            lock.publish(0.5);
            assertThat(TableStore.at(folder).clear())
                    .extracting(StoredTable::name)
                    .containsExactly("2x5-gap0");
        }
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("notes.txt", "my.tables", "4x4-gap9.tables", live);
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "5000, 2", "-3, 2"})
    @DisabledOnOs(OS.WINDOWS)
    void aFileCutShortWhileMappedIsRebuilt(long length, int threads) throws IOException {
        Size size = new Size(4, 3);
        List<Board> boards = Oracle.shuffles(size, Goal.classic(), 3000);
        Solver solver = Solver.builder()
                .tables(TableTier.LARGE)
                .tableDirectory(folder)
                .threads(threads)
                .build();
        // So many boards get the search compiled, and Java 17 reports a bad read in compiled code only later.
        List<Integer> lengths = solver.solveAll(boards, Goal.classic(), Limits.standard()).stream()
                .map(Solution::length)
                .toList();
        Path file = TableStore.at(folder).list().get(0).path();
        Heard heard = new Heard() {
            @Override
            public void onLowerBound(int lowerBound) {
                super.onLowerBound(lowerBound);
                try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
                    channel.truncate(bounds.size() == 1 ? Math.floorMod(length, channel.size()) : Long.MAX_VALUE);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        };
        assertThat(solver.solve(boards.get(0), Goal.classic(), Limits.standard(), heard)
                        .length())
                .isEqualTo(lengths.get(0));
        assertThat(heard.notices).first().asString().contains(file.toString(), "cut short");
        assertThat(heard.notices).last().asString().startsWith("Building");

        Files.write(file, new byte[0]);
        assertThat(solver.solveAll(boards, Goal.classic(), Limits.standard()))
                .map(Solution::length)
                .isEqualTo(lengths);
    }

    @Test
    void anUnusableFolderIsNamedWithItsRemedy() throws IOException {
        folder = Files.writeString(folder.resolve("file"), "x");
        assertThatThrownBy(() -> solver(TableTier.LARGE).solve(BOARD, Goal.classic()))
                .isInstanceOf(TableException.class)
                .hasMessageContainingAll("is not a folder", "PUZZLE_HOME");
    }

    private String catalogueAutoChooses(Iteration last, Budget budget, Heard heard) {
        TableSource source = new Resources(
                        new Workers(1), Resources.Tier.AUTO, TableFolder.at(folder), OptionalLong.empty())
                .tablesFor(CLASS);
        Waiter waiter = new Waiter(heard::onTableProgress, heard::onNotice);
        source.next(last, budget, waiter);
        return source.next(last, budget, waiter)
                .orElseThrow()
                .table()
                .catalogue()
                .name();
    }

    @Test
    void autoBuildsForLongWorkAndSaysSo() {
        Heard heard = new Heard();
        assertThat(catalogueAutoChooses(LONG, Budget.unlimited(), heard))
                .isEqualTo(Catalogues.of(CLASS).byDefault().catalogue().name());
        assertThat(heard.notices).singleElement().asString().startsWith("Building");
    }

    @Test
    void autoFallsBackWithOneWarning() throws IOException {
        folder = Files.writeString(folder.resolve("file"), "x");
        Heard heard = new Heard();
        assertThat(catalogueAutoChooses(LONG, Budget.unlimited(), heard))
                .isEqualTo(Catalogues.of(CLASS).small().catalogue().name());
        assertThat(heard.notices).singleElement().asString().startsWith("Going on with the small tables");
    }

    @Test
    void underANodeLimitAutoPaysNoHeedToTheDisk() {
        TableStore.at(folder).build(CLASS.size(), Goal.classic());
        assertThat(catalogueAutoChooses(Iteration.NONE, Budget.unlimited(), new Heard()))
                .isEqualTo(Catalogues.of(CLASS).byDefault().catalogue().name());
        assertThat(catalogueAutoChooses(Iteration.NONE, Budget.ofNodes(10_000), new Heard()))
                .isEqualTo(Catalogues.of(CLASS).small().catalogue().name());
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
}
