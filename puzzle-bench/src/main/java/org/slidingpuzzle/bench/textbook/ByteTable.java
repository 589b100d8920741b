package org.slidingpuzzle.bench.textbook;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * A pattern database for a run of tiles, with a byte for each placement: the fewest moves of those tiles that bring
 * them home, from the best cell for the gap. Tile t's home is cell t, and the gap's is cell 0.
 */
final class ByteTable {
    private final int cells;
    private final int firstTile;
    private final int tiles;
    private final byte[] moves;

    private ByteTable(int cells, int firstTile, int tiles, byte[] moves) {
        this.cells = cells;
        this.firstTile = firstTile;
        this.tiles = tiles;
        this.moves = moves;
    }

    /** Reads the table from a folder, after building it there if it is missing. */
    static ByteTable in(Path folder, int side, int firstTile, int tiles) {
        Path file = folder.resolve("v1-side" + side + "-from" + firstTile + "-tiles" + tiles + ".bytes");
        try {
            if (!Files.exists(file)) {
                byte[] built = new ByteTableBuilder(side, firstTile, tiles).build();
                Path draft = Files.write(Files.createTempFile(Files.createDirectories(folder), "draft", null), built);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            }
            return new ByteTable(side * side, firstTile, tiles, Files.readAllBytes(file));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot keep the baseline's table in " + file, e);
        }
    }

    int moves(int[] cellOfTile) {
        return moves[rank(cells, cellOfTile, firstTile, tiles)];
    }

    /** Numbers a placement in a mixed radix: each digit is a tile's cell among those that are still free. */
    static int rank(int cells, int[] cellOfTile, int firstTile, int tiles) {
        int rank = 0;
        int taken = 0;
        for (int i = 0; i < tiles; i++) {
            int cell = cellOfTile[firstTile + i];
            rank = rank * (cells - i) + cell - Integer.bitCount(taken & ((1 << cell) - 1));
            taken |= 1 << cell;
        }
        return rank;
    }
}
