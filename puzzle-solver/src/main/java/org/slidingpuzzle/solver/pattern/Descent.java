package org.slidingpuzzle.solver.pattern;

import java.util.List;

/**
 * Recovers the whole values of placements from their tables, by walking downhill. A walk ends only at 0. The walks keep
 * in step, so that their cache misses overlap. Each tries first the slides that lead a tile homewards, as one of those
 * nearly always goes down, and the others only if none does.
 */
final class Descent {
    private static final int MOST_SLIDES = 4 * Orders.MOST_TILES;

    private final TableData data;
    private final Encoding encoding;
    private final Walk[] walks;
    private final long[] trials;

    /** By trial: the position of its entry, and then what was read there. */
    private final long[] codes;

    private int count;

    private final class Walk implements Blocks.SlideVisitor {
        final Pattern pattern;
        long placement;
        int residue;
        int steps;
        boolean triesHomewards = true;
        boolean isOver;
        int firstTrial;
        int endTrial;

        Walk(Pattern pattern, long placement) {
            this.pattern = pattern;
            this.placement = placement;
        }

        void listTrials() {
            firstTrial = count;
            pattern.shape().blocks().forEachSlide(pattern.shape().blockOf(placement), this);
            endTrial = count;
        }

        @Override
        public void visit(int from, int to) {
            if (pattern.leadsHome(placement, from, to) == triesHomewards) {
                addTrial(Placement.slide(placement, from, to));
            }
        }

        void addTrial(long trial) {
            trials[count] = trial;
            codes[count++] = pattern.bitOf(trial);
        }

        void stepDown() {
            int lowerCode = encoding.code(residue - steps - 1);
            for (int trial = firstTrial; trial < endTrial; trial++) {
                if (codeOf(trial) == lowerCode) {
                    placement = trials[trial];
                    steps++;
                    triesHomewards = true;
                    return;
                }
            }
            isOver = !triesHomewards;
            triesHomewards = false;
        }
    }

    /** Takes a placement of each pattern. */
    Descent(TableData data, Encoding encoding, List<Pattern> patterns, long[] placements) {
        this.data = data;
        this.encoding = encoding;
        walks = new Walk[placements.length];
        for (int number = 0; number < walks.length; number++) {
            walks[number] = new Walk(patterns.get(number), placements[number]);
        }
        trials = new long[walks.length * MOST_SLIDES];
        codes = new long[trials.length];
    }

    int[] values() {
        for (Walk walk : walks) {
            walk.addTrial(walk.placement);
        }
        data.read(codes, count);
        for (int number = 0; number < walks.length; number++) {
            Walk walk = walks[number];
            walk.residue = encoding.residue(codeOf(number), walk.pattern.parity(walk.placement));
        }
        while (takeSteps()) {
            data.check();
        }
        int[] values = new int[walks.length];
        for (int number = 0; number < walks.length; number++) {
            values[number] = walks[number].steps;
        }
        return values;
    }

    private int codeOf(int trial) {
        return (int) codes[trial] & encoding.codeMask();
    }

    /** Gives each walk that is not over a try at a step. Returns whether there was any. */
    private boolean takeSteps() {
        count = 0;
        boolean any = false;
        for (Walk walk : walks) {
            if (!walk.isOver) {
                walk.listTrials();
                any = true;
            }
        }
        data.read(codes, count);
        for (Walk walk : walks) {
            if (!walk.isOver) {
                walk.stepDown();
            }
        }
        return any;
    }
}
