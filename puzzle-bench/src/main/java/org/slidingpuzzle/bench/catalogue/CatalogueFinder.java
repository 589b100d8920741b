package org.slidingpuzzle.bench.catalogue;

import java.util.Arrays;
import java.util.List;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.pattern.Catalogues;

/**
 * Finds catalogues by counting nodes on seeded boards. It prints lines for the solver's {@code catalogues.txt}, and on
 * standard error what it measures. No published board and no clock has a part in it, so a run repeats exactly.
 *
 * <p>Its arguments are the megabytes of tables to build for each size of pattern, the most partitions to measure for
 * each, the number of boards, the nodes for each, and then sizes such as {@code 3x5} or classes such as {@code 4x4-gap0}.
 * With {@code --pools} before them it finds sets of tables by a {@link PoolSurvey}, and the second is the most tables.
 */
public final class CatalogueFinder {
    /** Larger tables are not kept for the next class. */
    private static final long MOST_BYTES_KEPT = 100_000_000;

    private static final int FIRST_NAME = 4;

    private CatalogueFinder() {}

    public static void main(String[] words) {
        boolean findsPools = words.length > 0 && words[0].equals("--pools");
        String[] args = Arrays.copyOfRange(words, findsPools ? 1 : 0, words.length);
        if (args.length <= FIRST_NAME) {
            System.err.println("Usage: CatalogueFinder [--pools] MEGABYTES PARTITIONS BOARDS NODES SIZE_OR_CLASS...");
            System.exit(2);
        }
        ClassSurvey.Effort effort = new ClassSurvey.Effort(
                Long.parseLong(args[0]) * 1_000_000,
                Integer.parseInt(args[1]),
                Integer.parseInt(args[2]),
                Long.parseLong(args[3]));
        TablePool pool = new TablePool();
        Size last = null;
        for (String name : Arrays.copyOfRange(args, FIRST_NAME, args.length)) {
            Size size = Size.parse(name.replaceAll("-.*", ""));
            pool.trim(size.equals(last) ? MOST_BYTES_KEPT : 0);
            last = size;
            for (GoalClass goalClass : classesOf(size, name)) {
                List<Catalogues.Entry> entries = findsPools
                        ? new PoolSurvey(goalClass, pool, effort).run()
                        : new ClassSurvey(goalClass, pool, effort).run();
                entries.forEach(entry -> System.out.println(entry.line()));
                pool.trim(MOST_BYTES_KEPT);
            }
        }
    }

    private static List<GoalClass> classesOf(Size size, String name) {
        return GoalClass.all(size).stream()
                .filter(one -> Catalogues.existFor(one.standard()))
                .filter(one -> !name.contains("-") || one.name().equals(name))
                .toList();
    }
}
