package org.slidingpuzzle.game.learn;

import java.awt.GridLayout;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.game.view.Background;
import org.slidingpuzzle.game.view.BarChart;
import org.slidingpuzzle.game.view.HeatMap;
import org.slidingpuzzle.game.view.Parts;
import org.slidingpuzzle.solver.DistanceTable;
import org.slidingpuzzle.solver.WinningLayouts;

/** Rising's corner rule, its wins by the gap's cell, and how far boards are from a win under each goal. */
final class RisingLesson {
    private static final Size THREE = new Size(3, 3);
    private static final Size FOUR = new Size(4, 4);

    private final WinningLayouts wins = WinningLayouts.of(FOUR);
    private final Lesson lesson = new Lesson(wins.draw(new Random()), Goal.rising());
    private final JPanel charts = new JPanel(new GridLayout(1, 3, 12, 0));

    private record Figures(BigInteger total, List<BigInteger> byGap, DistanceTable classic, DistanceTable rising) {}

    JComponent component() {
        lesson.view.playWith(turn -> lesson.view.show(lesson.view.board().apply(turn), Goal.rising()));
        Background.run(
                () -> new Figures(
                        wins.count(),
                        wins.countByGapCell(),
                        DistanceTable.build(THREE, Goal.classic()),
                        DistanceTable.build(THREE, Goal.rising())),
                this::show);
        return lesson.layOut(
                charts,
                Parts.row(Parts.button("Another win", () -> lesson.view.show(wins.draw(new Random()), Goal.rising()))));
    }

    private void show(Figures figures) {
        lesson.text.setText(String.format(
                Locale.ROOT,
                "Rising is won when every row and column counts up, wherever the gap is.\n\nThe corner rule: the top"
                        + " left cell holds 1, or else the gap with 1 next to it. The highest tile mirrors this at the"
                        + " bottom right.\n\nA 4x4 has %,d wins. The map below counts them by the gap's cell.\n\nMore"
                        + " wins mean shorter games: a 3x3 needs %.1f moves on average and at most %d, against %.1f and"
                        + " %d in Classic.",
                figures.total(),
                figures.rising().mean(),
                figures.rising().maximum(),
                figures.classic().mean(),
                figures.classic().maximum()));
        charts.add(new HeatMap(FOUR, figures.byGap()));
        charts.add(new BarChart("Classic 3x3, by moves", figures.classic().histogram(), bar -> false));
        charts.add(new BarChart("Rising 3x3, by moves", figures.rising().histogram(), bar -> false));
        charts.revalidate();
    }
}
