package org.slidingpuzzle.core.svg;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.svg.Film.Pose;

/**
 * Lays a film out on a card: the caption, the board, and a counter if it moves. The card is opaque, so that it reads
 * the same on a light page and a dark one. Attributes alone draw the first frame, for viewers that ignore style sheets.
 */
public final class Picture {
    /** From one cell to the next. Every length here is in the units of the view box. */
    static final int PITCH = 64;

    /** From one line of text to the next. */
    static final int LINE = 20;

    private static final int TILE = 58;
    private static final int MARGIN = 10;
    private static final int TEXT = 14;
    private static final int COUNTER_HEIGHT = 36;
    private static final int LEAST_CAPTION_WIDTH = 184;
    private static final int LABEL_CHARACTER_WIDTH = 8;

    /** On a board whose shorter side is longer than this, the text and the margin grow in proportion. */
    private static final double GROWING_SIDE = 480;

    /** A board is shown about this many pixels long, unless that makes a cell too large, or too small to read. */
    private static final double USUAL_PIXELS = 640;

    private static final double MOST_CELL_PIXELS = 72;
    private static final double LEAST_CELL_PIXELS = 36;

    // The colours, which are near the game's.
    private static final String CARD = "#e4e8ee";
    private static final String WELL = "#bcc4d0";
    private static final String EDGE = "#7b8798";
    private static final String INK = "#1f2937";
    private static final String ACCENT = "#2563eb";

    private final Film film;
    private final Size size;
    private final Caption caption;
    private final Animation animation;
    private final Markup svg = new Markup();
    private final int boardWidth;
    private final int margin;
    private final int width;
    private final double textScale;

    public Picture(Film film, String caption) {
        this.film = film;
        this.caption = new Caption(caption);
        size = film.start().size();
        animation = new Animation(film);
        boardWidth = lengthOf(size.width());
        // Text is never shown smaller than its own size, and grows with a board that is both wide and high.
        int shorterSide = lengthOf(Math.min(size.width(), size.height()));
        textScale = Math.max(1 / Math.min(1, pixelsPerUnit()), shorterSide / GROWING_SIDE);
        margin = (int) Math.round(MARGIN * textScale);
        int textWidth = this.caption.text().isEmpty() ? 0 : LEAST_CAPTION_WIDTH;
        if (isAnimated()) {
            textWidth = Math.max(textWidth, widestLabel() * LABEL_CHARACTER_WIDTH);
        }
        width = Math.max(boardWidth, (int) (textWidth * textScale)) + 2 * margin;
    }

    /** Returns the colour of a tile. */
    static String fill(Pose pose) {
        return pose.isHome() ? "#c9f0d5" : "#fff";
    }

    private static int lengthOf(int cells) {
        return (cells - 1) * PITCH + TILE;
    }

    private boolean isAnimated() {
        return film.lastFrame() > 0;
    }

    private double pixelsPerUnit() {
        double fitted = USUAL_PIXELS / Math.max(size.width(), size.height());
        return Math.max(LEAST_CELL_PIXELS, Math.min(MOST_CELL_PIXELS, fitted)) / PITCH;
    }

    /** Writes the document. A picture can do so only once. */
    public String toSvg() {
        List<String> heading = caption.lines((width - 2 * margin) / textScale / TEXT);
        double boardTop = margin + (heading.isEmpty() ? 0 : (heading.size() * LINE + MARGIN) * textScale);
        double boardBottom = boardTop + lengthOf(size.height());
        double height = boardBottom + margin + (isAnimated() ? COUNTER_HEIGHT * textScale : 0);
        svg.line(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"%s\" height=\"%s\" viewBox=\"0 0 %s %s\""
                        + " font-family=\"Inter,'Segoe UI',Helvetica,Arial,sans-serif\" text-anchor=\"middle\""
                        + " fill=\"%s\">",
                Math.round(width * pixelsPerUnit()), Math.round(height * pixelsPerUnit()), width, height, INK);
        describe();
        if (isAnimated()) {
            animation.writeStyle(svg);
        }
        svg.line(
                "<rect x=\".5\" y=\".5\" width=\"%s\" height=\"%s\" rx=\"16\" fill=\"%s\" stroke=\"%s\"/>",
                width - 1, height - 1, CARD, WELL);
        drawHeading(heading);
        drawBoard(boardTop);
        if (isAnimated()) {
            drawCounter(boardBottom);
        }
        svg.line("</svg>");
        return svg.toString();
    }

