package org.slidingpuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.Solvability;
import org.slidingpuzzle.solver.beam.WorkBoard;

/** The limits are in nodes, so that the answers repeat. Each is far less than the default time allows. */
@Timeout(120)
class LargeBoardTest {
    private static final long REPAIR_NODES = 1_500_000;

    private final Solver solver = Solver.builder().threads(1).build();

    private int length(Board board, Goal goal, long nodes) {
        Moves moves = solver.solve(board, goal, Limits.nodes(nodes)).moves();
        assertThat(goal.isMetBy(board.apply(moves))).isTrue();
        return moves.length();
    }

    private double ratio(Board board, Goal goal, long nodes) {
        Board layout = goal.layout(board.size());
        int distance = IntStream.range(1, board.size().cells())
                .map(tile -> board.size().distance(board.cellOf(tile), layout.cellOf(tile)))
                .sum();
        return (double) length(board, goal, nodes) / distance;
    }

    private static Board shuffle(String size, Goal goal) {
        return Oracle.shuffles(Size.parse(size), goal, 1).get(0);
    }

    @Test
    void thePublishedNearlySolvedBoardsComeWithinAQuarterOfTheirKnownSolutions() {
        Oracle.publishedLengths("nearly-solved.tsv")
                .forEach((board, known) ->
                        assertThat(length(board, Goal.classic(), REPAIR_NODES)).isLessThanOrEqualTo(known * 5 / 4));
    }

    @ParameterizedTest
    @CsvSource({
        "17x17, classic, 300",
        "30x30, snail, 300",
        "100x100, snail, 400",
        "100x3, snake, 300",
        "30x30, rising, 200"
    })
    void aWalkOfTheGapIsUndoneWithinAQuarterOfItsLength(String size, String goalText, int steps) {
        Goal goal = Goal.parse(goalText);
        Board board = Oracle.walk((goal.isRising() ? Goal.classic() : goal).layout(Size.parse(size)), steps, 1);
        assertThat(length(board, goal, REPAIR_NODES)).isLessThanOrEqualTo(steps * 5 / 4);
    }

    /** The known solution visits the patches in turn, and undoes each by a solution of a 5x5 board. */
    @ParameterizedTest
    @CsvSource({"1, false", "1, true", "3, false", "3, true"})
    void patchesAnywhereComeWithinAQuarterOfAKnownSolution(int patches, boolean gapReturns) {
        Size size = new Size(50, 40);
        Random random = new Random(patches);
        Board board = Goal.classic().layout(size);
        int known = 0;
        for (Board small : Oracle.shuffles(new Size(5, 5), Goal.classic(), patches)) {
            int corner = size.cell(4 + random.nextInt(size.height() - 4), 4 + random.nextInt(size.width() - 4));
            Moves there = WorkBoard.route(size, board.gapCell(), corner);
            Board start = gapReturns ? small.apply(WorkBoard.route(small.size(), small.gapCell(), 24)) : small;
            Moves scramble = there.then(solver.solve(start, Goal.classic(), Limits.nodes(300_000))
                            .moves()
                            .inverse())
                    .then(gapReturns ? there.inverse() : Moves.none());
            board = board.apply(scramble);
            known += scramble.length();
        }
        assertThat(length(board, Goal.classic(), REPAIR_NODES)).isLessThanOrEqualTo(known * 5 / 4);
    }

    @Test
    void aLoopOfTheGapFarFromItsHomeIsRunBackwards() {
        Size size = new Size(60, 60);
        Moves there = WorkBoard.route(size, size.cells() - 1, size.cell(40, 40));
        Moves scramble = there.then(Moves.run(Direction.DOWN, 30))
                .then(Moves.run(Direction.RIGHT, 30))
                .then(Moves.run(Direction.UP, 30))
                .then(Moves.run(Direction.LEFT, 30))
                .then(there.inverse());
        assertThat(length(Goal.classic().layout(size).apply(scramble), Goal.classic(), REPAIR_NODES))
                .isLessThanOrEqualTo(scramble.length());
    }

