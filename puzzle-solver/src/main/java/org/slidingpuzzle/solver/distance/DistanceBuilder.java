package org.slidingpuzzle.solver.distance;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Metric;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.goal.TileKinds;
import org.slidingpuzzle.solver.work.Workers;

/**
 * Fills {@link Distances} by a breadth-first search that keeps no queue: each pass scans the table for one distance
 * and marks the unmarked neighbours with the next. Threads that race for a byte write the same value to it.
 */
public final class DistanceBuilder {
    private static final VarHandle EIGHT_BYTES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_BYTE = 0x0101_0101_0101_0101L;
    private static final long TOP_BITS = 0x8080_8080_8080_8080L;

    private final byte[][] marks;

    /** By the gap's cell and then direction: the steps that one move may take, one after another. */
    private final RankStep[][][] slides;

    private final int chunksPerGap;

    private DistanceBuilder(Size size, Metric metric) {
        int orders = Ranks.factorial(size.cells() - 1);
        marks = new byte[size.cells()][(orders + Long.BYTES - 1) / Long.BYTES * Long.BYTES];
        chunksPerGap = (orders + Distances.CHUNK - 1) / Distances.CHUNK;
        slides = new RankStep[size.cells()][][];
        Arrays.setAll(
                slides,
                gap -> Arrays.stream(Direction.values())
                        .map(direction -> stepsOfSlide(size, metric, gap, direction))
                        .filter(steps -> steps.length > 0)
                        .toArray(RankStep[][]::new));
    }

    private static RankStep[] stepsOfSlide(Size size, Metric metric, int gap, Direction direction) {
        List<RankStep> steps = new ArrayList<>();
        int cell = gap;
        while (size.neighbour(cell, direction) >= 0 && (steps.isEmpty() || metric == Metric.MULTI_TILE)) {
            steps.add(new RankStep(size.cells(), cell, size.neighbour(cell, direction)));
            cell = size.neighbour(cell, direction);
        }
        return steps.toArray(RankStep[]::new);
    }

    /** Builds a table of single-tile distances. */
    public static Distances build(GoalModel goal, Workers workers, DoubleConsumer progress) {
        return build(goal, Metric.SINGLE_TILE, workers, progress);
    }

    /** Builds a table, telling {@code progress} the fraction done. The caller stops it by throwing from there. */
    public static Distances build(GoalModel goal, Metric metric, Workers workers, DoubleConsumer progress) {
        DistanceBuilder builder = new DistanceBuilder(goal.size(), metric);
        builder.markWins(goal, progress);
        double solvable = (double) Distances.bytes(goal.size()) * goal.solvableShare();
        List<int[]> chunkCounts = new ArrayList<>();
        long reached = 0;
        while (true) {
            progress.accept((double) reached / solvable);
            int mark = chunkCounts.size() + 1;
            int[] counts = new int[builder.marks.length * builder.chunksPerGap];
            workers.forEach(counts.length, () -> chunk -> counts[chunk] = builder.expand(chunk, mark));
            long found = Arrays.stream(counts).asLongStream().sum();
            if (found == 0) {
                return new Distances(goal.size(), metric, builder.marks, chunkCounts);
            }
            chunkCounts.add(counts);
            reached += found;
        }
    }

    /** Most boards can be wins of an open goal, so those are ranked as they are filled in, with no board made for each. */
    private void markWins(GoalModel goal, DoubleConsumer progress) {
        if (!goal.isOpen()) {
            for (Board win : goal.wins()) {
                marks[win.gapCell()][Ranks.of(win.tiles())] = 1;
            }
            return;
        }
        TileKinds kinds = goal.kinds().orElseThrow();
        for (int gap : kinds.ends(0)) {
            progress.accept(0);
            int[] allowed = IntStream.range(0, marks.length)
                    .filter(cell -> cell != gap)
                    .map(cell -> IntStream.range(1, marks.length)
                            .map(tile -> kinds.mayEnd(tile, cell) ? 1 << tile : 0)
                            .sum())
                    .toArray();
            byte[] own = marks[gap];
            Ranks.forEach(allowed, rank -> own[rank] = 1);
        }
    }

    /** Marks the neighbours of a chunk's boards that have a given mark, and returns how many have it. */
    private int expand(int chunk, int mark) {
        int gap = chunk / chunksPerGap;
        byte[] own = marks[gap];
        int start = chunk % chunksPerGap * Distances.CHUNK;
        int end = Math.min(own.length, start + Distances.CHUNK);
        int count = 0;
        for (int first = start; first < end; first += Long.BYTES) {
            // Marks stay below 128, so with its top bit set a byte loses that bit to a decrement only if it was 0.
            long differences = (long) EIGHT_BYTES.get(own, first) ^ (mark * EACH_BYTE);
            for (long hits = ~((differences | TOP_BITS) - EACH_BYTE) & TOP_BITS; hits != 0; hits &= hits - 1) {
                markNeighbours(slides[gap], first + Long.numberOfTrailingZeros(hits) / Byte.SIZE, mark + 1);
                count++;
            }
        }
        return count;
    }

    private void markNeighbours(RankStep[][] directions, int rank, int mark) {
        for (RankStep[] steps : directions) {
            markAlong(steps, rank, mark);
        }
    }

    private void markAlong(RankStep[] steps, int rank, int mark) {
        int neighbour = rank;
        for (RankStep step : steps) {
            byte[] target = marks[step.newGap()];
            neighbour = step.apply(neighbour);
            // Half the neighbours are new, so a branch here would be mispredicted half the time.
            int old = target[neighbour];
            target[neighbour] = (byte) (old | (mark & ((old - 1) >> Byte.SIZE)));
        }
    }
}
