package org.slidingpuzzle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.SeededRandom;
import org.slidingpuzzle.core.Shuffler;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.Dealer;
import org.slidingpuzzle.solver.WinningLayouts;

/**
 * People share seeds, so a seed deals the same boards in every release. The second and third boards show a change in
 * how many random numbers a deal uses, which the first would not.
 */
@Timeout(120)
class ReleasedSeedsTest {
    private static final int BOARDS = 3;
    private static final int MOST_CELLS_WRITTEN_OUT = 25;

    @ParameterizedTest(name = "{0}, {1} {2}, seed {3}")
    @CsvFileSource(resources = "/released/seeds.txt", delimiter = '|')
    void aSeedDealsWhatItDealtInTheRelease(String source, String sizeText, String goalText, long seed, String boards) {
        Size size = Size.parse(sizeText);
        Goal goal = Goal.parse(goalText);
        Dealer dealer = Dealer.of(size, goal, seed);
        String shuffle = "shuffle --size %s --goal %s --seed %d --count %d"
                .formatted(size, goalText.replace(' ', '~'), seed, BOARDS);
        switch (source) {
            case "shuffler" ->
                assertThat(dealt(size, Shuffler.of(size, goal, seed)::next)).isEqualTo(boards);
            case "layout" -> {
                SeededRandom random = new SeededRandom(seed);
                assertThat(dealt(size, () -> WinningLayouts.of(size).draw(random)))
                        .isEqualTo(boards);
            }
            case "start" -> {
                assertThat(dealt(size, dealer::next)).isEqualTo(boards);
                assertThat(printed(size, shuffle)).isEqualTo(boards);
            }
            default -> {
                int distance = Integer.parseInt(source.replace("distance ", ""));
                // The library goes first and builds the tables, which on a busy machine outlasts the command's
                // patience.
                assertThat(dealt(size, () -> dealer.nextAt(distance, Duration.ofMinutes(1))))
                        .isEqualTo(boards);
                assertThat(printed(size, shuffle + " --distance " + distance)).isEqualTo(boards);
            }
        }
    }

    private static String dealt(Size size, Supplier<Board> next) {
        return asInTheFile(size, Stream.generate(next).limit(BOARDS).map(Board::toString));
    }

    private static String printed(Size size, String commandLine) {
        return asInTheFile(size, Run.of(commandLine).out().lines());
    }

    private static String asInTheFile(Size size, Stream<String> boards) {
        String text = boards.collect(Collectors.joining(", "));
        if (size.cells() <= MOST_CELLS_WRITTEN_OUT) {
            return text;
        }
        CRC32 checksum = new CRC32();
        checksum.update(text.getBytes(UTF_8));
        return "CRC-32 " + Long.toHexString(checksum.getValue());
    }
}
