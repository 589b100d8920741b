package org.slidingpuzzle.game.view;

import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;

/** Fits a board into a rectangle and draws it. Lengths are in cells, so it is crisp at any size and scale. */
final class BoardPainter {
    private static final double RIM = 0.06;
    private static final double TICK_ROOM = 0.42;

    private final Board board;
    private final Size size;
    private final Goal goal;
    private final double unit;
    private final double left;
    private final double top;

    BoardPainter(Board board, Goal goal, int width, int height) {
        this.board = board;
        this.goal = goal;
        size = board.size();
        double ticks = goal.isRising() ? TICK_ROOM : 0;
        double tall = size.height() + 2 * RIM + ticks;
        unit = Math.max(1, Math.min(width / (size.width() + 2 * (RIM + ticks)), height / tall));
        left = (width - unit * size.width()) / 2;
        top = (height - unit * tall) / 2 + unit * RIM;
    }

    /** Returns the cell under a point, or -1. */
    int cellAt(Point point) {
        int column = (int) Math.floor((point.x - left) / unit);
        int row = (int) Math.floor((point.y - top) / unit);
        return (row < 0 || row >= size.height() || column < 0 || column >= size.width()) ? -1 : size.cell(row, column);
    }

    Point centreOf(int cell) {
        return new Point((int) x(size.column(cell) + 0.5), (int) y(size.row(cell) + 0.5));
    }

    private double x(double columns) {
        return left + unit * columns;
    }

    private double y(double rows) {
        return top + unit * rows;
    }

    private Shape box(double column, double row, double columns, double rows, double inset) {
        return new RoundRectangle2D.Double(
                x(column + inset),
                y(row + inset),
                unit * (columns - 2 * inset),
                unit * (rows - 2 * inset),
                unit / 5,
                unit / 5);
    }

    void paint(Graphics2D g, Point2D[] positions, List<Integer> outlined, @Nullable Direction arrow) {
        g.setColor(Palette.TRAY.color());
        g.fill(box(0, 0, size.width(), size.height(), -RIM));
        g.setFont(g.getFont().deriveFont(Font.BOLD, (float) (unit * 0.4)));
        g.setStroke(new BasicStroke((float) (unit * 0.05), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        List<Integer> home = goal.tilesHome(board);
        for (int tile = 1; tile < positions.length; tile++) {
            paintTile(g, tile, positions[tile], home.contains(tile));
        }
        if (goal.isRising()) {
            paintTicks(g);
        }
        g.setColor(Palette.ACCENT.color());
        if (!outlined.isEmpty()) {
            g.draw(around(outlined, 0));
        }
        if (arrow != null) {
            paintArrow(g, positions[board.movingTile(arrow)], arrow);
        }
    }

    private Shape around(List<Integer> cells, double inset) {
        int last = cells.get(cells.size() - 1);
        int row = size.row(cells.get(0));
        int column = size.column(cells.get(0));
        return box(column, row, size.column(last) - column + 1, size.row(last) - row + 1, inset);
    }

    void paintStrips(Graphics2D g, List<List<Integer>> strips) {
        float[] dashes = {(float) (unit * 0.07), (float) (unit * 0.05)};
        g.setStroke(new BasicStroke((float) (unit * 0.02), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
        for (int strip = 0; strip < strips.size(); strip++) {
            boolean isInner = strip % 2 == 1;
            g.setColor((isInner ? Palette.WARNING : Palette.ACCENT).color());
            g.draw(around(strips.get(strip), isInner ? 0.1 : 0.05));
        }
    }

    private void paintTile(Graphics2D g, int tile, Point2D at, boolean isHome) {
        g.setColor(Palette.TILE.color());
        g.fill(box(at.getX(), at.getY(), 1, 1, 0.04));
        g.setColor(Palette.NUMBER.color());
        Parts.drawCentred(g, Integer.toString(tile), x(at.getX() + 0.5), y(at.getY() + 0.5));
        if (isHome) {
            g.setColor(Palette.GOOD.color());
            g.fill(new Ellipse2D.Double(x(at.getX() + 0.76), y(at.getY() + 0.13), unit * 0.11, unit * 0.11));
        }
    }

    private void paintTicks(Graphics2D g) {
        g.setColor(Palette.GOOD.color());
        for (int row = 0; row < size.height(); row++) {
            if (board.isRowRising(row)) {
                paintTick(g, size.width() + RIM + TICK_ROOM / 2, row + 0.5);
            }
        }
        for (int column = 0; column < size.width(); column++) {
            if (board.isColumnRising(column)) {
                paintTick(g, column + 0.5, size.height() + RIM + TICK_ROOM / 2);
            }
        }
    }

    private void paintTick(Graphics2D g, double column, double row) {
        Path2D tick = new Path2D.Double();
        tick.moveTo(x(column - 0.11), y(row));
        tick.lineTo(x(column - 0.03), y(row + 0.08));
        tick.lineTo(x(column + 0.11), y(row - 0.09));
        g.draw(tick);
    }

    /** Outlines a tile and draws an arrowhead from it into the gap. */
    private void paintArrow(Graphics2D g, Point2D tile, Direction direction) {
        g.draw(box(tile.getX(), tile.getY(), 1, 1, 0.04));
        int across = direction.columnStep();
        int down = direction.rowStep();
        double column = tile.getX() + 0.5 + 0.58 * across;
        double row = tile.getY() + 0.5 + 0.58 * down;
        Path2D head = new Path2D.Double();
        head.moveTo(x(column + 0.16 * down), y(row + 0.16 * across));
        head.lineTo(x(column + 0.22 * across), y(row + 0.22 * down));
        head.lineTo(x(column - 0.16 * down), y(row - 0.16 * across));
        g.fill(head);
    }
}
