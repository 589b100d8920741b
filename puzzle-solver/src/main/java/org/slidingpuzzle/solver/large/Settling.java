package org.slidingpuzzle.solver.large;

import java.util.Arrays;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.Solvability;
import org.slidingpuzzle.solver.beam.RegionBeam;
import org.slidingpuzzle.solver.beam.RegionBeam.Horizon;
import org.slidingpuzzle.solver.beam.RegionScorer;
import org.slidingpuzzle.solver.beam.TileCosts;
import org.slidingpuzzle.solver.beam.WorkBoard;
import org.slidingpuzzle.solver.layers.Frame;

/**
 * Finishes a board whose tiles are all near home, a strip at a time. The cells have an order, and the <em>front</em> is
 * the first that is wrong. A beam works round the front, and weighs a tile the more the sooner it is due.
 */
final class Settling {
    /** About how many moves it takes. */
    static final double MOVES_PER_CELL = 4;

    /** Its work, as moves of the {@link Transport}. A node costs more here, and some searches are repeated. */
    static final double WORK_PER_CELL = 16;

    /** The moves that its own beams are paced for, with room for those repeats. */
    private static final double PACED_MOVES_PER_CELL = 8;

    // The lines in a strip, and in the last one.
    private static final int STRIP = 5;
    private static final int LAST_STRIP = 6;

    /** The last so many cells are solved as one piece. */
    private static final int LAST_CELLS = 48;

    /** The tiles of so many cells from the front on are due. The beam's window holds those cells and a margin. */
    private static final int DUE_CELLS = 12;

    private static final int MARGIN = 4;

    /** The gap is free within this many cells of the front, pulled towards it beyond, and taken there from afar. */
    private static final int FREE_REACH = 2;

    private static final int FARTHEST_GAP = 12;

    // Weights, on the scale of the fitted ones. There, a step of a tile from home weighs about 150.
    private static final int PULL = 180;
    private static final int URGENCY = 100;
    private static final Horizon HORIZON = new Horizon(/* depth= */ 100, /* moveCost= */ 25, /* patience= */ 30);

    /** A search's last moves are greedy, so on a first try only this many are played. */
    private static final int MOVES_PLAYED = 80;

    /** If the front does not advance, each further try is wider and more urgent, most of all for the front's own tile. */
    private static final int TRIES = 6;

    private static final int RETRY_WIDTH = 24;
    private static final int URGENCY_PER_RETRY = 50;
    private static final int FRONT_URGENCY_PER_RETRY = 300;

    /** A last piece that is thinner than this gets a margin, as room to move in. */
    private static final int THINNEST_WITHOUT_MARGIN = 4;

    private final WorkBoard board;
    private final Size size;
    private final TileCosts costs;
    private final RegionBeam beam;
    private final Effort effort;
    private final int[] order;
    private final int[] ranks;
    private int front;

    /** Takes a board whose layout is the frame's. */
    Settling(WorkBoard board, Frame frame, RegionBeam beam, Effort effort) {
        this.board = board;
        this.beam = beam;
        this.effort = effort;
        size = board.size();
        costs = TileCosts.fitted(size);
        order = order(frame);
        ranks = new int[order.length];
        for (int rank = 0; rank < order.length; rank++) {
            ranks[order[rank]] = rank;
        }
    }

    /** The strips run along the longer side, to and fro, and the last ends at the gap's home. */
    private static int[] order(Frame frame) {
        Size size = frame.size();
        boolean isWide = size.width() >= size.height();
        int length = Math.max(size.width(), size.height());
        int lines = Math.min(size.width(), size.height());
        int earlyStrips = Math.max(0, (lines - LAST_STRIP + STRIP / 2) / STRIP);
        int earlyLines = earlyStrips == 0 ? 0 : lines - LAST_STRIP;
        int[] order = new int[size.cells()];
        int rank = 0;
        int first = 0;
        for (int strip = 0; strip <= earlyStrips; strip++) {
            int end = strip == earlyStrips ? lines : (strip + 1) * earlyLines / earlyStrips;
            for (int step = 0; step < length; step++) {
                int along = (earlyStrips - strip) % 2 == 0 ? step : length - 1 - step;
                for (int line = first; line < end; line++) {
                    order[rank++] = isWide ? frame.cell(line, along) : frame.cell(along, line);
                }
            }
            first = end;
        }
        return order;
    }

