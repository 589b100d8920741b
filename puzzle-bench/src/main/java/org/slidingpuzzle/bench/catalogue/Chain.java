package org.slidingpuzzle.bench.catalogue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import org.slidingpuzzle.solver.pattern.Catalogue;
import org.slidingpuzzle.solver.pattern.Catalogues;
import org.slidingpuzzle.solver.pattern.Partition;

/** Grows a catalogue greedily within a size: each step adds the partition that saves the most time. */
final class Chain {
    /** A smaller saving may be chance. */
    private static final double LEAST_SAVING = 0.02;

    /** After the first step, only so many of the partitions that did best at the last step are measured again. */
    private static final int MEASURED_AGAIN = 24;

    private final List<Partition> left;
    private final long mostBytes;
    private final ToDoubleBiFunction<Catalogue, Double> timeOf;

    /** Takes as {@code timeOf} a catalogue's time, which need not be exact above a limit. */
    Chain(List<Partition> candidates, long mostBytes, ToDoubleBiFunction<Catalogue, Double> timeOf) {
        left = new ArrayList<>(candidates);
        this.mostBytes = mostBytes;
        this.timeOf = timeOf;
    }

    /** Returns the catalogue after each step. */
    List<Catalogue> growFrom(Catalogue first) {
        List<Catalogue> steps = new ArrayList<>(List.of(first));
        left.removeAll(first.partitions());
        while (true) {
            Catalogue last = steps.get(steps.size() - 1);
            double time = timeOf.applyAsDouble(last, Double.MAX_VALUE);
            left.removeIf(partition -> !fits(with(last, partition)));
            Map<Partition, Double> times = new HashMap<>();
            for (Partition partition :
                    left.subList(0, steps.size() == 1 ? left.size() : Math.min(left.size(), MEASURED_AGAIN))) {
                times.put(partition, timeOf.applyAsDouble(with(last, partition), time));
            }
            left.sort(Comparator.comparingDouble(partition -> times.getOrDefault(partition, time)));
            if (left.isEmpty() || times.getOrDefault(left.get(0), time) > (1 - LEAST_SAVING) * time) {
                return steps;
            }
            steps.add(with(last, left.remove(0)));
        }
    }

    private boolean fits(Catalogue catalogue) {
        return catalogue.images().size() <= Catalogue.MOST_IMAGES && Catalogues.bytesOf(catalogue) <= mostBytes;
    }

    private static Catalogue with(Catalogue catalogue, Partition partition) {
        List<Partition> partitions = new ArrayList<>(catalogue.partitions());
        partitions.add(partition);
        return new Catalogue(catalogue.goalClass(), catalogue.kind(), partitions);
    }
}
