package org.slidingpuzzle.solver;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.PackedBoards;
import org.slidingpuzzle.core.Size;

/** Seeded goals that leave something open, and their distances by a search that knows only {@link Goal#isMetBy}. */
public final class OpenGoals {
    private OpenGoals() {}

    /** Returns a jumbled layout with any number of open cells and up to three groups of alike tiles. */
    public static Goal seeded(Size size, long seed) {
        Random random = new Random(seed * 7919 + size.hashCode());
        while (true) {
            List<String> cells = new ArrayList<>(
                    IntStream.range(0, size.cells()).mapToObj(Integer::toString).toList());
            Collections.shuffle(cells, random);
            int open = random.nextBoolean() ? random.nextInt(3) : random.nextInt(size.cells());
            Collections.fill(cells.subList(0, open), "?");
            Collections.shuffle(cells, random);
            Goal goal = Goal.parse(String.join(" ", cells), size);
            for (int groups = random.nextInt(4); groups > 0; groups--) {
                goal = goal.withAlike(random.ints(1, size.cells())
                        .distinct()
                        .limit(2 + random.nextInt(Math.max(2, size.cells() / 3)))
                        .toArray());
            }
            if (goal.isOpen()) {
                return goal;
            }
        }
    }

    public static List<Board> everyArrangement(Size size) {
        Stream<Board> all = Stream.of(Goal.classic().layout(size));
        for (int cell = 1; cell < size.cells(); cell++) {
            int last = cell;
            all = all.flatMap(board -> IntStream.rangeClosed(0, last).mapToObj(other -> board.swap(other, last)));
        }
        return all.toList();
    }

    /** Returns the distance of every solvable board among all the arrangements of a size, by its packed form. */
    public static Map<Long, Integer> distances(List<Board> all, Goal goal) {
        PackedBoards moves = PackedBoards.of(all.get(0).size());
        Map<Long, Integer> distances = new HashMap<>();
        all.stream().filter(goal::isMetBy).forEach(win -> distances.put(win.packed(), 0));
        for (Queue<Long> queue = new ArrayDeque<>(distances.keySet()); !queue.isEmpty(); ) {
            long board = queue.remove();
            int distance = distances.get(board);
            for (Direction direction : Direction.values()) {
                if (moves.movingCell(PackedBoards.gapCell(board), direction) >= 0
                        && distances.putIfAbsent(moves.move(board, direction), distance + 1) == null) {
                    queue.add(moves.move(board, direction));
                }
            }
        }
        return distances;
    }
}
