package org.slidingpuzzle.solver.multitile;

import java.nio.ByteBuffer;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.slidingpuzzle.core.PackedBoards;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.work.Workers;

/**
 * One table, before it is built: for each {@linkplain SlideGraph node} of coloured tiles, the fewest edges to a node along
 * one axis that holds a win.
 *
 * <p>Fixing the axis of the last move is what makes an entry one bit. Every edge changes the axis, so it changes the
 * distance by exactly 1, however many wins there are, and bit 1 of the distance tells up from down.
 *
 * @param lastAxis the axis of the last move
 */
record ColourTable(Axis lastAxis, ColourShape shape) {
    /** Raise this with any change to how entries are numbered or coded. */
    private static final int VERSION = 1;

    static int entryFor(int distance) {
        return distance >> 1 & 1;
    }

    String description() {
        return lastAxis + " " + shape.colouring() + " outer " + shape.outerColours() + " coding " + VERSION;
    }

    /** Builds the table, handing {@code sink} its bytes in order and {@code progress} the fraction done. */
    void build(GoalModel goal, Workers workers, DoubleConsumer progress, Consumer<ByteBuffer> sink) {
        SlideGraph graph = new SlideGraph(goal.size());
        ColourBuilder builder = new ColourBuilder(graph, shape);
        ColouredWins.forEach(
                goal, shape.colouring(), win -> builder.seed(graph.nodeOf(win, PackedBoards.gapCell(win), lastAxis)));
        builder.search(lastAxis, workers, progress);
        builder.write(sink);
    }
}
