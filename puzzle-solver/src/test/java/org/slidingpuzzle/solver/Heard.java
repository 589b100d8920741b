package org.slidingpuzzle.solver;

import java.util.ArrayList;
import java.util.List;

/** A listener that keeps what it hears. */
class Heard implements SolveListener {
    final List<Solution> solutions = new ArrayList<>();
    final List<Integer> bounds = new ArrayList<>();
    final List<Double> progress = new ArrayList<>();
    final List<String> notices = new ArrayList<>();

    @Override
    public void onSolution(Solution solution) {
        solutions.add(solution);
    }

    @Override
    public void onLowerBound(int lowerBound) {
        bounds.add(lowerBound);
    }

    @Override
    public void onTableProgress(String table, double fraction) {
        progress.add(fraction);
    }

    @Override
    public void onNotice(String message) {
        notices.add(message);
    }
}
