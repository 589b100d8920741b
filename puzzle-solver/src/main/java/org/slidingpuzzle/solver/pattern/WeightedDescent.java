package org.slidingpuzzle.solver.pattern;

import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.pattern.Catalogue.Image;

/**
 * Recovers the whole values of a board from weighted tables, which hold only their changes. Each pattern walks down its
 * weighted distance until that is 0, where the additive one is 0 too. The walks keep in step, so that their cache misses
 * overlap.
 */
final class WeightedDescent {
    private static final int DIRECTIONS = 4;

    private final WeightedTables tables;
    private final int[] movers;
    private final Walk[] walks;

    // For each own move that is being tried: its record, its word, and the cell that the tile comes from.
    private final long[] records;
    private final long[] words;
    private final int[] froms;

    /** One pattern's way home. Its tally is kept small, and right only in the low bits that decoding needs. */
    private static final class Walk {
        int half;
        long word;
        int gap;
        int tally;
        int startRecord;
        int additive;
        int weighted;
        int firstTrial;
        int endTrial;
        boolean isHome;

        /** Takes a move if it lowers the weighted distance by its whole cost. */
        boolean stepsTo(int after, int cost) {
            if (Tally.weighted(after) != Tally.weighted(tally) - cost) {
                return false;
            }
            additive += Tally.additive(tally) - Tally.additive(after);
            weighted += cost;
            tally = Tally.centred(after);
            return true;
        }
    }

    WeightedDescent(WeightedTables tables, Board board) {
        this.tables = tables;
        movers = tables.movers();
        walks = new Walk[2 * tables.images().size()];
        records = new long[walks.length * DIRECTIONS];
        words = new long[records.length];
        froms = new int[records.length];
        for (int half = 0; half < walks.length; half++) {
            Image image = tables.images().get(half / 2);
            walks[half] = new Walk();
            walks[half].half = half;
            walks[half].word = half % 2 == 0 ? Halves.word(image, board) : walks[half - 1].word;
            walks[half].gap = image.view().cell(board.gapCell());
        }
    }

    int[] tallies() {
        readStarts();
        boolean anyWalking = true;
        while (anyWalking) {
            int count = 0;
            for (Walk walk : walks) {
                count = walk.isHome ? count : listOwnMoves(walk, count);
            }
            tables.data().readInts(records, count);
            anyWalking = false;
            for (Walk walk : walks) {
                walk.isHome = walk.isHome || !takeOwnMove(walk);
                anyWalking |= !walk.isHome;
            }
            tables.data().check();
        }
        int[] tallies = new int[walks.length];
        for (Walk walk : walks) {
            tallies[walk.half] = Tally.withRecord(Tally.of(walk.additive, walk.weighted), walk.startRecord);
        }
        return tallies;
    }

    private long address(int half, long word, int gap) {
        long row = tables.firstBit(half) + (long) Halves.rank(word, half & 1) * tables.rowBits(half);
        return row + WeightedTables.start(tables.layout(tables.cellsOf(word, half & 1, gap)));
    }

    private void readStarts() {
        for (Walk walk : walks) {
            records[walk.half] = address(walk.half, walk.word, walk.gap);
        }
        tables.data().readInts(records, walks.length);
        Board win = tables.win();
        Size size = win.size();
        for (Walk walk : walks) {
            int cells = tables.cellsOf(walk.word, walk.half & 1, walk.gap);
            int place = Placement.placeOf(~cells, walk.gap);
            walk.startRecord = (int) records[walk.half];
            int residues = Tally.residues(
                    walk.startRecord >>> (2 * place),
                    walk.startRecord >>> WeightedTables.partnerAt(tables.layout(cells), place),
                    size.distance(walk.gap, win.gapCell()) & 1,
                    tables.additiveParity(walk.half, cells));
            walk.tally = Tally.centred(Tally.withRecord(residues, walk.startRecord));
        }
    }

    /** Lets the gap travel downhill among the other pattern's tiles, which needs no read, and lists the own moves there. */
    private int listOwnMoves(Walk walk, int firstTrial) {
        int pattern = walk.half & 1;
        int cells = tables.cellsOf(walk.word, pattern, walk.gap);
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int from = movers[walk.gap * DIRECTIONS + direction];
            if (from >= 0
                    && (cells >>> from & 1) == 0
                    && walk.stepsTo(Tally.afterOtherMove(walk.tally, 2 * Placement.placeOf(~cells, from)), 1)) {
                // The other pattern's order is not followed, as this walk never looks at it.
                walk.word = Halves.slideSideways(walk.word, 1 - pattern, 1 << from | 1 << walk.gap);
                walk.gap = from;
                direction = -1;
            }
        }
        int count = firstTrial;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int from = movers[walk.gap * DIRECTIONS + direction];
            if (from >= 0 && (cells >>> from & 1) != 0) {
                words[count] = Halves.slide(walk.word, pattern, from, walk.gap, 1 << from | 1 << walk.gap);
                froms[count] = from;
                records[count] = address(walk.half, words[count], from);
                count++;
            }
        }
        walk.firstTrial = firstTrial;
        walk.endTrial = count;
        return count;
    }

    private boolean takeOwnMove(Walk walk) {
        for (int trial = walk.firstTrial; trial < walk.endTrial; trial++) {
            int cells = tables.cellsOf(words[trial], walk.half & 1, froms[trial]);
            int place = Placement.placeOf(~cells, froms[trial]);
            int partnerAt = WeightedTables.partnerAt(tables.layout(cells), place);
            int after = Tally.afterOwnMove(walk.tally, (int) records[trial], 2 * place, partnerAt);
            if (walk.stepsTo(after, WeightedShape.OWN_WEIGHT)) {
                walk.word = words[trial];
                walk.gap = froms[trial];
                return true;
            }
        }
        return false;
    }
}
