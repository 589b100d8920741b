package org.slidingpuzzle.solver.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.goal.View;
import org.slidingpuzzle.solver.pattern.Estimate;
import org.slidingpuzzle.solver.pattern.PatternTables;

/** A solvable board, looked up in each view of some tables: where every search of it starts. */
record Root(Board board, GoalModel goal, PatternTables tables, List<Estimate> estimates) {
    static Root of(Board board, GoalModel goal, PatternTables tables) {
        List<Estimate> estimates = new ArrayList<>();
        tables.data().guard(() -> {
            for (View view : tables.views(goal)) {
                estimates.add(tables.estimate(board, view));
            }
        });
        return new Root(board, goal, tables, estimates);
    }

    int lowerBound() {
        int highest = 0;
        for (Estimate estimate : estimates) {
            highest = Math.max(highest, estimate.moves());
        }
        return highest;
    }

    int patterns() {
        return tables.patterns();
    }

    private View view(int number) {
        return estimates.get(number).view();
    }

    /** Tells whether there are two views, and each move is sideways in exactly one of them. */
    boolean isMirrorTransposed() {
        return estimates.size() == 2 && view(0).transposes() != view(1).transposes();
    }

    /** Returns the head of the starting node, without its estimates. */
    long head(MoveAutomaton automaton) {
        long head = automaton.start(board.gapCell());
        // If the board is its own mirror image, so is each solution; the automaton keeps the one that starts
        // vertically.
        if (isMirrorTransposed() && Arrays.equals(view(0).tiles(board), view(1).tiles(board))) {
            for (int code = 0; code < Node.DIRECTIONS; code++) {
                head &= Node.direction(code).rowStep() == 0 ? ~(1L << code) : -1;
            }
        }
        return head;
    }

    /** Returns the {@link Slide} of each {@linkplain Node#move move} in the view that looks at it first, or second. */
    int[] slides(int pass) {
        Size size = board.size();
        int[] slides = new int[Node.MOVES];
        for (int move = 0; move < size.cells() * Node.DIRECTIONS; move++) {
            int gap = move / Node.DIRECTIONS;
            int from =
                    size.neighbour(gap, Node.direction(move % Node.DIRECTIONS).opposite());
            if (from >= 0) {
                boolean isSidewaysInFirst = (Math.abs(from - gap) == 1) != view(0).transposes();
                int number = (isSidewaysInFirst || !isMirrorTransposed()) ? pass : 1 - pass;
                slides[move] =
                        Slide.of(number, view(number).cell(from), view(number).cell(gap));
            }
        }
        return slides;
    }
}
