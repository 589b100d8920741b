package org.slidingpuzzle.game.learn;

import javax.swing.JComponent;
import javax.swing.JTabbedPane;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.game.model.Game;

/** The lessons, a tab each. */
public final class LearnView {
    private final JTabbedPane tabs = new JTabbedPane();

    /** Takes the game in hand, if there is one, and what to do when its solution is shown. */
    public LearnView(@Nullable Game game, Runnable onHelp) {
        tabs.setName("Lessons");
        tabs.addTab("Parity", new ParityLesson().component());
        tabs.addTab("The 7 puzzle", new SevenLesson().component());
        tabs.addTab("Loops", new LoopLesson().component());
        tabs.addTab("Layers", new LayerLesson().component(game, onHelp));
        tabs.addTab("Rising", new RisingLesson().component());
    }

    public JComponent component() {
        return tabs;
    }
}
