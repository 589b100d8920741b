package org.slidingpuzzle.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import java.util.function.LongPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackedBoardsTest {
    @ParameterizedTest
    @ValueSource(strings = {"2x2", "3x3", "4x3", "5x3", "8x2", "2x8", "4x4"})
    void movesAgreeWithBoard(String text) {
        Size size = Size.parse(text);
        PackedBoards boards = PackedBoards.of(size);
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            Board board = Samples.arrangement(size, random);
            assertThat(PackedBoards.gapCell(board.packed())).isEqualTo(board.gapCell());
            for (Direction direction : Direction.values()) {
                assertThat((boards.legalMoves(board.gapCell()) & direction.bit()) != 0)
                        .isEqualTo(board.canMove(direction));
                if (board.canMove(direction)) {
                    assertThat(boards.move(board.packed(), direction))
                            .isEqualTo(board.move(direction).packed());
                } else {
                    assertThatThrownBy(() -> boards.move(board.packed(), direction))
                            .isInstanceOf(IllegalMoveException.class);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"2x2", "4x2", "2x4", "3x3"})
    void goalTestsAgreeWithGoalOnEveryBoard(String text) {
        Size size = Size.parse(text);
        List<Board> all = Samples.everyArrangement(size);
        for (Goal goal : Goal.named()) {
            LongPredicate wins = PackedBoards.of(size).goalTest(goal);
            assertThat(all).allMatch(board -> wins.test(board.packed()) == goal.isMetBy(board));
        }
    }

    @Test
    void movingAndTestingAllocateNothing() {
        Size size = new Size(4, 4);
        PackedBoards boards = PackedBoards.of(size);
        LongPredicate wins = boards.goalTest(Goal.rising());
        long board = Goal.classic().layout(size).packed();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int won = 0;
        long leastBytes = Long.MAX_VALUE;
        // The JVM itself allocates a little while it links and compiles the loop, so the best round counts.
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 20_000; i++) {
                board = boards.move(board, i % 2 == 0 ? Direction.RIGHT : Direction.LEFT);
                won += wins.test(board) ? 1 : 0;
            }
            leastBytes = Math.min(leastBytes, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(leastBytes).isZero();
        assertThat(won).isEqualTo(100_000);
    }
}
