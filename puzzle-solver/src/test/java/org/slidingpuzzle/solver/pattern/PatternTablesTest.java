package org.slidingpuzzle.solver.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.Oracle;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.goal.View;
import org.slidingpuzzle.solver.work.Workers;

class PatternTablesTest {
    @ParameterizedTest
    @CsvSource({
        "3x3, classic, aaaabbbb",
        "3x3, snail, abababab",
        "2x5, classic, aaaabbbcc",
        "3x3, rising, aaabbbbb",
        "4x3, rising, aaaabbbcccc",
        "3x4, snail, aaaabbbbccd",
        "4x4, snail, aabbabcaccdddbc"
    })
    void valuesEqualThoseOfASlowSearch(String sizeText, String goalText, String letters) {
        Size size = Size.parse(sizeText);
        Goal goal = Goal.parse(goalText);
        Partition partition = new Partition(GoalModel.of(size, goal).goalClass(), letters);
        PatternTables tables = new TableLayout(partition).buildInMemory(new Workers(2), fraction -> {});
        List<Map<List<Integer>, Integer>> slow = new ArrayList<>();
        for (int pattern = 0; pattern < partition.patterns(); pattern++) {
            slow.add(slowTable(partition.goalClass(), partition.tiles(pattern)));
        }
        for (View view : partition.views(GoalModel.of(size, goal))) {
            for (Board board : Oracle.shuffles(size, goal, 1000)) {
                int expected = 0;
                for (int pattern = 0; pattern < slow.size(); pattern++) {
                    expected += slow.get(pattern).get(state(partition.tiles(pattern), view.cellOfTile(board)));
                }
                assertThat(tables.estimate(board, view).moves()).isEqualTo(expected);
            }
        }
    }

    /** The gap's cell, then those of the tiles. */
    private static List<Integer> state(int[] tiles, int[] cellOfTile) {
        List<Integer> state = new ArrayList<>(List.of(cellOfTile[0]));
        Arrays.stream(tiles).forEach(tile -> state.add(cellOfTile[tile]));
        return state;
    }

    /** Searches every cell of the gap, with no blocks: a pattern tile's move costs 1 and any other 0. */
    private static Map<List<Integer>, Integer> slowTable(GoalClass goalClass, int[] tiles) {
        Map<List<Integer>, Integer> values = new HashMap<>();
        goalClass.standard().wins().forEach(win -> values.put(state(tiles, win.cells()), 0));
        Deque<List<Integer>> open = new ArrayDeque<>(values.keySet());
        while (!open.isEmpty()) {
            List<Integer> state = open.removeFirst();
            for (Direction direction : Direction.values()) {
                int cell = goalClass.size().neighbour(state.get(0), direction);
                int mover = state.indexOf(cell);
                List<Integer> next = new ArrayList<>(state);
                next.set(Math.max(0, mover), cell);
                Collections.swap(next, 0, Math.max(0, mover));
                int value = values.get(state) + (mover > 0 ? 1 : 0);
                if (cell >= 0 && value < values.getOrDefault(next, Integer.MAX_VALUE)) {
                    values.put(next, value);
                    if (mover > 0) {
                        open.addLast(next);
                    } else {
                        open.addFirst(next);
                    }
                }
            }
        }
        return values;
    }

    private static byte[] bytesOf(Partition partition, int threads) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new TableLayout(partition)
                .build(new Workers(threads), fraction -> {}, chunk -> bytes.write(chunk.array(), 0, chunk.limit()));
        return bytes.toByteArray();
    }

    /** If this checksum changes, stored files are numbered or coded differently: raise the file format's version. */
    @Test
    void theBytesDependOnNeitherThreadsNorRelease() {
        Partition partition = Catalogues.large(
                        GoalModel.of(new Size(4, 3), Goal.classic()).goalClass())
                .partition();
        byte[] bytes = bytesOf(partition, 1);
        assertThat(bytesOf(partition, 4)).isEqualTo(bytes);
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        assertThat(checksum.getValue()).isEqualTo(2_239_964_364L);
    }

    @ParameterizedTest
    @CsvSource({"4x4, 0, 2", "4x4, 3, 2", "4x4, 1, 1", "4x4, 10, 2", "4x3, 11, 1", "8x2, 0, 1"})
    void aMirrorIsUsedOnlyWhereASymmetryKeepsTheGoal(String sizeText, int gap, int views) {
        Size size = Size.parse(sizeText);
        Goal goal = Oracle.goalWithGapAt(size, gap);
        assertThat(Catalogues.large(GoalModel.of(size, goal).goalClass())
                        .partition()
                        .views(GoalModel.of(size, goal)))
                .hasSize(views);
    }

    @Test
    void fourByFourHasThreeClassesOfFixedGoalAndRising() {
        assertThat(GoalClass.all(new Size(4, 4)))
                .extracting(GoalClass::name)
                .containsExactly("4x4-gap0", "4x4-gap1", "4x4-gap5", "4x4-rising");
    }

    @ParameterizedTest
    @CsvSource({"4x4", "8x2", "7x2", "5x3", "4x3"})
    void aLargeTierFitsItsLimits(String size) {
        TableLayout layout = new TableLayout(
                Catalogues.large(GoalModel.of(Size.parse(size), Goal.classic()).goalClass())
                        .partition());
        assertThat(layout.bytes()).isLessThan(199_000_000);
        assertThat(layout.buildHeapBytes()).isLessThan(600_000_000);
    }
}
