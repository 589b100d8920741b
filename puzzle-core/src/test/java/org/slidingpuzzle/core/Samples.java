package org.slidingpuzzle.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Boards and walks for the tests, made without the shuffler. */
final class Samples {
    private Samples() {}

    static Arbitrary<Board> boards(int longestSide) {
        Arbitrary<Integer> sides = Arbitraries.integers().between(2, longestSide);
        return Combinators.combine(sides, sides, Arbitraries.longs())
                .as((width, height, seed) -> arrangement(new Size(width, height), new Random(seed)));
    }

    static Board arrangement(Size size, Random random) {
        List<Integer> tiles =
                new ArrayList<>(IntStream.range(0, size.cells()).boxed().toList());
        Collections.shuffle(tiles, random);
        return Board.of(size, tiles.stream().mapToInt(tile -> tile).toArray());
    }

    static Moves walk(Board start, int length, Random random) {
        List<Direction> walk = new ArrayList<>();
        Board board = start;
        while (walk.size() < length) {
            List<Direction> legal = board.legalMoves();
            walk.add(legal.get(random.nextInt(legal.size())));
            board = board.move(walk.get(walk.size() - 1));
        }
        return Moves.of(walk);
    }

    static List<Board> everyArrangement(Size size) {
        List<Board> boards = new ArrayList<>(List.of(Goal.gapFirst().layout(size)));
        for (int cell = 1; cell < size.cells(); cell++) {
            for (Board board : List.copyOf(boards)) {
                for (int earlier = 0; earlier < cell; earlier++) {
                    boards.add(board.swap(earlier, cell));
                }
            }
        }
        return boards;
    }
}
