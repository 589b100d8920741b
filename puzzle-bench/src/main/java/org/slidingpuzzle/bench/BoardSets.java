package org.slidingpuzzle.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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

    /** Reads one board a line, or the column headed {@code board} of a tab-separated file. */
    static List<Board> read(Path file) throws IOException {
        List<Board> boards = new ArrayList<>();
        int column = -1;
        for (String line : Files.readAllLines(file)) {
            if (line.isBlank() || line.startsWith("#")) {
                continue;
            }
            List<String> fields = List.of(line.strip().split("\t", -1));
            if (fields.contains("board")) {
                column = fields.indexOf("board");
            } else {
                boards.add(Board.parse(column < 0 ? line : fields.get(column)));
            }
        }
        return boards;
    }
}
