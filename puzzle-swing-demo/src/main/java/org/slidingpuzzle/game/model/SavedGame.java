package org.slidingpuzzle.game.model;

import java.util.List;

/**
 * A game as it is stored.
 *
 * @param turns each click or key as moves, including those that were undone and can be redone
 * @param played how many of the turns stand
 */
public record SavedGame(
        String id,
        boolean rising,
        String start,
        List<String> turns,
        int played,
        long millis,
        boolean dealt,
        boolean started,
        boolean assisted) {}
