package org.slidingpuzzle.game.model;

import org.slidingpuzzle.core.Size;

/** The player's choices. */
public record Settings(boolean rising, int width, int height, boolean sound, boolean dark) {
    public static final Settings STANDARD = new Settings(false, 4, 4, true, false);

    public Level level() {
        return new Level(rising, new Size(width, height));
    }

    public Settings withLevel(Level level) {
        return new Settings(level.rising(), level.size().width(), level.size().height(), sound, dark);
    }

    public Settings withSound(boolean on) {
        return new Settings(rising, width, height, on, dark);
    }

    public Settings withDark(boolean on) {
        return new Settings(rising, width, height, sound, on);
    }
}
