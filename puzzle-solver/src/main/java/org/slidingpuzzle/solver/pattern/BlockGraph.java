package org.slidingpuzzle.solver.pattern;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** The moves between the blocks of a pattern. All the entries of a block undergo the same {@link Rotations rotation}. */
final class BlockGraph {
    private final int[] firstEdge;
    private final int[] edges;
    private final Rotations rotations;

    BlockGraph(Blocks blocks, int tiles) {
        rotations = new Rotations(tiles);
        IntArrayList found = new IntArrayList();
        firstEdge = new int[blocks.count() + 1];
        for (int block = 0; block < blocks.count(); block++) {
            int here = blocks.cellsOf(block);
            blocks.forEachSlide(block, (from, to) -> {
                int there = here ^ (1 << from) ^ (1 << to);
                // Edges lead into this block, so the rotation is that of the slide undone.
                found.add(blocks.blockOf(there, from) << Rotations.BITS | rotations.of(there, to, from));
            });
            firstEdge[block + 1] = found.size();
        }
        edges = found.toIntArray();
    }

    /** Returns the first edge into a block; its last is just before the next block's first. */
    int firstEdge(int block) {
        return firstEdge[block];
    }

    int source(int edge) {
        return edges[edge] >>> Rotations.BITS;
    }

    int rotation(int edge) {
        return edges[edge] & Rotations.MASK;
    }

    Rotations rotations() {
        return rotations;
    }
}
