package org.slidingpuzzle.solver.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.Tables;
import org.slidingpuzzle.solver.distance.DistanceBuilder;
import org.slidingpuzzle.solver.distance.Distances;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.search.IdaStar;
import org.slidingpuzzle.solver.search.MoveAutomaton;
import org.slidingpuzzle.solver.work.Budget;
import org.slidingpuzzle.solver.work.Workers;

/** The catalogues that the library ships. */
class CataloguesTest {
    private static final Path DATA = Path.of("src/main/resources/org/slidingpuzzle/solver/pattern/catalogues.txt");

    static Stream<GoalClass> classes() {
        return BlocksTest.sizesWithTables().stream()
                .flatMap(size -> GoalClass.all(size).stream())
                .filter(goalClass -> Catalogues.existFor(goalClass.standard()));
    }

    @ParameterizedTest
    @MethodSource("classes")
    void everyEntryIsAPartitionThatCanBeBuiltInTheBytesThatItStates(GoalClass goalClass) throws IOException {
        Catalogues all = Catalogues.of(goalClass);
        assertThat(all.entries()).map(Catalogues.Entry::bytes).isSorted();
        assertThat(all.entries()).filteredOn(Catalogues.Entry::isSmall).hasSize(1);
        assertThat(all.entries()).filteredOn(Catalogues.Entry::isDefault).hasSize(1);
        assertThat(Files.readString(DATA).contains("\n" + goalClass + " "))
                .as("whether it was measured")
                .isEqualTo(goalClass.size().cells() > 9);
        for (Catalogues.Entry entry : all.entries()) {
            Catalogue catalogue = entry.catalogue();
            assertThat(catalogue.partitions())
                    .allMatch(partition -> partition
                            .letters()
                            .matches("[a-d]{" + (goalClass.size().cells() - 1) + "}"));
            assertThat(catalogue.tables()).allMatch(PatternTable::isPossible);
            assertThat(entry.bytes()).isEqualTo(Catalogues.bytesOf(catalogue));
            List<TableLayout> files = all.filesOf(catalogue);
            assertThat(files.stream().mapToLong(TableLayout::bytes).sum()).isLessThan(entry.bytes());
            assertThat(files)
                    .allMatch(file ->
                            Catalogues.layoutNamed(file.name()).orElseThrow().equals(file));
        }
    }

    @Test
    void eachLargerCatalogueOfFiveByFiveReusesTheFilesOfTheOneBefore() {
        Catalogues all =
                Catalogues.of(GoalModel.of(new Size(5, 5), Goal.classic()).goalClass());
        List<Catalogues.Entry> entries = all.entries();
        assertThat(all.within(1_300_000_000).orElseThrow().bytes())
                .isGreaterThan(all.byDefault().bytes());
        for (int next = entries.indexOf(all.byDefault()) + 1; next < entries.size(); next++) {
            assertThat(all.filesOf(entries.get(next).catalogue()))
                    .containsAll(all.filesOf(entries.get(next - 1).catalogue()));
        }
    }

    static Stream<GoalClass> tenCells() {
        return classes().filter(goalClass -> goalClass.size().cells() == 10);
    }

    static Stream<GoalClass> twelveCells() {
        return classes().filter(goalClass -> goalClass.name().matches("3x4-(gap0|gap4|rising)|2x6-gap2"));
    }

    @ParameterizedTest
    @MethodSource("twelveCells")
    @Tag("slow")
    void everyEntryOfTwelveCellsAgreesWithTheFullTable(GoalClass goalClass) {
        everyEntryAgreesWithTheFullTable(goalClass);
    }

    @ParameterizedTest
    @MethodSource("tenCells")
    void everyEntryAgreesWithTheFullTable(GoalClass goalClass) {
        GoalModel goal = goalClass.standard();
        Distances distances = DistanceBuilder.build(goal, new Workers(2), fraction -> {});
        MoveAutomaton automaton = new MoveAutomaton(goal.size(), 10);
        Random random = new Random(1);
        for (Catalogues.Entry entry : Catalogues.of(goalClass).entries()) {
            PatternTables tables = Tables.build(entry.catalogue());
            for (int trial = 0; trial < 2000; trial++) {
                Board board = goal.drawStart(random);
                IdaStar search = IdaStar.start(board, goal, tables, automaton, new Workers(1));
                while (search.solution().isEmpty() && !goal.isWin(board)) {
                    search.iterate(Budget.unlimited());
                }
                assertThat(search.lowerBound())
                        .isEqualTo(distances.of(board, goal.views().get(0)));
            }
        }
    }
}
