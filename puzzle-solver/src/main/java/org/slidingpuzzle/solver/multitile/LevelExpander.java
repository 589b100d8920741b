package org.slidingpuzzle.solver.multitile;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.solver.multitile.ColourTables.Part;
import org.slidingpuzzle.solver.pattern.TableData;

/**
 * Turns a batch of nodes into those of their children that are within the bound, in short loops without branches. All of
 * a table's entries are read in one loop, so that the cache misses overlap. One thread uses it.
 */
final class LevelExpander {
    private final SlideGraph graph;
    private final TableData data;
    private final @Nullable Transpositions known;
    private long[] bits = {};

    /** Takes no transpositions if every path is wanted. */
    LevelExpander(ColourTables tables, @Nullable Transpositions known) {
        this.known = known;
        graph = tables.graph();
        data = tables.data();
    }

    /** Fills a level with the children of a range of another's nodes. Returns how many were generated. */
    int expand(List<Part> parts, Level parents, int from, int to, Level children) {
        children.above = parents;
        children.stepsLeft = parents.stepsLeft - 1;
        generate(parents, from, to, children);
        int generated = children.count;
        if (bits.length < generated) {
            bits = new long[2 * generated];
        }
        for (int table = 0; table < parts.size() && children.count > 0; table++) {
            locate(parts.get(table), children);
            data.read(bits, children.count);
            dropTooFar(table, children);
        }
        if (known != null) {
            known.dropKnown(children);
        }
        return generated;
    }

    private void generate(Level parents, int from, int to, Level children) {
        Axis across = graph.axisOf(SlideGraph.lineOf(parents.nodes[from])).other();
        int ways = graph.lines(across) - 1;
        children.count = (to - from) * ways;
        children.makeRoom(children.count);
        for (int way = 0; way < ways; way++) {
            generateOneWay(parents, from, to, graph.firstLine(across) + way, children, way * (to - from) - from);
        }
    }

    /** Each node slides to a line, or to the next if the line is its parent's or beyond. */
    private void generateOneWay(Level parents, int from, int to, int line, Level children, int offset) {
        long[] nodes = parents.nodes;
        long[] states = parents.states;
        long[] childNodes = children.nodes;
        long[] childStates = children.states;
        for (int parent = from; parent < to; parent++) {
            long node = nodes[parent];
            long state = states[parent];
            childNodes[offset + parent] = graph.neighbour(node, line + ((Level.parentLine(state) - line - 1) >>> 31));
            childStates[offset + parent] = (state & Level.ALL_SLACKS)
                    | (long) SlideGraph.lineOf(node) << Level.PARENT_LINE_SHIFT
                    | (long) parent << Level.PARENT_SHIFT;
        }
    }

    private void locate(Part part, Level children) {
        ColourIndex index = part.index();
        long firstBit = part.firstBit();
        long[] nodes = children.nodes;
        long[] positions = bits;
        int count = children.count;
        for (int i = 0; i < count; i++) {
            positions[i] = firstBit + index.bitOf(nodes[i]);
        }
    }

    /** A step downhill keeps the slack, so the distance is then the steps left less twice the slack. */
    private void dropTooFar(int table, Level children) {
        long[] nodes = children.nodes;
        long[] states = children.states;
        long[] entries = bits;
        int shift = table * Level.SLACK_BITS;
        int entryWithoutSlack = ColourTable.entryFor(children.stepsLeft);
        int count = children.count;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            long state = states[i];
            int slack = (int) (state >>> shift) & Level.SLACK_MASK;
            int uphill = ((int) entries[i] ^ entryWithoutSlack ^ slack) & 1;
            nodes[kept] = nodes[i];
            states[kept] = state - ((long) uphill << shift);
            kept += ~(slack - uphill) >>> 31;
        }
        children.count = kept;
    }
}
