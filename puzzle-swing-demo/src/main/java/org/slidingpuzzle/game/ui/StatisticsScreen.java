package org.slidingpuzzle.game.ui;

import java.awt.Component;
import java.awt.GridLayout;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import org.slidingpuzzle.game.model.GameClock;
import org.slidingpuzzle.game.model.Level;
import org.slidingpuzzle.game.model.Tally;
import org.slidingpuzzle.game.view.Parts;

/** The statistics of one level at a time. */
final class StatisticsScreen {
    private final GameWindow window;
    private final JLabel totals = Parts.label("", "h3");
    private final JTextArea fewest = Parts.prose("");
    private final JTextArea fastest = Parts.prose("");
    private final JTextArea recent = Parts.prose("");

    StatisticsScreen(GameWindow window) {
        this.window = window;
    }

    void show(Level first, Runnable back) {
        Map<String, Tally> levels = new TreeMap<>(window.player().statistics().levels());
        levels.putIfAbsent(first.name(), Tally.EMPTY);
        JComboBox<String> choice = new JComboBox<>(levels.keySet().toArray(String[]::new));
        choice.getAccessibleContext().setAccessibleName("Level");
        choice.addActionListener(
                event -> fill(levels.getOrDefault(choice.getItemAt(choice.getSelectedIndex()), Tally.EMPTY)));
        choice.setSelectedItem(first.name());
        totals.setName("Totals");
        JPanel best = new JPanel(new GridLayout(2, 1));
        best.add(list("Fewest moves", fewest));
        best.add(list("Fastest", fastest));
        JPanel lists = new JPanel(new GridLayout(1, 2));
        lists.add(best);
        lists.add(list("Last 10 solves", recent));
        window.showPage("Statistics", Parts.page(Parts.column(Parts.row(choice), totals), lists, Parts.space(0)), back);
    }

    private static Component list(String title, JTextArea runs) {
        JLabel heading = Parts.label(title, "h3");
        heading.setHorizontalAlignment(JLabel.LEADING);
        return Parts.page(heading, Parts.scrolling(runs), Parts.space(0));
    }

    private void fill(Tally tally) {
        totals.setText("Won " + tally.wins() + ", lost " + tally.losses() + " (" + tally.winPercent()
                + "% won). Streak " + tally.streak() + ", best " + tally.bestStreak() + ".");
        fewest.setText(lines(tally.fewestMoves()));
        fastest.setText(lines(tally.fastest()));
        recent.setText(lines(tally.recent()));
    }

    private static String lines(List<Tally.Run> runs) {
        return runs.isEmpty()
                ? "None yet"
                : runs.stream()
                        .map(run -> Words.moves(run.moves()) + " in " + GameClock.format(run.millis()) + ", "
                                + run.day() + (run.assisted() ? ", assisted" : ""))
                        .collect(Collectors.joining("\n"));
    }
}
