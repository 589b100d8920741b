package org.slidingpuzzle.solver;

import java.util.ArrayList;
import java.util.List;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.layers.Frame;
import org.slidingpuzzle.solver.layers.Stage;

/** Names the stages of the layer method, and says what each does in terms of the board as the player sees it. */
final class LayerWords {
    private final Frame frame;
    private final Size size;

    LayerWords(Frame frame) {
        this.frame = frame;
        size = frame.size();
    }

    List<LayerStep> describe(List<Stage> stages, Moves all) {
        List<LayerStep> steps = new ArrayList<>();
        stages.forEach(stage -> steps.add(describe(stage, all.slice(stage.firstMove(), stage.endMove()))));
        if (!frame.lastWalk().isEmpty()) {
            steps.add(lastWalk());
        }
        return List.copyOf(steps);
    }

    private LayerStep describe(Stage stage, Moves moves) {
        int home = frame.cell(stage.row(), stage.column());
        int own = tile(stage, 0, 0);
        int beside = tile(stage, 0, 1);
        int under = tile(stage, 1, 0);
        String row = "row " + (size.row(home) + 1);
        String column = "column " + (size.column(home) + 1);
        boolean goesDown = frame.cell(stage.row() + 1, stage.column()) > home;
        return switch (stage.kind()) {
            case FETCH ->
                step(stage, moves, "Fetch " + own, List.of(own), "Bring " + own + " to " + row + ", " + column + ".");
            case STACK_ROW_PAIR ->
                step(
                        stage,
                        moves,
                        "Stack " + own + " and " + beside,
                        List.of(),
                        "Park " + own + " at the end of " + row + ", where " + beside + " belongs, with " + beside
                                + " just " + (goesDown ? "under" : "above") + " it.");
            case TURN_IN_ROW_PAIR ->
                step(
                        stage,
                        moves,
                        "Turn in " + own + " and " + beside,
                        List.of(own, beside),
                        "Bring the gap beside " + own + ", then slide " + own + " and " + beside
                                + " round the corner to finish " + row + ".");
            case STACK_COLUMN_PAIR ->
                step(
                        stage,
                        moves,
                        "Line up " + own + " and " + under,
                        List.of(),
                        "Park " + own + " in " + column + ", where " + under + " belongs, with " + under
                                + " just to its " + (frame.flipsColumns() ? "left." : "right."));
            case TURN_IN_COLUMN_PAIR ->
                step(
                        stage,
                        moves,
                        "Turn in " + own + " and " + under,
                        List.of(own, under),
                        "Bring the gap " + (goesDown ? "above " : "under ") + own + ", then slide " + own + " and "
                                + under + " round the corner to close " + column + ".");
            case ROTATE ->
                step(
                        stage,
                        moves,
                        "Rotate the last block",
                        List.of(own, beside, under),
                        "Turn the last 2x2 block until " + own + ", " + beside + " and " + under + " are in place.");
        };
    }

    private int tile(Stage stage, int rowsOn, int columnsOn) {
        return frame.layout().tileAt(frame.cell(stage.row() + rowsOn, stage.column() + columnsOn));
    }

    private LayerStep step(Stage stage, Moves moves, String name, List<Integer> tiles, String sentence) {
        int stripTop = Math.min(size.row(frame.cell(stage.row(), 0)), size.row(frame.cell(stage.row() + 1, 0)));
        String said = (moves.isEmpty() && !tiles.isEmpty()) ? alreadyInPlace(tiles) : sentence;
        return new LayerStep(size, name, said, tiles, stripTop, stage.gapBefore(), moves);
    }

    private static String alreadyInPlace(List<Integer> tiles) {
        return switch (tiles.size()) {
            case 1 -> "Tile " + tiles.get(0) + " is already in place.";
            case 2 -> "Tiles " + tiles.get(0) + " and " + tiles.get(1) + " are already in place.";
            default -> "The last block is already in place.";
        };
    }

    private LayerStep lastWalk() {
        Board layout = frame.layout();
        List<Integer> moved = new ArrayList<>();
        int gap = layout.gapCell();
        for (Direction direction : frame.lastWalk()) {
            gap = size.neighbour(gap, direction.opposite());
            moved.add(layout.tileAt(gap));
        }
        String sentence = "Walk the gap to row " + (size.row(gap) + 1) + ", column " + (size.column(gap) + 1)
                + ", which slides home the tiles that were placed one cell off.";
        return new LayerStep(
                size, "Walk the gap home", sentence, List.copyOf(moved), -1, layout.gapCell(), frame.lastWalk());
    }
}
