package org.slidingpuzzle.solver.pattern;

/** Recovers the whole value of a placement from its table, by walking downhill. The walk ends only at 0. */
final class Descent {
    private static final int MOST_SLIDES = 4 * Orders.MOST_TILES;

    private final PatternTables tables;
    private final PatternShape shape;
    private final long[] placements = new long[MOST_SLIDES];
    private final long[] codes = new long[MOST_SLIDES];
    private int count;

    Descent(PatternTables tables, PatternShape shape) {
        this.tables = tables;
        this.shape = shape;
    }

    /** Takes the pattern's cells in any one winning layout as {@code homeCells}. */
    int valueOf(long placement, int homeCells) {
        Encoding encoding = tables.encoding();
        placements[0] = placement;
        tables.lookUp(placements, codes, 1);
        int colour = shape.blocks().colourOf(homeCells ^ Placement.cells(placement));
        int residue = encoding.residue((int) codes[0], colour);
        int value = 0;
        while (stepDown(encoding.code(residue - value - 1))) {
            value++;
        }
        return value;
    }

    /** Replaces the first placement with a neighbour that has a given code, if there is one. */
    private boolean stepDown(int lowerCode) {
        long here = placements[0];
        count = 0;
        shape.blocks()
                .forEachSlide(shape.blockOf(here), (from, to) -> placements[count++] = Placement.slide(here, from, to));
        tables.lookUp(placements, codes, count);
        for (int i = 0; i < count; i++) {
            if (codes[i] == lowerCode) {
                placements[0] = placements[i];
                return true;
            }
        }
        return false;
    }
}