    /** The description holds the board and the moves as the command line reads them. */
    private void describe() {
        svg.line("<title>%s</title>", caption.text().isEmpty() ? "A " + size + " sliding puzzle" : caption.text());
        String replay = "";
        if (isAnimated()) {
            replay = (film.endsInWin() ? " It is solved in " : " It is played for ")
                    + moveCount()
                    + (film.isTimeLapse()
                            ? ", as a time-lapse."
                            : ", each the way a tile slides: " + film.moves() + ".");
        }
        svg.line("<desc>The board, row by row, with 0 for the gap: %s.%s</desc>", film.start(), replay);
    }

    private void drawHeading(List<String> lines) {
        for (int line = 0; line < lines.size(); line++) {
            svg.line(
                    "<text x=\"%s\" y=\"%s\" font-size=\"%s\" font-weight=\"600\">%s</text>",
                    width / 2, margin + (line * LINE + TEXT + 2) * textScale, TEXT * textScale, lines.get(line));
        }
    }

    private void drawBoard(double top) {
        int digits = Integer.toString(size.cells() - 1).length();
        int font = digits <= 2 ? 28 : digits == 3 ? 23 : 18;
        svg.line(
                "<g transform=\"translate(%s %s)\" font-size=\"%s\" font-weight=\"700\">",
                (width - boardWidth) / 2, top, font);
        svg.line(
                "<rect x=\"-3\" y=\"-3\" width=\"%s\" height=\"%s\" rx=\"11\" fill=\"%s\"/>",
                size.width() * PITCH, size.height() * PITCH, WELL);
        // Digits are about 0.7 em high. Not every viewer has the dominant-baseline that would centre them.
        long baseline = Math.round(TILE / 2.0 + 0.35 * font);
        for (int tile : film.start().tiles()) {
            if (tile != 0) {
                Pose first = film.posesOf(tile).get(0);
                svg.line(
                        "<g class=\"%s\" transform=\"translate(%s %s)\" color=\"%s\"><rect width=\"%5$s\" height=\"%5$s\""
                                + " rx=\"8\" fill=\"currentColor\" stroke=\"%6$s\"/><text x=\"%7$s\" y=\"%8$s\">%9$s</text></g>",
                        animation.classOf(tile),
                        size.column(first.cell()) * PITCH,
                        size.row(first.cell()) * PITCH,
                        fill(first),
                        TILE,
                        EDGE,
                        TILE / 2,
                        baseline,
                        tile);
            }
        }
        svg.line("</g>");
    }

    /** The counter is a strip with a line for each frame, which slides behind a window that is one line high. */
    private void drawCounter(double top) {
        double length = (width - 2 * margin) / textScale;
        svg.line("<g transform=\"translate(%s %s) scale(%s)\" font-size=\"%s\">", margin, top, textScale, TEXT);
        svg.line("<rect y=\"11\" width=\"%s\" height=\"4\" rx=\"2\" fill=\"%s\"/>", length, WELL);
        svg.line(
                "<rect class=\"%s\" y=\"11\" width=\"%s\" height=\"4\" rx=\"2\" fill=\"%s\" transform=\"scale(0 1)\"/>",
                animation.classOfBar(), length, ACCENT);
        svg.line("<svg y=\"19\" width=\"%s\" height=\"%s\"><g class=\"%s\">", length, LINE, animation.classOfCounter());
        for (int frame = 0; frame <= film.lastFrame(); frame++) {
            svg.line("<text x=\"50%%\" y=\"%s\">%s</text>", frame * LINE + TEXT + 1, label(frame));
        }
        svg.line("</g></svg></g>");
    }

    private int widestLabel() {
        return IntStream.rangeClosed(0, film.lastFrame())
                .map(frame -> label(frame).length())
                .max()
                .orElseThrow();
    }

    private String label(int frame) {
        if (frame == 0) {
            return moveCount();
        }
        if (frame == film.lastFrame() && film.endsInWin()) {
            return "Solved in " + moveCount();
        }
        return String.format(
                Locale.ROOT,
                "Move %,d of %,d",
                film.movesAt(frame),
                film.moves().length());
    }

    private String moveCount() {
        int count = film.moves().length();
        return String.format(Locale.ROOT, "%,d %s", count, count == 1 ? "move" : "moves");
    }
}
