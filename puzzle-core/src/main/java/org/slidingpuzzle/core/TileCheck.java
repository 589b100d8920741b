package org.slidingpuzzle.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Says in words why a list of numbers is not the tiles of a board. */
final class TileCheck {
    private static final int MOST_NAMED = 5;

    private TileCheck() {}

    static Optional<String> findFault(Size size, int[] tiles) {
        int cells = size.cells();
        if (tiles.length != cells) {
            return Optional.of("a " + size + " board has " + cells + " cells, but there " + numbers(tiles.length));
        }
        int[] uses = new int[cells];
        List<Integer> strangers = new ArrayList<>();
        for (int tile : tiles) {
            if (tile < 0 || tile >= cells) {
                strangers.add(tile);
            } else {
                uses[tile]++;
            }
        }
        List<Integer> repeated = new ArrayList<>();
        List<Integer> missing = new ArrayList<>();
        for (int tile = 1; tile < cells; tile++) {
            if (uses[tile] != 1) {
                (uses[tile] == 0 ? missing : repeated).add(tile);
            }
        }
        List<String> faults = new ArrayList<>();
        if (!strangers.isEmpty()) {
            faults.add(subject(strangers) + " outside 1 to " + (cells - 1) + ", the tiles of a " + size + " board");
        }
        if (!repeated.isEmpty()) {
            faults.add(subject(repeated) + " repeated");
        }
        if (uses[0] != 1) {
            faults.add(uses[0] == 0 ? "there is no gap (write it as 0)" : "there are " + uses[0] + " gaps");
        }
        if (!missing.isEmpty()) {
            faults.add(subject(missing) + " missing");
        }
        return faults.isEmpty() ? Optional.empty() : Optional.of(String.join(", and ", faults));
    }

    /** Completes "there ...". */
    private static String numbers(int count) {
        return count == 1 ? "is 1 number" : "are " + count + " numbers";
    }

    private static String subject(List<Integer> tiles) {
        if (tiles.size() == 1) {
            return "tile " + tiles.get(0) + " is";
        }
        String named = tiles.stream().limit(MOST_NAMED).map(String::valueOf).collect(Collectors.joining(", "));
        int more = tiles.size() - MOST_NAMED;
        return "tiles " + named + (more > 0 ? " and " + more + " more are" : " are");
    }
}
