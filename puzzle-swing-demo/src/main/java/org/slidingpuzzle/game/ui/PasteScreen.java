package org.slidingpuzzle.game.ui;

import java.awt.GridLayout;
import java.awt.KeyboardFocusManager;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.BoardEntry;
import org.slidingpuzzle.core.BoardReader;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Solvability;
import org.slidingpuzzle.game.model.Level;
import org.slidingpuzzle.game.view.Parts;

/** Takes a board as text, to play it or to watch it solved. */
final class PasteScreen {
    private final GameWindow window;
    private final JTextArea input = new JTextArea();
    private final JTextArea answer = Parts.prose("");
    private final JCheckBox rising;

    PasteScreen(GameWindow window, boolean isRising) {
        this.window = window;
        rising = new JCheckBox("Rising goal", isRising);
    }

    void show() {
        input.setName("Pasted board");
        input.getAccessibleContext().setAccessibleName("Board");
        // Tab moves on to the buttons, as everywhere else.
        input.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        input.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        answer.setName("Answer");
        JPanel middle = new JPanel(new GridLayout(2, 1, 0, 8));
        middle.add(new JScrollPane(input));
        middle.add(Parts.scrolling(answer));
        window.show(
                Parts.page(
                        Parts.column(
                                Parts.label("Paste a board", "h1"),
                                Parts.label(
                                        "A grid, cells from a spreadsheet, an array, or 1 2 3/4 5 6/0 7 8.", "medium")),
                        middle,
                        Parts.row(
                                rising,
                                Parts.button("Play it", () -> take(false)),
                                Parts.button("Solve it", () -> take(true)),
                                Parts.button("Back", window::showStart, "ESCAPE"))),
                input);
    }

    private void take(boolean watches) {
        BoardEntry entry;
        Board board;
        Level level;
        try {
            entry = BoardReader.readOne(input.getText());
            board = entry.board();
            level = new Level(rising.isSelected(), board.size());
        } catch (IllegalArgumentException e) {
            answer.setText("That cannot be played: " + e.getMessage() + ".");
            return;
        }
        Solvability facts = Solvability.of(board, level.goal());
        Goal own = entry.goal().orElse(level.goal());
        if (!own.equals(level.goal()) && !level.rising()) {
            answer.setText("That board brings its own goal, " + own + ", but the game plays to Classic or Rising.");
        } else if (!facts.isSolvable()) {
            answer.setText(facts.explanation() + "\nUnder the Rising goal it can be won.");
        } else if (level.goal().isMetBy(board)) {
            answer.setText("That board has already won.");
        } else if (watches) {
            window.player().begin(level.rising(), board, false);
            new PlayScreen(window).showWatching();
        } else {
            window.play(level.rising(), board, false);
        }
    }
}
