package org.slidingpuzzle.solver.plan;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.solver.Limits;
import org.slidingpuzzle.solver.Solution;
import org.slidingpuzzle.solver.Solver;

class SmallTierTest {
    /** The board needs 84 moves. The small catalogue alone takes over 80 million nodes to prove 78. */
    @Test
    void aLongProofGetsStrongerTables() {
        Solution stopped = Solver.builder()
                .threads(1)
                .build()
                .solve(
                        Board.parse("5 4 3 2 1/10 9 8 7 6/0 14 13 12 11"),
                        Goal.classic(),
                        Limits.untilProved().withNodes(30_000_000));
        assertThat(stopped.lowerBound()).isBetween(78, 84);
    }
}
