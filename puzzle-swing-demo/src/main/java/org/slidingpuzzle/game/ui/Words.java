package org.slidingpuzzle.game.ui;

import java.util.stream.IntStream;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.game.model.Game;
import org.slidingpuzzle.game.model.Player;

/** The sentences that the screens share. */
final class Words {
    static final String HOW_TO_PLAY = """
            In Classic, put the tiles in order with the gap last; a green dot marks each tile that is home. In \
            Rising, make every row count up to the right and every column count up downwards, ignoring the gap; a \
            tick marks each line that does.

            Click a tile in the gap's row or column to slide it, with any tiles in between, at one move a tile. You \
            can also drag, or press the arrow keys or W, A, S and D to push a tile that way.

            Keys: H for a hint, Z and Y to undo and redo, V to watch or pause the solution, N to step through it, \
            and Esc for the menu. A game with a hint, a watched move or an undo is marked as assisted and sets no \
            record.

            Tips
            - The clock waits for your first move, so study the board before you touch it.
            - Look for paths that bring several tiles closer at once, instead of escorting one at a time.
            - Plan the gap's route: every tile it passes gets pushed one cell, for better or worse.
            - Two tiles in their own line but the wrong way round only get dearer. Untangle them early.
            - A line slide counts the same moves but takes one click.
            - On 4x4, finishing within one and a half times the target is good play.""";

    static final String ABOUT = """
            Noyes Chapman, a postmaster in Canastota, New York, devised the puzzle in the 1870s. In 1880 it became a \
            craze on both sides of the Atlantic.

            In 1879 William Johnson and William Story showed why some boards defeated everyone: exactly half of all \
            arrangements can never be put in order.

            The puzzle writer Sam Loyd later claimed to have invented it, and was long believed. He had not.

            No solvable 3x3 board needs more than 31 moves, and no 4x4 more than 80.""";

    private Words() {}

    static String moves(int count) {
        return count + (count == 1 ? " move" : " moves");
    }

    static String target(Player player) {
        if (!player.game().solvability().isSolvable()) {
            return "No moves can win this board";
        }
        return player.target()
                .map(target -> (target.proved() ? "Fewest possible: " : "Target: ")
                        + moves(target.moves())
                        + (target.improving() ? ", and looking for fewer" : ""))
                .orElse("Target: working it out");
    }

    static String progress(Game game) {
        Board board = game.board();
        int width = board.size().width();
        int height = board.size().height();
        if (!game.level().rising()) {
            return game.level().goal().tilesHome(board).size() + " of " + (width * height - 1) + " tiles home";
        }
        return IntStream.range(0, height).filter(board::isRowRising).count() + " of " + height + " rows and "
                + IntStream.range(0, width).filter(board::isColumnRising).count() + " of " + width
                + " columns count up";
    }
}
