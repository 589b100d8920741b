package org.slidingpuzzle.examples;

import java.io.PrintStream;
import java.util.stream.IntStream;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.Solution;
import org.slidingpuzzle.solver.Solver;

/** For a puzzle whose tiles repeat: solves a board of coloured tiles, first only its top row and then all of it. */
public final class ColourPuzzle {
    private static final Size SIZE = new Size(4, 4);

    // A letter for each cell, row by row, and a dot for the gap.
    static final String PICTURE = "RRRR" + "GYYG" + "GYYG" + "BBB.";
    static final String START = "YBGR" + "G.RY" + "BRYG" + "YGBR";

    private ColourPuzzle() {}

    public static void main(String[] args) {
        solve(System.out);
    }

    static void solve(PrintStream out) {
        Solver solver = Solver.create();
        Board board = numbered(START);
        Goal topRow = withColours(Goal.parse("1 2 3 4/? ? ? ?/? ? ? ?/? ? ? ?"));
        Goal picture = withColours(Goal.classic());
        for (Goal goal : new Goal[] {topRow, picture}) {
            Solution solution = solver.solve(board, goal);
            out.println(coloured(board.apply(solution.moves())) + " in " + solution.length() + ": " + solution.moves());
        }
    }

    /** Tiles are numbered by their cells in the picture, so those of one colour are alike. */
    private static Goal withColours(Goal layout) {
        Goal goal = layout;
        for (int colour : PICTURE.chars().distinct().toArray()) {
            int[] tiles = IntStream.range(1, SIZE.cells())
                    .filter(tile -> PICTURE.charAt(tile - 1) == colour)
                    .toArray();
            goal = tiles.length > 1 ? goal.withAlike(tiles) : goal;
        }
        return goal;
    }

    /** Gives each tile any unused number of its colour. Which one makes no difference to the answer. */
    private static Board numbered(String colours) {
        StringBuilder unused = new StringBuilder(PICTURE);
        int[] tiles = new int[SIZE.cells()];
        for (int cell = 0; cell < tiles.length; cell++) {
            int home = unused.indexOf(colours.substring(cell, cell + 1));
            unused.setCharAt(home, ' ');
            tiles[cell] = (home + 1) % tiles.length;
        }
        return Board.of(SIZE, tiles);
    }

    private static String coloured(Board board) {
        StringBuilder colours = new StringBuilder();
        for (int tile : board.tiles()) {
            colours.append(tile == 0 ? '.' : PICTURE.charAt(tile - 1));
        }
        return colours.toString();
    }
}
