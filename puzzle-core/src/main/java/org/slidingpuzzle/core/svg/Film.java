package org.slidingpuzzle.core.svg;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;

/** What a drawing shows, frame by frame. A frame is one move, or several if there are too many to show each. */
public final class Film {
    private static final int MOST_FRAMES = 2_000;

    /** The size of the file goes with the number of poses. A film of one step may have more, up to two a tile. */
    private static final int MOST_POSES = 12_000;

    /** Where a tile stands from a frame on, and whether it is tinted as being home. */
    record Pose(int frame, int cell, boolean isHome) {}

    private final Board start;
    private final @Nullable Goal goal;
    private final Moves moves;
    private final int movesPerFrame;

    /** By tile, its pose in frame 0 and each change after that. */
    private final List<List<Pose>> poses = new ArrayList<>();

    private int poseCount;

    private Film(Board start, @Nullable Goal goal, Moves moves, int movesPerFrame) {
        this.start = start;
        this.goal = goal;
        this.moves = moves;
        this.movesPerFrame = movesPerFrame;
        IntStream.range(0, start.size().cells()).forEach(tile -> poses.add(new ArrayList<>()));
    }

    /** Returns a film of legal moves, with as few of them to a frame as there is room for. */
    public static Film of(Board start, @Nullable Goal goal, Moves moves) {
        int movesPerFrame = 1 + Math.max(0, moves.length() - 1) / MOST_FRAMES;
        while (true) {
            Film film = new Film(start, goal, moves, movesPerFrame);
            if (film.shoot()) {
                return film;
            }
            movesPerFrame *= 2;
        }
    }

    /** Records every frame, and tells whether they all fit. */
    private boolean shoot() {
        Board board = start;
        record(0, board);
        for (int frame = 1; frame <= lastFrame(); frame++) {
            board = board.apply(moves.slice(movesAt(frame - 1), movesAt(frame)));
            record(frame, board);
            if (poseCount > MOST_POSES + start.size().cells() && lastFrame() > 1) {
                return false;
            }
        }
        return true;
    }

    private void record(int frame, Board board) {
        BitSet home = tilesHome(board);
        int[] cells = board.cells();
        for (int tile = 1; tile < cells.length; tile++) {
            List<Pose> own = poses.get(tile);
            Pose last = own.isEmpty() ? null : own.get(own.size() - 1);
            if (last == null || last.cell() != cells[tile] || last.isHome() != home.get(tile)) {
                own.add(new Pose(frame, cells[tile], home.get(tile)));
                poseCount++;
            }
        }
    }

    private BitSet tilesHome(Board board) {
        BitSet home = new BitSet();
        if (goal != null) {
            goal.tilesHome(board).forEach(home::set);
            if (goal.isRising() && goal.isMetBy(board)) {
                home.set(0, board.size().cells());
            }
        }
        return home;
    }

    Board start() {
        return start;
    }

    Moves moves() {
        return moves;
    }

    /** Returns the number of the last frame, which is 0 for a still picture. */
    int lastFrame() {
        return (moves.length() + movesPerFrame - 1) / movesPerFrame;
    }

    /** Returns how many moves have been made in a frame. */
    int movesAt(int frame) {
        return Math.min(moves.length(), frame * movesPerFrame);
    }

    boolean isTimeLapse() {
        return movesPerFrame > 1;
    }

    List<Pose> posesOf(int tile) {
        return poses.get(tile);
    }

    boolean endsInWin() {
        return goal != null && goal.isMetBy(start.apply(moves));
    }
}
