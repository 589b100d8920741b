package org.slidingpuzzle.solver.pattern;

/**
 * The shape of one pattern's table: for each {@linkplain Blocks block}, an entry for each {@linkplain Orders order}.
 * Each block is padded to whole longs, so that a sideways move maps words to words.
 */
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

    int wordsPerBlock() {
        return (Orders.count(tiles.length) + Long.SIZE - 1) / Long.SIZE;
    }

    long entries() {
        return (long) blocks.count() * wordsPerBlock() * Long.SIZE;
    }
}
