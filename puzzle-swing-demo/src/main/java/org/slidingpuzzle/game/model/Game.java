package org.slidingpuzzle.game.model;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.LongSupplier;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Solvability;

/** One board being played: its turns, its clock, and whether the player had help. */
public final class Game {
    private final String id;
    private final Level level;
    private final Board start;
    private final boolean dealt;
    private final GameClock clock;
    private final List<Moves> turns = new ArrayList<>();
    private int played;
    private Board board;
    private boolean started;
    private boolean assisted;

    private Game(String id, boolean rising, Board start, boolean dealt, GameClock clock) {
        this.id = id;
        this.start = start;
        this.dealt = dealt;
        this.clock = clock;
        level = new Level(rising, start.size());
        board = start;
    }

    /** Starts a game. Only a board that was {@code dealt} at random counts in the statistics. */
    public static Game of(boolean rising, Board start, boolean dealt, LongSupplier now) {
        return new Game(UUID.randomUUID().toString(), rising, start, dealt, new GameClock(now, 0));
    }

    /** Restores a game, with its clock stopped, or throws an {@link IllegalArgumentException} if it makes no sense. */
    public static Game restore(SavedGame saved, LongSupplier now) {
        if (saved.played() < 0 || saved.played() > saved.turns().size() || saved.millis() < 0) {
            throw new IllegalArgumentException("its history or its clock is impossible");
        }
        Game game = new Game(
                saved.id(),
                saved.rising(),
                Board.parse(saved.start()),
                saved.dealt(),
                new GameClock(now, saved.millis()));
        Board end = game.start;
        for (String turn : saved.turns()) {
            game.turns.add(Moves.parse(turn));
            end = end.apply(game.turns.get(game.turns.size() - 1));
        }
        game.played = saved.played();
        game.board = game.start.apply(game.moves());
        game.started = saved.started();
        game.assisted = saved.assisted();
        return game;
    }

    public SavedGame save() {
        List<String> written = turns.stream().map(Moves::toString).toList();
        return new SavedGame(id, level.rising(), start.toString(), written, played, millis(), dealt, started, assisted);
    }

    public String id() {
        return id;
    }

    public Level level() {
        return level;
    }

    public Board start() {
        return start;
    }

    public Board board() {
        return board;
    }

    public long millis() {
        return clock.millis();
    }

    public boolean isDealt() {
        return dealt;
    }

    /** Tells whether a move was ever made, even if it was undone or the game restarted. */
    public boolean isStarted() {
        return started;
    }

    public boolean isAssisted() {
        return assisted;
    }

    public boolean isWon() {
        return level.goal().isMetBy(board);
    }

    public Solvability solvability() {
        return Solvability.of(board, level.goal());
    }

    /** Returns the moves that stand. */
    public Moves moves() {
        return Moves.of(turns.subList(0, played).stream()
                .flatMap(turn -> turn.asList().stream())
                .toList());
    }

    /** Plays a click or a key, and returns whether anything moved. */
    boolean play(Moves turn) {
        if (turn.isEmpty() || isWon()) {
            return false;
        }
        board = board.apply(turn);
        turns.subList(played++, turns.size()).clear();
        turns.add(turn);
        started = true;
        clock.setRunning(!isWon());
        return true;
    }

    public boolean canUndo() {
        return played > 0 && !isWon();
    }

    public boolean canRedo() {
        return played < turns.size() && !isWon();
    }

    /** Takes a turn off the count, which is help. */
    boolean undo() {
        if (!canUndo()) {
            return false;
        }
        board = board.apply(turns.get(--played).inverse());
        assisted = true;
        return true;
    }

    boolean redo() {
        if (!canRedo()) {
            return false;
        }
        board = board.apply(turns.get(played++));
        clock.setRunning(!isWon());
        return true;
    }

    /** Goes back to the start. Help that was given is not forgotten. */
    void restart() {
        turns.clear();
        played = 0;
        board = start;
        clock.reset();
    }

    /** Returns whether this is news. */
    boolean markAssisted() {
        boolean wasUnassisted = !assisted;
        assisted = true;
        return wasUnassisted;
    }

    void setPaused(boolean paused) {
        clock.setRunning(!paused && !turns.isEmpty() && !isWon());
    }
}
