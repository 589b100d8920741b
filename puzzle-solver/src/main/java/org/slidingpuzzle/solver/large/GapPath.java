package org.slidingpuzzle.solver.large;

import java.util.Arrays;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;

/** The cells that the gap visits during some moves. A <em>time</em> is a number of moves made. */
final class GapPath {
    /** The moves between two times, and a box that the gap does not leave during them. */
    record Stay(int from, int to, Box box) {}

    private final Size size;
    private final int[] gaps;

    GapPath(Board start, Moves moves) {
        size = start.size();
        gaps = new int[moves.length() + 1];
        gaps[0] = start.gapCell();
        for (int time = 0; time < moves.length(); time++) {
            gaps[time + 1] = size.neighbour(gaps[time], moves.get(time).opposite());
        }
    }

    int gapAt(int time) {
        return gaps[time];
    }

    /** Returns, for each cell of the board, a time at which the gap is nearest to it. */
    int[] nearestTimes() {
        int[] times = new int[size.cells()];
        Arrays.fill(times, -1);
        int[] queue = new int[times.length];
        int end = 0;
        for (int time = gaps.length - 1; time >= 0; time--) {
            if (times[gaps[time]] < 0) {
                times[gaps[time]] = time;
                queue[end++] = gaps[time];
            }
        }
        Direction[] directions = Direction.values();
        for (int head = 0; head < end; head++) {
            for (Direction direction : directions) {
                int next = size.neighbour(queue[head], direction);
                if (next >= 0 && times[next] < 0) {
                    times[next] = times[queue[head]];
                    queue[end++] = next;
                }
            }
        }
        return times;
    }

    /**
     * Returns the gap's stay in a box round some time. The box grows, up to a side, where that takes in more moves than
     * cells: so it comes to cover work that was done nearby, but does not follow a mere trail.
     */
    Stay stayAround(int time, Box box, int longestSide) {
        Stay before = extend(time, -1, box, longestSide);
        Stay after = extend(time, 1, before.box(), longestSide);
        return new Stay(before.to(), after.to(), after.box());
    }

    private Stay extend(int time, int step, Box first, int longestSide) {
        Stay best = new Stay(time, time, first);
        Box box = first;
        for (int other = time + step; other >= 0 && other < gaps.length; other += step) {
            box = box.with(gaps[other]);
            if (box.longerSide() > longestSide) {
                break;
            }
            if (Math.abs(other - best.to()) > box.area() - best.box().area()) {
                best = new Stay(time, other, box);
            }
        }
        return best;
    }
}
