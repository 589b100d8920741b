package org.slidingpuzzle.game.ui;

import javax.swing.JButton;
import javax.swing.JCheckBox;
import org.slidingpuzzle.game.model.Level;
import org.slidingpuzzle.game.model.Player;
import org.slidingpuzzle.game.view.Parts;

/** The pause menu, which stands in place of the board. */
final class MenuScreen {
    private final GameWindow window;
    private final Player player;

    MenuScreen(GameWindow window) {
        this.window = window;
        player = window.player();
    }

    void show() {
        Level level = player.game().level();
        JButton resume = Parts.button("Resume", window::showPlay, "ESCAPE");
        JButton newGame = Parts.button("New game", () -> window.deal(level));
        if (player.wouldLose()) {
            newGame.setText("New game (a loss)");
        }
        JCheckBox sound = new JCheckBox("Sound", player.settings().sound());
        sound.addActionListener(event -> player.choose(player.settings().withSound(sound.isSelected())));
        JCheckBox dark = new JCheckBox("Dark theme", player.settings().dark());
        dark.setName("Dark theme");
        dark.addActionListener(event -> window.setDark(dark.isSelected()));
        window.show(
                Parts.centred(
                        Parts.label("Paused", "h0"),
                        Parts.space(260),
                        resume,
                        newGame,
                        Parts.button("Restart", this::restart),
                        Parts.button("Change goal or size", window::showStart),
                        Parts.space(0),
                        Parts.button("How to play", () -> showText("How to play", Words.HOW_TO_PLAY)),
                        Parts.button("Learn", () -> window.showLearn(this::show)),
                        Parts.button("Statistics", () -> new StatisticsScreen(window).show(level, this::show)),
                        Parts.button("About", () -> showText("About", Words.ABOUT)),
                        Parts.row(sound, dark)),
                resume);
    }

    private void restart() {
        player.restart();
        window.showPlay();
    }

    private void showText(String title, String text) {
        window.showPage(title, Parts.scrolling(Parts.prose(text)), this::show);
    }
}