    /** Swaps make patches that are odd, or far-flung, as no short walk of the gap does. */
    @Property(seed = "1", tries = 40)
    void anyNearlySolvedBoardIsWon(
            @ForAll @IntRange(min = 9, max = 26) int width,
            @ForAll @IntRange(min = 2, max = 26) int height,
            @ForAll @IntRange(max = 150) int steps,
            @ForAll @IntRange(max = 6) int swaps) {
        Size size = new Size(width, height);
        Random random = new Random(steps);
        Goal goal = Oracle.goalWithGapAt(size, random.nextInt(size.cells()));
        Board board = Oracle.walk(goal.layout(size), steps, swaps);
        for (int made = 0; made < swaps || !Solvability.of(board, goal).isSolvable(); made++) {
            int cell = random.nextInt(size.cells() - 1);
            board = board.swap(cell, random.nextInt(4) == 0 ? random.nextInt(size.cells()) : cell + 1);
        }
        assertThat(length(board, goal, 200_000)).isLessThanOrEqualTo(length(board, goal, 1));
    }

    @ParameterizedTest
    @CsvSource({"20x20, classic, 2000000, 2.1", "30x30, snail, 5000000, 2.3", "100x3, classic, 3000000, 2.6"})
    void shuffledBoardsMeetTheirRatios(String size, String goalText, long nodes, double most) {
        Goal goal = Goal.parse(goalText);
        assertThat(ratio(shuffle(size, goal), goal, nodes)).isLessThan(most);
    }

    /** The wide eddies that a board of this size is left with would jam its settling, and give more than 2.1. */
    @Test
    void aHugeBoardSettlesEvenAfterNarrowBeams() {
        assertThat(ratio(shuffle("64x64", Goal.classic()), Goal.classic(), 12_000_000))
                .isLessThan(1.9);
    }

    @Test
    @Tag("slow")
    void theLargestBoardMeetsItsRatio() {
        assertThat(ratio(shuffle("100x100", Goal.classic()), Goal.classic(), 100_000_000))
                .isLessThan(2.6);
    }

    @Test
    void thereIsNoStepWhereTheBeamStopsSeeingTheWholeBoard() {
        double whole = ratio(shuffle("16x16", Goal.classic()), Goal.classic(), 3_000_000);
        assertThat(ratio(shuffle("17x17", Goal.classic()), Goal.classic(), 3_000_000))
                .isBetween(whole * 0.9, whole * 1.1);
    }

    @Test
    void risingAndColoursAreShorterThanByLayers() {
        Goal halves = Goal.classic()
                .withAlike(IntStream.range(1, 200).toArray())
                .withAlike(IntStream.range(200, 400).toArray());
        for (Goal goal : new Goal[] {Goal.rising(), halves}) {
            Board board = shuffle("20x20", goal);
            assertThat(length(board, goal, 3_000_000)).isLessThan(length(board, goal, 1) * 4 / 5);
        }
    }

    /** Here all the tiles of a block want to go the same way, so at first no loop of the gap gains anything. */
    @Test
    void aBoardWithAPatternIsFarShorterThanByLayers() {
        Size size = new Size(20, 20);
        Board layout = Goal.classic().layout(size);
        Board transposed = Board.of(
                size,
                IntStream.range(0, size.cells())
                        .map(cell -> layout.tileAt(size.column(cell), size.row(cell)))
                        .toArray());
        assertThat(length(transposed, Goal.classic(), 3_000_000))
                .isLessThan(length(transposed, Goal.classic(), 1) * 3 / 4);
    }

    @Test
    void aSweepThatIsCutShortStillGains() {
        Board board = shuffle("40x40", Goal.classic());
        assertThat(IntStream.of(1, 300_000, 1_000_000, 4_000_000)
                        .map(nodes -> length(board, Goal.classic(), nodes))
                        .boxed()
                        .toList())
                .isSortedAccordingTo((one, other) -> other - one)
                .doesNotHaveDuplicates();
    }
}
