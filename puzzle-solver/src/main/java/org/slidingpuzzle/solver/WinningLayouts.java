package org.slidingpuzzle.solver;

import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.PackedBoards;
import org.slidingpuzzle.core.SeededRandom;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.rising.WinCounter;
import org.slidingpuzzle.solver.rising.WinCursor;
import org.slidingpuzzle.solver.rising.WinDraw;

/**
 * The boards of one size that meet the {@linkplain Goal#rising() Rising} goal. Listing and drawing work at every size.
 * Counting works {@linkplain #isCountable() up to 10x10}. Thread-safe.
 */
public final class WinningLayouts {
    private final Size size;
    private @Nullable List<BigInteger> counts;

    private WinningLayouts(Size size) {
        this.size = size;
    }

    /**
     * {@return the winning layouts of a size} Nothing is computed until it is asked for.
     *
     * @param size the width and height of the boards
     */
    public static WinningLayouts of(Size size) {
        return new WinningLayouts(Objects.requireNonNull(size));
    }

    /** {@return each layout once, built as it is asked for, in memory in proportion to one board} */
    public Stream<Board> stream() {
        return WinCursor.boards(size);
    }

    /**
     * {@return the layouts in the order of {@link #stream()}, each as {@link Board#packed()} gives it}
     *
     * @throws IllegalStateException if the size has more than 16 cells
     */
    public LongStream packed() {
        if (size.cells() > PackedBoards.MAX_CELLS) {
            throw new IllegalStateException(
                    "one long holds up to 16 cells, but a " + size + " board has " + size.cells());
        }
        return WinCursor.packed(size);
    }

    /**
     * {@return whether this size can be counted: whether the binomial coefficient of width + height over width is at
     * most 200,000} That covers every size up to 10x10, and long ones up to 100x3.
     */
    public boolean isCountable() {
        return WinCounter.canCount(size);
    }

    /**
     * {@return the number of layouts, without listing them}
     *
     * @throws IllegalStateException if the size is not {@linkplain #isCountable() countable}
     */
    public BigInteger count() {
        return countByGapCell().stream().reduce(BigInteger.ZERO, BigInteger::add);
    }

    /**
     * {@return the number of layouts with the gap in each cell}
     *
     * @throws IllegalStateException if the size is not {@linkplain #isCountable() countable}
     */
    public synchronized List<BigInteger> countByGapCell() {
        if (counts == null) {
            if (!isCountable()) {
                throw new IllegalStateException(
                        size + " is too large to count: the limit is 10x10, or a long board such as 100x3");
            }
            counts = WinCounter.byGapCell(size);
        }
        return counts;
    }

    /**
     * Draws a layout, each as likely as any other. With a {@link SeededRandom}, every release draws the same.
     *
     * @param random the source of every draw
     * @return a board that wins Rising
     */
    public Board draw(RandomGenerator random) {
        return WinDraw.draw(size, random);
    }
}