    /** Solves the board, unless the budget ends first. */
    void run() {
        int farthest = -1;
        int retries = 0;
        advanceFront();
        while (front < order.length - LAST_CELLS && !effort.budget().isSpent()) {
            retries = front > farthest ? 0 : retries + 1;
            farthest = Math.max(farthest, front);
            if (size.distance(board.gap(), order[front]) > FARTHEST_GAP) {
                Box near = Box.of(size, order[front]).grown(MARGIN);
                play(WorkBoard.route(size, board.gap(), near.nearest(board.gap())));
            }
            if (retries < TRIES) {
                search(retries);
            } else {
                force(farthest + 1);
            }
        }
        if (front < order.length && !effort.budget().isSpent()) {
            force(order.length);
        }
    }

    private int width() {
        return effort.width(PACED_MOVES_PER_CELL * (order.length - front + LAST_CELLS));
    }

    private void search(int retries) {
        Box due = Box.of(size, order[front]);
        Box free = due.grown(FREE_REACH);
        Box needed = due.with(board.gap());
        for (int rank = front; rank < front + DUE_CELLS; rank++) {
            due = due.with(order[rank]);
            needed = rank < front + DUE_CELLS / 4 ? needed.with(board.cellOf(order[rank])) : needed;
        }
        RegionScorer scorer = new RegionScorer(
                board,
                needed.grown(1).with(due.grown(MARGIN)).cells(),
                costs,
                cell -> PULL * free.distance(cell),
                home -> urgency(ranks[home] - front, retries));
        int width = retries == 0 ? width() : Math.max(width(), RETRY_WIDTH << retries);
        Moves moves = beam.search(scorer, width, HORIZON, effort.budget());
        play(retries == 0 ? moves.slice(0, Math.min(moves.length(), MOVES_PLAYED)) : moves);
    }

    /** Returns the extra weight of each step from home, for a tile whose cell comes so many places after the front. */
    private static int urgency(int places, int retries) {
        int shareDue = Math.max(0, Math.min(DUE_CELLS, DUE_CELLS - places));
        return (URGENCY + URGENCY_PER_RETRY * retries) * shareDue / DUE_CELLS
                + (places == 0 ? FRONT_URGENCY_PER_RETRY * retries : 0);
    }

    /** Brings the tiles before a rank home, by solving the box round them for a layout that changes little else. */
    private void force(int end) {
        Board now = board.board();
        int[] tiles = now.tiles();
        int[] cells = now.cells();
        Box box = Box.of(size, board.gap());
        for (int rank = front; rank < end; rank++) {
            int home = order[rank];
            int tile = board.layout().tileAt(home);
            if (cells[tile] != home) {
                box = box.with(home).with(cells[tile]);
                swap(tiles, cells, home, cells[tile]);
            }
        }
        if (!Solvability.of(now, Goal.of(Board.of(size, tiles))).isSolvable()) {
            int[] spare = Arrays.stream(order, end, end + 3)
                    .filter(cell -> tiles[cell] != 0)
                    .toArray();
            box = box.with(spare[0]).with(spare[1]);
            swap(tiles, cells, spare[0], spare[1]);
        }
        boolean hasRoom = end == order.length && Math.min(box.width(), box.height()) >= THINNEST_WITHOUT_MARGIN;
        Piece piece = Piece.of(now, Board.of(size, tiles), hasRoom ? box : box.grown(1));
        play(effort.solve(piece.board(), piece.layout(), width()));
    }

    private static void swap(int[] tiles, int[] cells, int cell, int other) {
        int tile = tiles[cell];
        tiles[cell] = tiles[other];
        tiles[other] = tile;
        cells[tiles[cell]] = cell;
        cells[tile] = other;
    }

    private void play(Moves moves) {
        int gap = board.gap();
        for (Direction move : moves) {
            gap = size.neighbour(gap, move.opposite());
            front = Math.min(front, ranks[gap]);
        }
        board.apply(moves);
        advanceFront();
    }

    private void advanceFront() {
        while (front < order.length && board.homeAt(order[front]) == order[front]) {
            front++;
        }
    }
}
