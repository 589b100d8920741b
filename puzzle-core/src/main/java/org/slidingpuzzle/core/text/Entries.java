package org.slidingpuzzle.core.text;

import java.io.IOException;
import java.io.InputStream;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.NotationException;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.text.Piece.Kind;

/** Goes through a text board by board, passing over its titles and giving each board the goal that it brings. */
public final class Entries {
    private final Pieces pieces;
    private final SizeLines sized;
    private final Titles titles;

    /** A goal that came before any board, and so applies to those after it. */
    private @Nullable Goal leadingGoal;

    private boolean goalsLead = true;
    private boolean goalsFollow;

    /**
     * A board or a fault.
     *
     * @param line where it starts
     * @param text the start of how it was written
     * @param board the board, or null for a fault
     * @param goal the goal that the text gives it, if any
     * @param fault the cause, if there is no board
     */
    public record Entry(
            long line,
            String text,
            @Nullable Board board,
            @Nullable Goal goal,
            String fault) {}

    private record GoalMatch(@Nullable Goal goal, String fault, int end) {}

    public Entries(InputStream in, @Nullable Size expected) {
        pieces = new Pieces(new Lines(in), expected);
        Matcher matcher = new Matcher(pieces);
        sized = new SizeLines(pieces, matcher, expected);
        titles = new Titles(pieces, matcher);
    }

    /**
     * Returns the next entry, or null at the end.
     *
     * @throws Fault if the rest cannot be read at all
     */
    public @Nullable Entry next() throws IOException {
        for (Piece piece = pieces.peek(0); piece != null; piece = pieces.peek(0)) {
            if (piece.is(Kind.END)) {
                sized.forget();
                leadingGoal = null;
                goalsLead = true;
            }
            if (piece.is(Kind.GOAL)) {
                GoalMatch match = goalAt(0);
                leadingGoal = goalsLead ? match.goal() : null;
                if (leadingGoal == null) {
                    String fault = goalsLead ? match.fault() : "this goal has no board: give it apart (--goal)";
                    return take(Match.failed(fault, match.end()), null);
                }
                pieces.drop(match.end());
            } else if (piece.is(Kind.BLANK) || piece.is(Kind.CLOSE) || piece.is(Kind.END) || titles.passOver(piece)) {
                titles.notePassed(piece);
                pieces.drop(1);
            } else {
                return takeBoard();
            }
        }
        Piece unexplained = titles.loneTitle();
        return unexplained == null
                ? null
                : new Entry(
                        unexplained.line(),
                        unexplained.text(),
                        null,
                        null,
                        Fault.quote(unexplained.text()) + " is not a board: write one like 1 2 3/4 5 6/7 8 0");
    }

    private Entry takeBoard() throws IOException {
        Match match = sized.match(0);
        if (leadingGoal != null) {
            return take(match, leadingGoal);
        }
        goalsLead = false;
        boolean waits = goalsFollow || hasPositions(match.end());
        int index = match.end();
        Piece next = pieces.peek(index, waits);
        while (next != null && (next.is(Kind.BLANK) || next.is(Kind.CLOSE)) && index - match.end() < 3) {
            next = pieces.peek(++index, waits);
        }
        if (next == null || !next.is(Kind.GOAL)) {
            return take(match, null);
        }
        goalsFollow |= next.line() > pieces.get(0).line();
        GoalMatch goal = goalAt(index);
        return (goal.goal() == null && match.isBoard())
                ? take(Match.failed(goal.fault(), goal.end()), null)
                : take(new Match(match.board(), match.fault(), goal.end()), goal.goal());
    }

    private boolean hasPositions(int end) {
        for (int index = 0; index < end; index++) {
            if (pieces.get(index).is(Kind.POSITIONS)) {
                return true;
            }
        }
        return false;
    }

    private GoalMatch goalAt(int index) throws IOException {
        Piece mark = pieces.get(index);
        if (!mark.rows().isEmpty()) {
            try {
                return new GoalMatch(Goal.parse(mark.text()), "", index + 1);
            } catch (NotationException e) {
                return new GoalMatch(null, String.valueOf(e.getMessage()), index + 1);
            }
        }
        int start = pieces.skipBlank(index + 1, true);
        Piece first = pieces.peek(start);
        if (first == null || (first.rows().isEmpty() && !first.is(Kind.POSITIONS)) || first.is(Kind.GOAL)) {
            return new GoalMatch(null, "a goal is announced, but none follows", index + 1);
        }
        Match match = sized.match(start);
        Board layout = match.board();
        return new GoalMatch(layout == null ? null : byName(layout), "in its goal, " + match.fault(), match.end());
    }

    private static Goal byName(Board layout) {
        for (Goal goal : Goal.named()) {
            if (!goal.isRising() && goal.isMetBy(layout)) {
                return goal;
            }
        }
        return Goal.of(layout);
    }

    private Entry take(Match match, @Nullable Goal goal) {
        StringJoiner text = new StringJoiner("/");
        for (int index = 0; index < match.end(); index++) {
            if (!pieces.get(index).text().isEmpty()) {
                text.add(pieces.get(index).text());
            }
        }
        long line = pieces.get(0).line();
        pieces.drop(match.end());
        titles.noteEntry();
        Board board = match.board();
        if (board != null && goal != null && !goal.appliesTo(board.size())) {
            return new Entry(line, Piece.echo(text.toString()), null, null, "its goal is another size");
        }
        return new Entry(line, Piece.echo(text.toString()), board, goal, match.fault());
    }
}
