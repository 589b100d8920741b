package org.slidingpuzzle.solver.pattern;

/**
 * Orders of up to eight labels, three bits a place, and their ranks.
 *
 * <p>The rank is the sum over places p of p! times the number of greater labels before p. A shorter order is padded
 * with each unused place's own number, which adds nothing, so one pair of 8 KB tables ranks every length.
 */
final class Orders {
    static final int MOST_TILES = 8;
    static final int BITS = 3;

    private static final int LABEL_MASK = (1 << BITS) - 1;
    private static final int HALF_PLACES = MOST_TILES / 2;
    private static final int HALF_BITS = HALF_PLACES * BITS;
    private static final int HALF_MASK = (1 << HALF_BITS) - 1;
    private static final int[] FACTORIALS = {1, 1, 2, 6, 24, 120, 720, 5040, 40_320};
    private static final char[] FRONT_RANK = new char[1 << HALF_BITS];
    private static final char[] BACK_RANK = new char[1 << HALF_BITS];

    // For each pair of places: the stretch between them, and the factor that rotates it.
    private static final int PRODUCT_SHIFT = (MOST_TILES - 1) * BITS;
    private static final long[] STRETCHES = new long[MOST_TILES * MOST_TILES];
    private static final long[] ROTATORS = new long[MOST_TILES * MOST_TILES];

    static {
        for (int from = 0; from < MOST_TILES; from++) {
            for (int to = 0; to < MOST_TILES; to++) {
                int pair = from * MOST_TILES + to;
                STRETCHES[pair] = (1L << (BITS * (Math.max(from, to) + 1))) - (1L << (BITS * Math.min(from, to)));
                long carriesMover = 1L << (PRODUCT_SHIFT + BITS * (to - from));
                long shiftsOthers = 1L << (PRODUCT_SHIFT + (from < to ? -BITS : BITS));
                ROTATORS[pair] = carriesMover + shiftsOthers;
            }
        }
        for (int half = 0; half <= HALF_MASK; half++) {
            int front = 0;
            int back = 0;
            for (int place = 0; place < HALF_PLACES; place++) {
                int label = label(half, place);
                front += FACTORIALS[place] * countGreater(half, 0, place, label);
                // The greater labels that do not come after this one come before it.
                int greaterBefore = MOST_TILES - 1 - label - countGreater(half, place + 1, HALF_PLACES, label);
                back += FACTORIALS[HALF_PLACES + place] * greaterBefore;
            }
            FRONT_RANK[half] = (char) front;
            BACK_RANK[half] = (char) back;
        }
    }

    private Orders() {}

    static int label(int order, int place) {
        return order >>> (BITS * place) & LABEL_MASK;
    }

    private static int countGreater(int order, int fromPlace, int toPlace, int label) {
        int greater = 0;
        for (int place = fromPlace; place < toPlace; place++) {
            greater += label(order, place) > label ? 1 : 0;
        }
        return greater;
    }

    /** Returns the number of orders of so many labels. */
    static int count(int labels) {
        return FACTORIALS[labels];
    }

    /** Returns an order with zeros in its first places and the padding after them. */
    static int padding(int labels) {
        int order = 0;
        for (int place = labels; place < MOST_TILES; place++) {
            order |= place << (BITS * place);
        }
        return order;
    }

    static int rank(int order) {
        return FRONT_RANK[order & HALF_MASK] + BACK_RANK[order >>> HALF_BITS & HALF_MASK];
    }

    /** Takes the label out of one place and puts it back in at another. */
    static int move(int order, int fromPlace, int toPlace) {
        int pair = (fromPlace * MOST_TILES + toPlace) & (MOST_TILES * MOST_TILES - 1);
        long stretch = order & STRETCHES[pair];
        // One product lays two shifted copies of the stretch end to end, and the rotation is a window on them.
        return (int) (order ^ stretch ^ ((stretch * ROTATORS[pair]) >>> PRODUCT_SHIFT & STRETCHES[pair]));
    }

    /** Returns every order of so many labels, by rank. */
    static int[] all(int labels) {
        int[] orders = new int[count(labels)];
        fill(orders, padding(0), 0, labels);
        return orders;
    }

    private static void fill(int[] orders, int order, int place, int labels) {
        if (place == labels) {
            orders[rank(order)] = order;
        }
        for (int source = place; source < labels; source++) {
            fill(orders, move(order, source, place), place + 1, labels);
        }
    }
}
