package org.slidingpuzzle.game.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.JProgressBar;
import javax.swing.JSlider;
import javax.swing.SwingUtilities;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.game.model.Game;
import org.slidingpuzzle.game.model.Review;
import org.slidingpuzzle.game.model.Review.Position;
import org.slidingpuzzle.game.view.Background;
import org.slidingpuzzle.game.view.BarChart;
import org.slidingpuzzle.game.view.BoardView;
import org.slidingpuzzle.game.view.Parts;

/** Steps through a won game, with each wasted move marked and the better one shown. */
final class ReviewScreen {
    private final GameWindow window;
    private final Runnable back;
    private final Goal goal;
    private final Board start;
    private final Moves moves;
    private final BoardView view;
    private final JLabel verdict = Parts.label(" ", "large");

    ReviewScreen(GameWindow window, Runnable back) {
        this.window = window;
        this.back = back;
        Game game = window.player().game();
        goal = game.level().goal();
        start = game.start();
        moves = game.moves();
        view = new BoardView(start, goal);
    }

    void show() {
        JProgressBar progress = new JProgressBar();
        AtomicBoolean wanted = new AtomicBoolean(true);
        window.showPage("Review", Parts.centred(Parts.label("Going over your moves...", "large"), progress), () -> {
            wanted.set(false);
            back.run();
        });
        Background.run(
                () -> Review.of(start, goal, moves, percent -> {
                    SwingUtilities.invokeLater(() -> progress.setValue(percent));
                    return wanted.get();
                }),
                review -> {
                    if (wanted.get()) {
                        show(review);
                    }
                });
    }

    private void show(Review review) {
        List<Position> positions = review.positions();
        List<Integer> distances =
                new ArrayList<>(positions.stream().map(Position::distance).toList());
        distances.add(0);
        List<Integer> wasted = IntStream.range(0, positions.size())
                .filter(move -> positions.get(move).isWasted())
                .boxed()
                .toList();
        BarChart plot = new BarChart(
                (review.exact() ? "Distance" : "Estimated distance") + " to the goal by move. Dots mark the "
                        + wasted.size() + " wasted.",
                distances,
                wasted::contains);
        JSlider slider = new JSlider(0, positions.size(), 0);
        slider.getAccessibleContext().setAccessibleName("Move");
        slider.addChangeListener(event -> showMove(review, slider.getValue(), plot));
        verdict.setName("Verdict");
        Runnable nextWasted = () -> slider.setValue(wasted.stream()
                .filter(move -> move > slider.getValue())
                .findFirst()
                .orElse(wasted.isEmpty() ? positions.size() : wasted.get(0)));
        window.show(
                Parts.page(
                        Parts.label("Review", "h1"),
                        view,
                        Parts.column(
                                verdict,
                                plot,
                                slider,
                                Parts.row(
                                        Parts.button("Previous", () -> slider.setValue(slider.getValue() - 1), "LEFT"),
                                        Parts.button("Next", () -> slider.setValue(slider.getValue() + 1), "RIGHT"),
                                        Parts.button("Next wasted move", nextWasted, "N"),
                                        Parts.button("Back", back, "ESCAPE")))),
                slider);
        showMove(review, 0, plot);
    }

    private void showMove(Review review, int number, BarChart plot) {
        plot.setCursorAt(number);
        if (number == review.positions().size()) {
            view.show(review.end(), goal);
            verdict.setText("Solved in " + Words.moves(number) + ".");
            return;
        }
        Position position = review.positions().get(number);
        view.show(position.board(), goal);
        view.showArrow(position.best());
        verdict.setText("Move " + (number + 1) + ", " + position.distance() + " from the goal: "
                + describe(position.board(), position.played())
                + (position.isWasted()
                        ? " was wasted. Better: " + describe(position.board(), position.best()) + "."
                        : " was good."));
    }

    private static String describe(Board board, Direction move) {
        return board.movingTile(move) + " " + Parts.word(move);
    }
}
