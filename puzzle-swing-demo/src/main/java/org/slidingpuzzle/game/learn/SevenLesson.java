package org.slidingpuzzle.game.learn;

import java.util.List;
import javax.swing.JComponent;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.game.model.NotableStart;
import org.slidingpuzzle.game.view.Parts;

/** A 7 puzzle worked through, a move at a time. */
final class SevenLesson {
    private static final Moves SOLUTION = Moves.parse("D R R U L L");
    private static final List<String> NOTES = List.of(
            "Tiles 3 and 4 are side by side, but 7 is in their way and 2 is in the wrong row.",
            "Tile 7 drops out of the top row.",
            "Tile 4 slides home.",
            "Tile 3 follows, which leaves the gap over tile 2.",
            "Tile 2 comes up. After four moves the top row is done.",
            "Tile 6 slides home, and the top row stays put.",
            "Tile 7 follows. Solved, in six moves.");

    private final Lesson lesson = new Lesson(NotableStart.WORKED_SEVEN, Goal.classic());
    private int made;

    JComponent component() {
        show(0);
        return lesson.layOut(Parts.row(
                Parts.button("Previous move", () -> show(made - 1)), Parts.button("Next move", () -> show(made + 1))));
    }

    private void show(int moves) {
        made = Math.max(0, Math.min(SOLUTION.length(), moves));
        Board board = NotableStart.WORKED_SEVEN.apply(SOLUTION.slice(0, made));
        lesson.view.show(board, Goal.classic());
        if (made < SOLUTION.length()) {
            lesson.view.showArrow(SOLUTION.get(made));
        }
        lesson.text.setText("Two rows are enough to learn on: a 4x4 is solved as three such strips.\n\nThis board takes"
                + " D R R U L L, where each letter is the way a tile slides.\n\nMove " + made + " of "
                + SOLUTION.length() + ". " + NOTES.get(made));
    }
}
