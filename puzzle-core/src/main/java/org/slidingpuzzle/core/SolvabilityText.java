package org.slidingpuzzle.core;

import java.util.List;
import java.util.stream.Collectors;

/** Puts a {@link Solvability} into words. */
final class SolvabilityText {
    /** Past this many tiles, cycles are counted and not listed. */
    private static final int MOST_TILES_LISTED = 40;

    private final Solvability facts;

    SolvabilityText(Solvability facts) {
        this.facts = facts;
    }

    String summary() {
        if (facts.goal().isRising()) {
            return "Solvable: Rising has wins in both parity halves, so every arrangement can be won.";
        }
        if (facts.hasWinsInBothHalves()) {
            return "Solvable: " + freedom()
                    + ", so the goal has wins in both parity halves and every arrangement can be won.";
        }
        String verdict = facts.isSolvable() ? "Solvable: " : "Unsolvable: ";
        if (facts.goal().isOpen()) {
            return verdict + "the two open cells are an odd number of steps apart, so the goal's two wins lie in the"
                    + " same parity half. Against the one with the gap in the later cell, " + inversions();
        }
        return verdict + inversions();
    }

    /** Says what lifts the parity rule for an open goal. */
    private String freedom() {
        List<List<Integer>> alike = facts.goal().alike();
        if (!alike.isEmpty()) {
            return "tiles " + alike.get(0).get(0) + " and " + alike.get(0).get(1) + " are alike and may change places";
        }
        Size size = facts.board().size();
        int[] free = new OpenLayout(size, facts.goal().tiles(size)).freeTiles();
        return free.length >= 2
                ? "tiles " + free[0] + " and " + free[1] + " have no cell of their own and may change places"
                : "the gap and tile " + free[0] + " may change places between two cells an even number of steps apart";
    }

    private String lengths() {
        return facts.lengthParity()
                .map(parity -> "The gap is an " + parity + " number of steps from wherever it may end, so every"
                        + " solution has an " + parity + " number of moves.")
                .orElse("The gap may end an even or an odd number of steps away, so solutions come in both even and"
                        + " odd lengths.");
    }

    String explanation() {
        if (facts.goal().isRising()) {
            return summary() + "\nAgainst Classic, " + inversions()
                    + "\nThe gap may end anywhere, so solutions come in both even and odd lengths.";
        }
        if (facts.hasWinsInBothHalves()) {
            return summary() + "\n" + lengths();
        }
        if (facts.goal().isOpen() && facts.isSolvable()) {
            return String.join("\n", summary(), permutation(), gapDistance(), lengths());
        }
        String conclusion = facts.lengthParity()
                .map(parity -> "Each move is one swap and one step of the gap, so every solution has an " + parity
                        + " number of moves.")
                .orElse("Each move is one swap and one step of the gap, so the two can never agree. Exchanging any two"
                        + " tiles would make the board solvable.");
        return String.join("\n", summary(), permutation(), gapDistance(), conclusion);
    }

    private String inversions() {
        long inversions = facts.inversions();
        String found = "the board has " + count(inversions, "inversion");
        if (facts.board().size().width() % 2 == 1) {
            return found + ", an " + Parity.of(inversions)
                    + " number; the goal has none, and on an odd width no move changes that parity.";
        }
        long sum = inversions + facts.gapRowsFromHome();
        return found + " and its gap is " + count(facts.gapRowsFromHome(), "row") + " from home, an " + Parity.of(sum)
                + " sum; the goal's is 0, and on an even width no move changes that parity.";
    }

    private String permutation() {
        List<List<Integer>> cycles = facts.cycles();
        if (cycles.isEmpty()) {
            return "Every tile is home, so the permutation is even (sign +1).";
        }
        String listed = cycles.stream().mapToInt(List::size).sum() > MOST_TILES_LISTED
                ? ""
                : cycles.stream()
                        .map(cycle -> cycle.stream().map(String::valueOf).collect(Collectors.joining(" ", "(", ")")))
                        .collect(Collectors.joining("", ", ", ""));
        return "With the gap as 0, the permutation has " + count(cycles.size(), "cycle") + listed + ", and takes "
                + count(facts.swaps(), "swap") + " to undo, so it is " + Parity.of(facts.swaps()) + " (sign "
                + (facts.sign() > 0 ? "+1" : "-1") + ").";
    }

    private String gapDistance() {
        return "The gap is " + count(facts.gapDistance(), "step") + " from home, an " + Parity.of(facts.gapDistance())
                + " number.";
    }

    private static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
