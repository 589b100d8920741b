package org.slidingpuzzle.bench;

import java.util.List;
import java.util.stream.Stream;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Shuffler;
import org.slidingpuzzle.core.Size;

/** The boards that benchmarks run on. */
final class BoardSets {
    private static final long SEED = 1;

    private BoardSets() {}

    static List<Board> seeded(Size size, Goal goal, int count) {
        return Stream.generate(Shuffler.of(size, goal, SEED)::next).limit(count).toList();
    }
}
