package org.slidingpuzzle.solver.layers;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.function.IntUnaryOperator;

/**
 * The last two tiles of a line, which can only go in together. The first is parked on the second's home, the second is
 * stacked behind it, and two moves then turn both in.
 */
final class Pair {
    private final Grid grid;
    private final int first;
    private final int second;
    private final int firstHome;
    private final int secondHome;

    /** From a cell of the line to its neighbour in the next line. */
    private final int inwards;

    Pair(Grid grid, IntUnaryOperator tileFor, int firstHome, int secondHome, int behindFirstHome) {
        this.grid = grid;
        this.firstHome = firstHome;
        this.secondHome = secondHome;
        first = tileFor.applyAsInt(firstHome);
        second = tileFor.applyAsInt(secondHome);
        inwards = behindFirstHome - firstHome;
    }

    boolean isHome() {
        return grid.cellOf(first) == firstHome && grid.cellOf(second) == secondHome;
    }

    void stack() {
        grid.fetch(first, secondHome);
        grid.setLocked(secondHome, true);
        // The first's home is now a dead end, which the second can neither be brought out of nor be pushed past.
        int mouth = firstHome + inwards;
        if (grid.cellOf(second) == firstHome) {
            grid.routeGap(mouth);
            untangle();
        } else if (grid.gap() == firstHome && grid.cellOf(second) == mouth) {
            untangle();
        } else {
            grid.fetch(second, secondHome + inwards);
        }
    }

    /** Finds the shortest way to stack the pair within six cells, by a search over the gap's and the pair's cells. */
    private void untangle() {
        int[] window = {
            firstHome,
            secondHome,
            firstHome + inwards,
            secondHome + inwards,
            firstHome + 2 * inwards,
            secondHome + 2 * inwards
        };
        Map<List<Integer>, List<Integer>> towardsStack = new HashMap<>();
        Queue<List<Integer>> queue = new ArrayDeque<>(List.of(List.of(firstHome, secondHome, secondHome + inwards)));
        towardsStack.put(queue.element(), queue.element());
        while (!queue.isEmpty()) {
            List<Integer> state = queue.remove();
            int gap = state.get(0);
            int place = Layers.placeOn(window, gap);
            for (int next : new int[] {place ^ 1, place - 2, place + 2}) {
                if (next >= 0 && next < window.length) {
                    int from = window[next];
                    List<Integer> moved = List.of(
                            from, state.get(1) == from ? gap : state.get(1), state.get(2) == from ? gap : state.get(2));
                    if (towardsStack.putIfAbsent(moved, state) == null) {
                        queue.add(moved);
                    }
                }
            }
        }
        while (grid.cellOf(first) != secondHome || grid.cellOf(second) != secondHome + inwards) {
            List<Integer> state = List.of(grid.gap(), grid.cellOf(first), grid.cellOf(second));
            grid.stepGap(Objects.requireNonNull(towardsStack.get(state)).get(0));
        }
    }

    void turnIn() {
        grid.setLocked(secondHome + inwards, true);
        grid.routeGap(firstHome);
        grid.setLocked(secondHome + inwards, false);
        grid.stepGap(secondHome);
        grid.stepGap(secondHome + inwards);
    }

    void lock() {
        grid.setLocked(firstHome, true);
        grid.setLocked(secondHome, true);
    }
}
