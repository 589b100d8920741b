package org.slidingpuzzle.solver.pattern;

/** The shape of one pattern's table: a row for each {@linkplain Orders order}, with an entry for each {@linkplain Blocks block}. */
final class PatternShape {
    private final int number;
    private final int[] tiles;
    private final Blocks blocks;

    PatternShape(int number, int[] tiles, Blocks blocks) {
        this.number = number;
        this.tiles = tiles;
        this.blocks = blocks;
    }

    long placement(int[] cellOfTile) {
        return Placement.of(number, tiles, cellOfTile);
    }

    int tile(int label) {
        return tiles[label];
    }

    int tileCount() {
        return tiles.length;
    }

    Blocks blocks() {
        return blocks;
    }

    int blockOf(long placement) {
        return blocks.blockOf(Placement.cells(placement), Placement.gap(placement));
    }

    int orders() {
        return Orders.count(tiles.length);
    }

    /** Returns the longs that the builder needs for a bit of each order. */
    int wordsPerBlock() {
        return (orders() + Long.SIZE - 1) / Long.SIZE;
    }

    /** Returns the entries for one order: one a block, padded to whole longs. */
    int rowLength() {
        return (blocks.count() + Long.SIZE - 1) / Long.SIZE * Long.SIZE;
    }

    long entries() {
        return (long) orders() * rowLength();
    }
}
