package org.slidingpuzzle.solver.multitile;

import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.stream.IntStream;

/** What crossing each edge does to each block of a table, for the {@link ColourBuilder}. Immutable. */
final class BlockEdges {
    /**
     * Where the entries of one block go.
     *
     * @param rows the row that each row becomes
     * @param bits the same for the bits within a row
     */
    record Edge(int block, Rearrangement rows, Rearrangement bits) {}

    /** What becomes of each rank. A slide passes few tiles, so there are few different ones, which the edges share. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared or changed, and a hot loop reads it.
    record Rearrangement(char[] ranks, boolean changesNothing) {}

    private static final int PLACE_BITS = 4;

    private final ColourIndex index;
    private final SlideGraph graph;
    private final Edge[][] edges;
    private final Long2ObjectOpenHashMap<Rearrangement> outerKnown = new Long2ObjectOpenHashMap<>();
    private final Long2ObjectOpenHashMap<Rearrangement> innerKnown = new Long2ObjectOpenHashMap<>();

    BlockEdges(SlideGraph graph, ColourIndex index, int blocks) {
        this.graph = graph;
        this.index = index;
        edges = new Edge[graph.lines() * graph.lines()][];
        for (int line = 0; line < graph.lines(); line++) {
            for (int nextLine : graph.linesAcross(line)) {
                long sources = graph.neighbour(graph.ownPlaces(line), nextLine);
                Edge[] byBlock = new Edge[blocks];
                for (int block = 0; block < blocks; block++) {
                    byBlock[block] = cross(index.placesOf(block), sources);
                }
                edges[line * graph.lines() + nextLine] = byBlock;
            }
        }
    }

    Edge from(int line, int block, int nextLine) {
        return edges[line * graph.lines() + nextLine][block];
    }

    /** Takes the places of the outer tiles before the slide, and the place that each tile comes from. */
    private Edge cross(int outerPlaces, long sources) {
        int placesAfter = 0;
        long outerSources = 0;
        long innerSources = 0;
        int innerPlaces = ~outerPlaces & ((1 << graph.tiles()) - 1);
        for (int place = 0; place < graph.tiles(); place++) {
            int source = SlideGraph.tileAt(sources, place);
            if ((outerPlaces >>> source & 1) != 0) {
                long digit = Integer.bitCount(outerPlaces & ((1 << source) - 1));
                outerSources |= digit << (PLACE_BITS * Integer.bitCount(placesAfter));
                placesAfter |= 1 << place;
            } else {
                // The inner code counts its digits from the last tile.
                innerSources = innerSources << PLACE_BITS | Integer.bitCount(innerPlaces >>> (source + 1));
            }
        }
        return new Edge(
                index.blockOf(placesAfter),
                rearrangement(index.outer(), outerSources, outerKnown),
                rearrangement(index.inner(), innerSources, innerKnown));
    }

    private static Rearrangement rearrangement(
            ColourOrders orders, long sources, Long2ObjectOpenHashMap<Rearrangement> known) {
        Rearrangement found = known.get(sources);
        if (found == null) {
            char[] ranks = orders.rearranged(IntStream.range(0, orders.tiles())
                    .map(digit -> SlideGraph.tileAt(sources, digit))
                    .toArray());
            found = new Rearrangement(ranks, IntStream.range(0, ranks.length).allMatch(rank -> ranks[rank] == rank));
            known.put(sources, found);
        }
        return found;
    }
}
