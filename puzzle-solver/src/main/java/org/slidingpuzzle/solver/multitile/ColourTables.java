package org.slidingpuzzle.solver.multitile;

import java.util.ArrayList;
import java.util.List;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.pattern.TableData;

/** The finished tables of one class of goals, ready to be searched with. Immutable. */
public final class ColourTables {
    /** No board of up to 16 cells is this far from a win, so a longer walk is on damaged data. */
    private static final int FARTHEST = 127;

    /** One of the tables, and where its bits start in the data. */
    record Part(Axis lastAxis, ColourIndex index, long firstBit) {}

    private final GoalClass goalClass;
    private final SlideGraph graph;
    private final List<Part> parts = new ArrayList<>();
    private final TableData data;

    /** Takes the bytes of a catalogue's tables, in its order. */
    public ColourTables(ColourCatalogue catalogue, TableData data) {
        this.data = data;
        goalClass = catalogue.goalClass();
        graph = new SlideGraph(goalClass.size());
        for (ColourTable table : catalogue.tables()) {
            parts.add(new Part(table.lastAxis(), new ColourIndex(table.shape()), data.firstBit(parts.size())));
        }
    }

    GoalClass goalClass() {
        return goalClass;
    }

    SlideGraph graph() {
        return graph;
    }

    TableData data() {
        return data;
    }

    /** Returns the tables for solutions whose last move is along an axis. */
    List<Part> endingAlong(Axis lastAxis) {
        return parts.stream().filter(part -> part.lastAxis() == lastAxis).toList();
    }

    /** Returns a node's whole distance in one table. An entry is only one bit of it, so this counts the steps downhill. */
    int distance(Part part, long start) {
        long[] bits = {part.firstBit() + part.index().bitOf(start)};
        data.read(bits, 1);
        int parity = graph.axisOf(SlideGraph.lineOf(start)) == part.lastAxis() ? 0 : 1;
        int lowBits = 2 * (int) (bits[0] & 1) + parity;
        bits = new long[graph.lines()];
        long node = start;
        for (int steps = 0; steps < FARTHEST; steps++) {
            int[] lines = graph.linesAcross(SlideGraph.lineOf(node));
            for (int next = 0; next < lines.length; next++) {
                bits[next] = part.firstBit() + part.index().bitOf(graph.neighbour(node, lines[next]));
            }
            data.read(bits, lines.length);
            int downhill = 0;
            while (downhill < lines.length && (bits[downhill] & 1) != ColourTable.entryFor(lowBits - steps - 1)) {
                downhill++;
            }
            if (downhill == lines.length) {
                return steps;
            }
            node = graph.neighbour(node, lines[downhill]);
        }
        throw new IllegalStateException("a table of " + goalClass + " does not lead to a win");
    }
}
