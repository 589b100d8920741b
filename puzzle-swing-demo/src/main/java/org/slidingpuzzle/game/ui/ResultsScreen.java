package org.slidingpuzzle.game.ui;

import java.util.List;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JLabel;
import org.slidingpuzzle.game.model.Game;
import org.slidingpuzzle.game.model.GameClock;
import org.slidingpuzzle.game.model.Player;
import org.slidingpuzzle.game.model.Tally;
import org.slidingpuzzle.game.view.Palette;
import org.slidingpuzzle.game.view.Parts;

/** What a win came to. It keeps up with a target that is still improving. */
final class ResultsScreen {
    private final GameWindow window;
    private final Player player;
    private final Game game;
    private final JLabel heading = Parts.label("", "h00");
    private final JLabel target = Parts.label("", "large");
    private final JLabel fewest = Parts.label("", "large");
    private final JLabel fastest = Parts.label("", "large");

    ResultsScreen(GameWindow window) {
        this.window = window;
        player = window.player();
        game = player.game();
    }

    void show() {
        heading.setName("Result");
        String note = game.isAssisted() ? "Assisted, so it sets no record." : " ";
        JButton again = Parts.button("New game", () -> window.deal(game.level()));
        window.show(
                Parts.centred(
                        heading,
                        Parts.label(game.level().name(), "large"),
                        Parts.label(
                                Words.moves(game.moves().length()) + " in " + GameClock.format(game.millis()), "h1"),
                        target,
                        Parts.space(0),
                        fewest,
                        fastest,
                        Parts.label(
                                game.isDealt() ? note : "A chosen board does not count in the statistics.", "medium"),
                        Parts.space(0),
                        Parts.row(
                                again,
                                Parts.button("Review", () -> new ReviewScreen(window, this::show).show()),
                                Parts.button(
                                        "Statistics",
                                        () -> new StatisticsScreen(window).show(game.level(), this::show)),
                                Parts.button("Change goal or size", window::showStart, "ESCAPE"))),
                again);
        player.setOnChange(this::refresh);
        refresh();
    }

    private void refresh() {
        heading.setText(player.isPerfect() ? "PERFECT!" : "Solved!");
        target.setText(Words.target(player));
        Tally tally = player.statistics().of(game.level());
        showRecord(fewest, "Record for moves: ", tally.fewestMoves(), run -> Integer.toString(run.moves()));
        showRecord(fastest, "Record for time: ", tally.fastest(), run -> GameClock.format(run.millis()));
    }

    private void showRecord(JLabel label, String name, List<Tally.Run> best, Function<Tally.Run, String> figure) {
        boolean isNew = !best.isEmpty() && player.isLastWin(best.get(0));
        label.setText(name + (best.isEmpty() ? "none yet" : figure.apply(best.get(0))) + (isNew ? "  \u2605 NEW" : ""));
        label.setForeground(isNew ? Palette.GOOD.color() : target.getForeground());
    }
}
