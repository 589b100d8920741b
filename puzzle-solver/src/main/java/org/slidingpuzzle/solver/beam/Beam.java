package org.slidingpuzzle.solver.beam;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.work.Budget;
import org.slidingpuzzle.solver.work.Workers;

/**
 * Breadth-first search that keeps only the best-scoring boards at each depth. Its time is the width times the length
 * of the solution, a wider beam finds shorter solutions, and nothing is proved. One instance runs one search at a
 * time, sharing wide levels out across threads.
 */
public final class Beam {
    private static final int LEAST_PARENTS_PER_THREAD = 256;

    /** Where the best board of a level is put, leaving room for its children to score lower. */
    private static final int BEST_SCORE = Level.SCORES / 4;

    private final Scorer scorer;
    private final Workers workers;
    private final Slice[] slices;
    private Level level = new Level();
    private Level next = new Level();
    private int slicesInUse;
    private int bestScore;

    public Beam(Scorer scorer, Workers workers) {
        this.scorer = scorer;
        this.workers = workers;
        slices = new Slice[workers.threads()];
    }

    /** Returns the heap that each unit of width takes in a search of a given depth. */
    public long bytesPerWidth(int depth) {
        int childBytes = 5 * (Long.BYTES + Integer.BYTES);
        return 3L * (scorer.stateBytes() + Long.BYTES) + childBytes + depth / 2;
    }

    /**
     * Looks for moves from a board to a layout, which has the scorer's size and gap.
     *
     * @param longest the most moves worth finding
     * @param patience after so many depths with no new best score, the search has stalled
     * @param widthAt asked at each depth for the number of boards to keep
     * @return moves to the layout, or after a stall to the best board seen; nothing if the search passed
     *     {@code longest} or spent the budget
     */
    public Optional<Moves> search(
            Board board, Board layout, int longest, int patience, IntUnaryOperator widthAt, Budget budget) {
        if (board.equals(layout)) {
            return Optional.of(Moves.none());
        }
        plant(board, layout);
        Links links = new Links();
        long aboveRecord = 0;
        int recordDepth = 0;
        int recordBoard = 0;
        for (int depth = 0; depth < longest; depth++) {
            expand(budget);
            for (int slice = 0; slice < slicesInUse; slice++) {
                int winner = slices[slice].winner();
                if (winner >= 0) {
                    return Optional.of(links.pathTo(depth, winner / 4).then(Links.move(winner % 4)));
                }
            }
            if (budget.isSpent()) {
                break;
            }
            keepBest(widthAt.applyAsInt(depth), links.addLevel(level.count));
            if (level.count == 0 || depth - recordDepth > patience) {
                return Optional.of(links.pathTo(recordDepth, recordBoard));
            }
            aboveRecord += bestScore - BEST_SCORE;
            if (aboveRecord < 0) {
                aboveRecord = 0;
                recordDepth = depth + 1;
                recordBoard = level.firstWithScore(bestScore);
            }
        }
        return Optional.empty();
    }

    /** Lets go of the memory that searches have taken. */
    public void release() {
        level = new Level();
        next = new Level();
        Arrays.fill(slices, null);
    }

    /** Returns how many boards the current level holds, for a program that fits weights. */
    public int boardsHeld() {
        return level.count;
    }

    /** Returns the home of the tile in each cell of one of those boards. */
    public int[] boardHeld(int number) {
        int[] homes = new int[scorer.size().cells()];
        Arrays.setAll(homes, cell -> Byte.toUnsignedInt(level.states[number * scorer.stateBytes() + cell]));
        return homes;
    }

    private void plant(Board board, Board layout) {
        if (layout.gapCell() != scorer.gapHome() || !layout.size().equals(scorer.size())) {
            throw new IllegalArgumentException("the scorer is not for " + layout);
        }
        int[] homes = layout.cells();
        int[] homeOfCell = board.tiles();
        Arrays.setAll(homeOfCell, cell -> homes[homeOfCell[cell]]);
        level.reset(1, 1, scorer.stateBytes());
        level.nodes[0] = Level.node(scorer.write(homeOfCell, level.states), BEST_SCORE, board.gapCell(), Level.NO_MOVE);
        bestScore = BEST_SCORE;
        for (Slice slice : slices) {
            if (slice != null) {
                slice.forget();
            }
        }
    }

    private void expand(Budget budget) {
        slicesInUse = Math.max(1, Math.min(slices.length, level.count / LEAST_PARENTS_PER_THREAD));
        forEachSlice(slice -> {
            if (slices[slice] == null) {
                slices[slice] = new Slice(scorer);
            }
            slices[slice].expand(level, firstParent(slice), firstParent(slice + 1), BEST_SCORE - bestScore, budget);
            budget.spend(slices[slice].generated());
        });
    }

    /** Slices start at whole words of the {@link Links}, so no two threads write the same one. */
    private int firstParent(int slice) {
        int parent = (int) ((long) level.count * slice / slicesInUse);
        return slice == slicesInUse ? parent : parent - parent % Links.PARENTS_PER_WORD;
    }

    private void forEachSlice(IntConsumer task) {
        if (slicesInUse == 1) {
            task.accept(0);
        } else {
            workers.forEachPart(slicesInUse, task);
        }
    }

    private void keepBest(int width, long[] links) {
        int[] kept = new int[slicesInUse];
        int[] atCut = new int[slicesInUse];
        int total = 0;
        int score = -1;
        while (total < width && score < Level.SCORES - 1) {
            score++;
            bestScore = total == 0 ? score : bestScore;
            for (int slice = 0; slice < slicesInUse; slice++) {
                atCut[slice] = Math.min(slices[slice].histogram[score], width - total);
                kept[slice] += atCut[slice];
                total += atCut[slice];
            }
        }
        int cut = score;
        next.reset(total, Math.min(width + width / 4, 16 * total), scorer.stateBytes());
        forEachSlice(slice -> {
            int firstPlace = 0;
            for (int earlier = 0; earlier < slice; earlier++) {
                firstPlace += kept[earlier];
            }
            slices[slice].keep(level, cut, atCut[slice], next, firstPlace, links);
        });
        Level finished = level;
        level = next;
        next = finished;
    }
}
