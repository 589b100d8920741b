package org.slidingpuzzle.game.ui;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.ButtonGroup;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JToggleButton;
import javax.swing.SpinnerNumberModel;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.game.model.Level;
import org.slidingpuzzle.game.model.NotableStart;
import org.slidingpuzzle.game.model.Player;
import org.slidingpuzzle.game.view.Parts;

/** The settings panel: a goal and a size, and the ways to start. */
final class StartScreen {
    private final GameWindow window;
    private final Player player;
    private final JToggleButton classic = new JToggleButton("Classic");
    private final JToggleButton rising = new JToggleButton("Rising");
    private final JLabel rule = Parts.label(" ", "medium");
    private final Map<Size, JToggleButton> presets = new LinkedHashMap<>();
    private final ButtonGroup sizes = new ButtonGroup();
    private final JSpinner width;
    private final JSpinner height;

    StartScreen(GameWindow window) {
        this.window = window;
        player = window.player();
        width = side("Width", player.settings().width());
        height = side("Height", player.settings().height());
        ButtonGroup goals = new ButtonGroup();
        for (JToggleButton goal : List.of(classic, rising)) {
            goal.setName(goal.getText());
            goal.addActionListener(event -> remember());
            goals.add(goal);
        }
        (player.settings().rising() ? rising : classic).setSelected(true);
        addPreset("Easy", 3, 3);
        addPreset("Normal", 4, 4);
        addPreset("Hard", 5, 5);
        addPreset("Crazy", 6, 6);
        addPreset("7 puzzle", 4, 2);
        refresh();
    }

    private JSpinner side(String name, int value) {
        JSpinner spinner = new JSpinner(new SpinnerNumberModel(value, Size.MIN_SIDE, Level.LONGEST_SIDE, 1));
        spinner.getAccessibleContext().setAccessibleName(name);
        spinner.addChangeListener(event -> remember());
        return spinner;
    }

    private void addPreset(String name, int columns, int rows) {
        Size size = new Size(columns, rows);
        JToggleButton preset = new JToggleButton(name + " " + size);
        preset.setName(name);
        preset.addActionListener(event -> {
            width.setValue(columns);
            height.setValue(rows);
        });
        sizes.add(preset);
        presets.put(size, preset);
    }

    private Level level() {
        return new Level(rising.isSelected(), new Size((Integer) width.getValue(), (Integer) height.getValue()));
    }

    private void remember() {
        player.choose(player.settings().withLevel(level()));
        refresh();
    }

    private void refresh() {
        rule.setText(
                rising.isSelected()
                        ? "Make every row and every column count up. The gap may end anywhere."
                        : "Put the tiles in order, with the gap last.");
        sizes.clearSelection();
        presets.forEach((size, preset) -> preset.setSelected(size.equals(level().size())));
    }

    void show() {
        JButton play = Parts.button("Play", () -> window.deal(level()));
        JPanel starts = Parts.row(play);
        JButton resume = Parts.button("Continue", window::showPlay);
        String saved = " ";
        if (player.canContinue()) {
            starts.add(resume);
            saved = "Saved: " + player.game().level().name() + ", "
                    + Words.moves(player.game().moves().length())
                    + (player.wouldLose() ? ". Leaving it for a new board is a loss." : ".");
        }
        JComboBox<NotableStart> notable = new JComboBox<>(NotableStart.all().toArray(NotableStart[]::new));
        notable.setName("Notable starts");
        notable.getAccessibleContext().setAccessibleName("Notable starts");
        JButton tryIt = Parts.button("Try it", () -> {
            NotableStart start = notable.getItemAt(notable.getSelectedIndex());
            window.play(start.rising(), start.board(), false);
        });
        JCheckBox dark = new JCheckBox("Dark theme", player.settings().dark());
        dark.addActionListener(event -> window.setDark(dark.isSelected()));
        window.show(
                Parts.centred(
                        Parts.label("Sliding puzzle", "h00"),
                        Parts.space(0),
                        Parts.row(classic, rising),
                        rule,
                        Parts.space(0),
                        Parts.row(presets.values().toArray(JToggleButton[]::new)),
                        Parts.row(new JLabel("Custom size"), width, new JLabel("wide by"), height, new JLabel("high")),
                        Parts.space(0),
                        starts,
                        Parts.label(saved, "medium"),
                        Parts.space(0),
                        Parts.row(new JLabel("Notable starts"), notable, tryIt),
                        Parts.row(
                                Parts.button(
                                        "Paste a board", () -> new PasteScreen(window, rising.isSelected()).show()),
                                Parts.button("Learn", () -> window.showLearn(window::showStart)),
                                Parts.button(
                                        "Statistics",
                                        () -> new StatisticsScreen(window).show(level(), window::showStart)),
                                dark)),
                player.canContinue() ? resume : play);
    }
}
