package org.slidingpuzzle.solver;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;

/** One step of the {@link LayerMethod}. Immutable. */
public final class LayerStep {
    private final Size size;
    private final String name;
    private final String sentence;
    private final List<Integer> tiles;
    private final int stripTop;
    private final int gapBefore;
    private final Moves moves;

    LayerStep(Size size, String name, String sentence, List<Integer> tiles, int stripTop, int gapBefore, Moves moves) {
        this.size = size;
        this.name = name;
        this.sentence = sentence;
        this.tiles = tiles;
        this.stripTop = stripTop;
        this.gapBefore = gapBefore;
        this.moves = moves;
    }

    /** {@return a title of a few words, such as {@code Stack 3 and 4}} */
    public String name() {
        return name;
    }

    /** {@return one plain sentence on what to do} Its rows and columns count from 1. */
    public String sentence() {
        return sentence;
    }

    /** {@return the moves} There are none if the step's tiles were already in place. */
    public Moves moves() {
        return moves;
    }

    /**
     * {@return the tiles that this step puts in place} Stacking a pair places none; the next step places both. Only the
     * gap's last walk, where a goal needs one, moves a placed tile again, and it lists the tiles that it moves.
     */
    public List<Integer> tiles() {
        return tiles;
    }

    /** {@return the cells that the step works in, ascending: all that the gap visits} No other cell changes. */
    public List<Integer> cells() {
        BitSet visited = new BitSet();
        int gap = gapBefore;
        visited.set(gap, !moves.isEmpty());
        for (Direction direction : moves) {
            gap = size.neighbour(gap, direction.opposite());
            visited.set(gap);
        }
        return visited.stream().boxed().toList();
    }

    /**
     * {@return the cells of the two rows that the step belongs to: the row being filled and the next} On 4x4 the steps
     * pass through three overlapping strips. It is empty for the gap's last walk.
     */
    public List<Integer> strip() {
        return stripTop < 0
                ? List.of()
                : IntStream.range(stripTop * size.width(), (stripTop + 2) * size.width())
                        .boxed()
                        .toList();
    }

    /** Returns the name and the moves. */
    @Override
    public String toString() {
        return name + ": " + (moves.isEmpty() ? "no moves" : moves);
    }
}
