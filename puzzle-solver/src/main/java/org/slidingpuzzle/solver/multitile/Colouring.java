package org.slidingpuzzle.solver.multitile;

/**
 * Merges tiles into a few colours. A board of colours is at most as far from a win as the board of tiles is, and there
 * are few enough of them for a table.
 *
 * @param letters a letter for each tile from 1 up, which between them use the alphabet from {@code a} with none left out
 */
record Colouring(String letters) {
    /** The {@link ColourIndex} has two groups, of up to four colours each. */
    static final int MOST_COLOURS = 8;

    int of(int tile) {
        return letters.charAt(tile - 1) - 'a';
    }

    /** Returns the lowest tile of a tile's colour. */
    int lowestLike(int tile) {
        return letters.indexOf(letters.charAt(tile - 1)) + 1;
    }

    /** Returns the number of tiles of each colour. */
    int[] counts() {
        int[] counts = new int[(int) letters.chars().distinct().count()];
        letters.chars().forEach(letter -> counts[letter - 'a']++);
        return counts;
    }

    /** Returns in how many orders tiles can stand, given how many there are of each colour. */
    static long orders(int... counts) {
        long orders = 1;
        int placed = 0;
        for (int count : counts) {
            for (int tile = 1; tile <= count; tile++) {
                orders = orders * ++placed / tile;
            }
        }
        return orders;
    }

    @Override
    public String toString() {
        return letters;
    }
}
