package org.slidingpuzzle.solver.distance;

/** What one move of the gap does to a board's {@linkplain Ranks rank}: it depends only on the digits in between. */
final class RankStep {
    private final int newGap;
    private final int unit;
    private final int[] changes;

    RankStep(int cells, int gap, int newGap) {
        this.newGap = newGap;
        unit = Ranks.factorial(Math.min(gap, newGap));
        changes = new int[Math.abs(gap - newGap) == 1 ? 1 : Ranks.factorial(Math.max(gap, newGap)) / unit];
        for (int digits = 0; digits < changes.length; digits++) {
            int[] tiles = Ranks.tiles(cells, gap, digits * unit);
            tiles[gap] = tiles[newGap];
            tiles[newGap] = 0;
            changes[digits] = Ranks.of(tiles) - digits * unit;
        }
    }

    int newGap() {
        return newGap;
    }

    int apply(int rank) {
        return changes.length == 1 ? rank : rank + changes[rank / unit % changes.length];
    }
}
