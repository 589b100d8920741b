package org.slidingpuzzle.game.ui;

import java.awt.GridLayout;
import java.awt.event.HierarchyEvent;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingConstants;
import javax.swing.Timer;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.game.model.Game;
import org.slidingpuzzle.game.model.GameClock;
import org.slidingpuzzle.game.model.Player;
import org.slidingpuzzle.game.view.BoardView;
import org.slidingpuzzle.game.view.Parts;

/** The board in play, with its counts, its target and its help. */
final class PlayScreen {
    private static final int TICK_MILLIS = 100;
    private static final int WATCH_MILLIS = 320;
    private static final int WIN_PAUSE_MILLIS = 600;
    private static final int AUTOSAVE_MILLIS = 5000;

    private final GameWindow window;
    private final Player player;
    private final Game game;
    private final BoardView view;
    private final JLabel moves = Parts.label("", "h2");
    private final JLabel time = Parts.label("", "h2");
    private final JLabel title = Parts.label("", "large");
    private final JLabel target = Parts.label("", "h3");
    private final JLabel status = Parts.label(" ", "medium");
    private final JTextArea whyNot = Parts.prose("");
    private final JTextField text = new JTextField();
    private final JButton undo = Parts.button("Undo", () -> byHand(this::undo), "Z", "ctrl Z", "meta Z");
    private final JButton redo = Parts.button("Redo", () -> byHand(this::redo), "Y", "ctrl Y", "shift meta Z");
    private final JButton hint = Parts.button("Hint", () -> byHand(() -> ask(false)), "H");
    private final JButton watch = Parts.button("Watch", this::toggleWatching, "V");
    private final JButton step = Parts.button("Step", () -> byHand(() -> ask(true)), "N");
    private final Timer ticks = new Timer(TICK_MILLIS, event -> showTime());
    private final Timer watching = new Timer(WATCH_MILLIS, event -> ask(true));
    private final Timer autosave;
    private final Timer winPause;

    /** Raised whenever the player acts, so that help asked for earlier is not acted on. */
    private int request;

    PlayScreen(GameWindow window) {
        this.window = window;
        player = window.player();
        game = player.game();
        view = new BoardView(game.board(), game.level().goal());
        autosave = new Timer(AUTOSAVE_MILLIS, event -> player.save());
        winPause = new Timer(WIN_PAUSE_MILLIS, event -> new ResultsScreen(window).show());
        winPause.setRepeats(false);
        watching.setInitialDelay(0);
    }

    /** Shows the screen with the solution already playing. */
    void showWatching() {
        show();
        toggleWatching();
    }

    void show() {
        moves.setName("Moves");
        target.setName("Target");
        status.setName("Status");
        text.setEditable(false);
        text.setHorizontalAlignment(SwingConstants.CENTER);
        text.getAccessibleContext().setAccessibleName("The board as text");
        view.playWith(turn -> byHand(() -> play(turn)));
        JPanel top = new JPanel(new GridLayout(1, 3));
        top.add(moves);
        top.add(title);
        top.add(time);
        JPanel bottom = game.solvability().isSolvable()
                ? Parts.column(target, status, text)
                : Parts.column(target, whyNot, status, text);
        JButton menu = Parts.button("Menu", this::openMenu, "ESCAPE");
        JPanel screen = Parts.page(top, view, Parts.column(bottom, Parts.row(undo, redo, hint, watch, step, menu)));
        screen.addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.DISPLAYABILITY_CHANGED) != 0 && !screen.isDisplayable()) {
                leave();
            }
        });
        window.show(screen, view);
        player.setOnChange(this::refresh);
        player.resume();
        ticks.start();
        autosave.start();
        refresh();
    }

    private void leave() {
        request++;
        ticks.stop();
        watching.stop();
        autosave.stop();
        winPause.stop();
    }

    private void openMenu() {
        if (game.isWon()) {
            new ResultsScreen(window).show();
        } else {
            player.pause();
            new MenuScreen(window).show();
        }
    }

    /** Anything that the player does takes over from the solver. */
    private void byHand(Runnable action) {
        request++;
        watching.stop();
        watch.setText("Watch");
        action.run();
        view.requestFocusInWindow();
    }

    private void toggleWatching() {
        boolean wasWatching = watching.isRunning();
        byHand(() -> {
            if (!wasWatching) {
                watch.setText("Pause");
                watching.start();
            }
        });
    }

    private void undo() {
        sound(player.undo());
    }

    private void redo() {
        sound(player.redo());
    }

    private void play(Moves turn) {
        sound(player.play(turn));
    }

    private void sound(boolean moved) {
        if (moved && player.settings().sound()) {
            if (game.isWon()) {
                window.sounds().win();
            } else {
                window.sounds().slide();
            }
        }
    }

    private void ask(boolean playsIt) {
        int asked = request;
        player.hint(move -> {
            if (asked == request) {
                if (playsIt) {
                    play(Moves.of(move));
                } else {
                    showHint(move);
                }
            }
        });
    }

    private void showHint(Direction move) {
        view.showArrow(move);
        int tile = game.board().movingTile(move);
        status.setText("Hint: slide " + tile + " " + Parts.word(move) + ". " + Words.progress(game));
    }

    private void showTime() {
        time.setText(GameClock.format(game.millis()));
    }

    private void refresh() {
        if (!text.getText().equals(game.board().toString())) {
            view.show(game.board(), game.level().goal());
            text.setText(game.board().toString());
            whyNot.setText(game.solvability().summary());
            text.setCaretPosition(0);
            status.setText(Words.progress(game));
        }
        moves.setText(Words.moves(game.moves().length()));
        title.setText(game.level().name() + (game.isAssisted() ? ", assisted" : ""));
        target.setText(Words.target(player));
        showTime();
        boolean canHelp = !game.isWon() && game.solvability().isSolvable();
        undo.setEnabled(game.canUndo());
        redo.setEnabled(game.canRedo());
        hint.setEnabled(canHelp);
        watch.setEnabled(canHelp);
        step.setEnabled(canHelp);
        if (game.isWon()) {
            watching.stop();
            winPause.start();
        }
    }
}
