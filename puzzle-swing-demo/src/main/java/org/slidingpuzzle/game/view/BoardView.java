package org.slidingpuzzle.game.view;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.game.model.Gestures;

/**
 * A board on screen. Input always acts on the board as it now is, and the drawn tiles chase it from wherever they are,
 * so nothing waits for an animation and nothing is dropped during one.
 */
@SuppressWarnings("serial")
public final class BoardView extends JPanel {
    private static final double SLIDE_NANOS = 120e6;
    private static final int FRAME_MILLIS = 8;
    private static final int LEAST_DRAG = 12;
    private static final Map<Direction, String> LETTER_KEYS =
            Map.of(Direction.UP, "W", Direction.LEFT, "A", Direction.DOWN, "S", Direction.RIGHT, "D");

    private final Timer frames = new Timer(FRAME_MILLIS, event -> nextFrame());
    private Board board;
    private Goal goal;
    private Point2D[] origins = new Point2D[0];
    private long slideStart;
    private List<Integer> outlined = List.of();
    private List<List<Integer>> strips = List.of();
    private @Nullable Direction arrow;

    public BoardView(Board board, Goal goal) {
        this.board = board;
        this.goal = goal;
        setName("Board");
        setFocusable(true);
        setPreferredSize(UIScale.scale(new Dimension(320, 320)));
        getAccessibleContext().setAccessibleName("Puzzle board");
        show(board, goal);
    }

    public Board board() {
        return board;
    }

    /** Shows a board, sliding each tile from where it is drawn. Any arrow is taken away. */
    public void show(Board next, Goal nextGoal) {
        Point2D[] drawn = origins.length > 0 && next.size().equals(board.size()) ? positions() : places(next);
        board = next;
        goal = nextGoal;
        origins = drawn;
        arrow = null;
        slideStart = System.nanoTime();
        frames.start();
        Size size = next.size();
        getAccessibleContext()
                .setAccessibleDescription(size.width() + " columns by " + size.height() + " rows. The gap is in row "
                        + (size.row(next.gapCell()) + 1) + ", column " + (size.column(next.gapCell()) + 1) + ".");
    }

    /** Points out the tile that slides in a direction. */
    public void showArrow(Direction direction) {
        arrow = direction;
        repaint();
    }

    /** Outlines the rectangle from the first of some cells to the last. */
    public void outline(List<Integer> cells) {
        outlined = cells;
        repaint();
    }

    /** Outlines several strips of rows with dashes, each a little narrower, so that they show where they overlap. */
    public void outlineStrips(List<List<Integer>> cells) {
        strips = cells;
        repaint();
    }

    /** Sends the moves of keys, clicks and drags to a player. */
    public void playWith(Consumer<Moves> player) {
        playWith(player, cell -> player.accept(board.lineSlide(cell)));
    }

    /** As {@link #playWith(Consumer)}, with another meaning for a click on a cell. */
    public void playWith(Consumer<Moves> player, IntConsumer click) {
        LETTER_KEYS.forEach((direction, letter) ->
                Parts.bind(this, () -> player.accept(Gestures.key(board, direction)), direction.name(), letter));
        addMouseListener(new MouseAdapter() {
            private Point pressed = new Point();

            @Override
            public void mousePressed(MouseEvent event) {
                pressed = event.getPoint();
                requestFocusInWindow();
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                if (!SwingUtilities.isLeftMouseButton(event)) {
                    return;
                }
                int cell = painter().cellAt(pressed);
                if (pressed.distance(event.getPoint()) >= UIScale.scale(LEAST_DRAG)) {
                    player.accept(Gestures.drag(board, cell, heading(pressed, event.getPoint())));
                } else if (cell >= 0) {
                    click.accept(cell);
                }
            }
        });
    }

    private static Direction heading(Point from, Point to) {
        if (Math.abs(to.x - from.x) > Math.abs(to.y - from.y)) {
            return to.x > from.x ? Direction.RIGHT : Direction.LEFT;
        }
        return to.y > from.y ? Direction.DOWN : Direction.UP;
    }

    /** Returns the middle of a cell, in this component. */
    public Point centreOf(int cell) {
        return painter().centreOf(cell);
    }

    private BoardPainter painter() {
        return new BoardPainter(board, goal, getWidth(), getHeight());
    }

    private static Point2D[] places(Board board) {
        Point2D[] places = new Point2D[board.size().cells()];
        for (int cell = 0; cell < places.length; cell++) {
            places[board.tileAt(cell)] =
                    new Point2D.Double(board.size().column(cell), board.size().row(cell));
        }
        return places;
    }

    /** Returns each tile's column and row as it is drawn now. */
    private Point2D[] positions() {
        double left = Math.max(0, 1 - (double) (System.nanoTime() - slideStart) / SLIDE_NANOS);
        Point2D[] positions = places(board);
        for (int tile = 0; tile < positions.length; tile++) {
            Point2D place = positions[tile];
            place.setLocation(
                    place.getX() + (origins[tile].getX() - place.getX()) * left * left,
                    place.getY() + (origins[tile].getY() - place.getY()) * left * left);
        }
        return positions;
    }

    private void nextFrame() {
        if ((double) (System.nanoTime() - slideStart) > SLIDE_NANOS) {
            frames.stop();
        }
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = Parts.smooth(graphics);
        painter().paint(g, positions(), outlined, arrow);
        painter().paintStrips(g, strips);
        g.dispose();
        // Some window systems hold frames back otherwise.
        getToolkit().sync();
    }
}
