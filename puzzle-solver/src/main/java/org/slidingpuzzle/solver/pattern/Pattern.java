package org.slidingpuzzle.solver.pattern;

import java.util.Arrays;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.View;

/** One pattern of a catalogue, and how it is looked up: in which table, and through which turn of the board. */
final class Pattern {
    private final int number;
    private final AdditiveShape shape;
    private final View view;
    private final long firstBit;
    private final long rowLength;
    private final int bitsLog;
    private final boolean hasOwnTable;
    private final int tileSet;

    /** By the table's label: the board's tile. */
    private final int[] tiles;

    /** By the table's label and then cell: how far that is from where the tile stands in one win. */
    private final byte[][] distances;

    private final int homeCells;

    /** Takes the table that the pattern would have to itself, the one that it uses, and the view from one to the other. */
    Pattern(int number, PatternTable own, PatternTable used, View view, long firstBit) {
        this.number = number;
        this.firstBit = firstBit;
        shape = new AdditiveShape(used);
        rowLength = shape.rowLength();
        bitsLog = shape.encoding().bitsLog();
        this.view = view;
        tileSet = own.tiles();
        hasOwnTable = own.tiles() == used.tiles() && own.goalClass().equals(used.goalClass());
        tiles = new int[shape.tiles().length];
        for (int tile : Partition.list(own.tiles())) {
            tiles[Arrays.binarySearch(shape.tiles(), view.tile(tile))] = tile;
        }
        Board win = shape.goal().wins().iterator().next();
        Size size = win.size();
        homeCells = Placement.cells(Placement.of(number, shape.tiles(), win.cells()));
        distances = new byte[tiles.length][size.cells()];
        for (int label = 0; label < tiles.length; label++) {
            int home = win.cellOf(shape.tiles()[label]);
            for (int cell = 0; cell < size.cells(); cell++) {
                distances[label][cell] = (byte) size.distance(cell, home);
            }
        }
    }

    AdditiveShape shape() {
        return shape;
    }

    View view() {
        return view;
    }

    long firstBit() {
        return firstBit;
    }

    boolean hasOwnTable() {
        return hasOwnTable;
    }

    /** Returns the set of the pattern's tiles. */
    int tiles() {
        return tileSet;
    }

    /** Returns where a placement's entry starts. The search has the quicker {@link EntryIndex} for this. */
    long bitOf(long placement) {
        return firstBit + ((Placement.rank(placement) * rowLength + shape.blockOf(placement)) << bitsLog);
    }

    boolean has(int tile) {
        return (tileSet >>> tile & 1) != 0;
    }

    /** Returns the placement, as its table sees it, given the board's cell of each tile. */
    long placement(int[] cellOfTile) {
        int[] seen = new int[cellOfTile.length];
        seen[0] = view.cell(cellOfTile[0]);
        for (int tile : tiles) {
            seen[tile] = view.cell(cellOfTile[tile]);
        }
        return Placement.of(number, tiles, seen);
    }

    /** Returns the parity that a placement's value has if there is only one win. */
    int parity(long placement) {
        return shape.blocks().colourOf(homeCells ^ Placement.cells(placement));
    }

    /** Tells whether a slide takes its tile towards where it stands in one win. */
    boolean leadsHome(long placement, int from, int to) {
        byte[] fromHome = distances[Placement.labelAt(placement, from)];
        return fromHome[to] < fromHome[from];
    }
}
