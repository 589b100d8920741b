package org.slidingpuzzle.solver.distance;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.GoalModel;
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
    private final RankStep[][] steps;
    private final int chunksPerGap;

    private DistanceBuilder(Size size) {
        int orders = Ranks.factorial(size.cells() - 1);
        marks = new byte[size.cells()][(orders + Long.BYTES - 1) / Long.BYTES * Long.BYTES];
        chunksPerGap = (orders + Distances.CHUNK - 1) / Distances.CHUNK;
        steps = new RankStep[size.cells()][];
        Arrays.setAll(
                steps,
                gap -> Arrays.stream(Direction.values())
                        .mapToInt(direction -> size.neighbour(gap, direction))
                        .filter(cell -> cell >= 0)
                        .mapToObj(cell -> new RankStep(size.cells(), gap, cell))
                        .toArray(RankStep[]::new));
    }

    /** Builds a table, telling {@code progress} the fraction done. The caller stops it by throwing from there. */
    public static Distances build(GoalModel goal, Workers workers, DoubleConsumer progress) {
        DistanceBuilder builder = new DistanceBuilder(goal.size());
        for (Board win : goal.wins()) {
            builder.marks[win.gapCell()][Ranks.of(win.tiles())] = 1;
        }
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
                return new Distances(goal.size(), builder.marks, chunkCounts);
            }
            chunkCounts.add(counts);
            reached += found;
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
                markNeighbours(steps[gap], first + Long.numberOfTrailingZeros(hits) / Byte.SIZE, mark + 1);
                count++;
            }
        }
        return count;
    }

    private void markNeighbours(RankStep[] moves, int rank, int mark) {
        for (RankStep move : moves) {
            byte[] target = marks[move.newGap()];
            int neighbour = move.apply(rank);
            // Half the neighbours are new, so a branch here would be mispredicted half the time.
            int old = target[neighbour];
            target[neighbour] = (byte) (old | (mark & ((old - 1) >> Byte.SIZE)));
        }
    }
}
