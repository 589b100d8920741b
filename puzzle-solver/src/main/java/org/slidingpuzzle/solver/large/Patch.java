package org.slidingpuzzle.solver.large;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.beam.WorkBoard;

/** Wrong cells that lie together and hold each other's tiles, so that they can be put right with no other change. */
record Patch(List<Integer> cells, Box box) {
    /** Divides the wrong cells of a solvable board, whose gap is home, into patches. */
    static List<Patch> allOf(WorkBoard board) {
        List<Patch> even = new ArrayList<>();
        List<Patch> odd = new ArrayList<>();
        boolean[] isTaken = new boolean[board.size().cells()];
        boolean[] isCounted = new boolean[isTaken.length];
        for (int cell = 0; cell < isTaken.length; cell++) {
            if (!isTaken[cell] && board.homeAt(cell) != cell) {
                Patch patch = growFrom(cell, board, isTaken);
                (patch.swaps(board, isCounted) % 2 == 0 ? even : odd).add(patch);
            }
        }
        // No moves make an odd number of swaps, so such patches can only be solved two together.
        while (!odd.isEmpty()) {
            Patch one = odd.remove(odd.size() - 1);
            Patch other = odd.stream()
                    .min(Comparator.comparingInt(
                            patch -> patch.box().with(one.box()).area()))
                    .orElseThrow();
            odd.remove(other);
            List<Integer> cells = new ArrayList<>(one.cells());
            cells.addAll(other.cells());
            even.add(new Patch(cells, one.box().with(other.box())));
        }
        return even;
    }

    private static Patch growFrom(int first, WorkBoard board, boolean[] isTaken) {
        Size size = board.size();
        List<Integer> cells = new ArrayList<>();
        Box box = Box.of(size, first);
        take(first, board, isTaken, cells);
        for (int next = 0; next < cells.size(); next++) {
            int cell = cells.get(next);
            box = box.with(cell);
            take(board.homeAt(cell), board, isTaken, cells);
            for (int neighbour : Box.of(size, cell).grown(1).cells()) {
                take(neighbour, board, isTaken, cells);
            }
        }
        return new Patch(cells, box);
    }

    private static void take(int cell, WorkBoard board, boolean[] isTaken, List<Integer> cells) {
        if (!isTaken[cell] && board.homeAt(cell) != cell) {
            isTaken[cell] = true;
            cells.add(cell);
        }
    }

    /** Returns the fewest swaps that would put it right: one less than its length for each cycle. */
    private int swaps(WorkBoard board, boolean[] isCounted) {
        int cycles = 0;
        for (int first : cells) {
            cycles += isCounted[first] ? 0 : 1;
            for (int cell = first; !isCounted[cell]; cell = board.homeAt(cell)) {
                isCounted[cell] = true;
            }
        }
        return cells.size() - cycles;
    }
}
