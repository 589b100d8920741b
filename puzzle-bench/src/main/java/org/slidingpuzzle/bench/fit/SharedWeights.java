package org.slidingpuzzle.bench.fit;

import java.util.Arrays;
import org.slidingpuzzle.solver.beam.Features;

/** Groups the features that a turn or a flip of the board makes alike, so that each group learns one weight. */
final class SharedWeights {
    private SharedWeights() {}

    /** Returns the lowest-numbered feature of each feature's group. */
    static int[] leaders() {
        int[] leaders = new int[Features.COUNT];
        Arrays.setAll(leaders, feature -> feature);
        for (int symmetry = 0; symmetry < 8; symmetry++) {
            for (int partner = 0; partner < Features.PARTNERS; partner++) {
                int turned = turnPartner(symmetry, partner);
                for (int own = 0; own < Features.WALL; own++) {
                    int turnedOwn = turnDrift(symmetry, own);
                    for (int kind = Features.WALL; kind <= Features.GAP; kind++) {
                        join(
                                leaders,
                                Features.fixedPartner(partner, own, kind),
                                Features.fixedPartner(turned, turnedOwn, kind));
                    }
                    for (int theirs = 0; theirs < Features.WALL; theirs++) {
                        int turnedTheirs = turnDrift(symmetry, theirs);
                        join(
                                leaders,
                                Features.driftPair(partner, own, theirs),
                                Features.driftPair(turned, turnedOwn, turnedTheirs));
                        join(
                                leaders,
                                Features.difference(partner, own, theirs),
                                Features.difference(turned, turnedOwn, turnedTheirs));
                    }
                }
            }
        }
        return leaders;
    }

    private static void join(int[] leaders, int feature, int image) {
        leaders[feature] = Math.min(leaders[feature], image);
    }

    private static int turnDrift(int symmetry, int drift) {
        int rows = Features.driftRows(drift) * ((symmetry & 1) == 0 ? 1 : -1);
        int columns = Features.driftColumns(drift) * ((symmetry & 2) == 0 ? 1 : -1);
        boolean transposes = (symmetry & 4) != 0;
        return Features.drift(transposes ? columns : rows, transposes ? rows : columns);
    }

    private static int turnPartner(int symmetry, int partner) {
        int image = turnDrift(symmetry, offset(partner));
        int turned = 0;
        while (offset(turned) != image) {
            turned++;
        }
        return turned;
    }

    private static int offset(int partner) {
        return Features.drift(Features.partnerRows(partner), Features.partnerColumns(partner));
    }
}
