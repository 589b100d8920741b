package org.slidingpuzzle.solver;

import java.util.ArrayList;
import java.util.List;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.TileKinds;
import org.slidingpuzzle.solver.layers.Frame;
import org.slidingpuzzle.solver.layers.Stage;
import org.slidingpuzzle.solver.layers.Stage.Kind;

/**
 * Words the layer method for a goal that leaves something open. It leaves out the steps that have nothing to do in cells
 * that do not matter, and it stops at the first win.
 */
final class OpenLayerSteps {
    private final Frame frame;
    private final Size size;
    private final TileKinds kinds;
    private final Moves winning;
    private final Board win;
    private final int[] plannedEnds;
    private final List<LayerStep> steps = new ArrayList<>();
    private int made;
    private int gap;

    /** Takes the frame of the layout that the layers built, and their moves up to the first win. */
    OpenLayerSteps(Board board, Frame frame, TileKinds kinds, Moves winning) {
        this.frame = frame;
        this.kinds = kinds;
        this.winning = winning;
        size = board.size();
        win = board.apply(winning);
        gap = board.gapCell();
        plannedEnds = frame.layout().apply(frame.lastWalk()).cells();
    }

    /** Takes the layers' own moves, which after the last stage bring the gap to the frame's corner. */
    List<LayerStep> describe(List<Stage> stages, Moves byLayers) {
        List<LayerStep> plain = new LayerWords(frame).describe(stages, byLayers);
        Moves clearing = Moves.none();
        for (int number = 0; number < stages.size(); number++) {
            Stage stage = stages.get(number);
            LayerStep step = plain.get(number);
            int stripTop = size.row(step.strip().get(0));
            if (matters(stage)) {
                add(step.name(), step.sentence(), step.tiles(), stripTop, step.moves());
            } else {
                clearing = clearing.then(step.moves());
                boolean isHalfOfPair = stage.kind() == Kind.STACK_ROW_PAIR || stage.kind() == Kind.STACK_COLUMN_PAIR;
                if (!isHalfOfPair && !clearing.isEmpty()) {
                    String sentence = "Any spare tile will do " + place(stage)
                            + ", so move the gap and the tiles that matter away from there.";
                    add("Clear the way", sentence, List.of(), stripTop, clearing);
                    clearing = Moves.none();
                }
            }
        }
        Moves rest = winning.slice(made, winning.length());
        List<Integer> placedLast = frame.lastWalk().isEmpty()
                ? List.of()
                : plain.get(stages.size()).tiles();
        String sentence = "Walk the gap to row " + (size.row(win.gapCell()) + 1) + ", column "
                + (size.column(win.gapCell()) + 1) + ", which slides home any tiles that were placed one cell off.";
        add("Walk the gap home", sentence, placedLast, -1, rest);
        return List.copyOf(steps);
    }

    private String place(Stage stage) {
        int cell = frame.cell(stage.row(), stage.column());
        String row = "row " + (size.row(cell) + 1);
        String column = "column " + (size.column(cell) + 1);
        if (stage.kind() == Kind.FETCH) {
            return "in " + row + ", " + column;
        }
        return "in the last two cells of " + (stage.kind() == Kind.TURN_IN_ROW_PAIR ? row : column);
    }

    private boolean matters(Stage stage) {
        return switch (stage.kind()) {
            case FETCH -> matters(stage, 0, 0);
            case STACK_ROW_PAIR, TURN_IN_ROW_PAIR -> matters(stage, 0, 0) || matters(stage, 0, 1);
            case STACK_COLUMN_PAIR, TURN_IN_COLUMN_PAIR -> matters(stage, 0, 0) || matters(stage, 1, 0);
            case ROTATE -> true;
        };
    }

    private boolean matters(Stage stage, int rowsOn, int columnsOn) {
        return isWanted(frame.layout().tileAt(frame.cell(stage.row() + rowsOn, stage.column() + columnsOn)));
    }

    private boolean isWanted(int tile) {
        return kinds.wantedAt(plannedEnds[tile]) != TileKinds.OPEN;
    }

    private void add(String name, String sentence, List<Integer> tiles, int stripTop, Moves moves) {
        if (made == winning.length()) {
            return;
        }
        Moves kept = moves.slice(0, Math.min(moves.length(), winning.length() - made));
        String said = kept.length() < moves.length() ? sentence + " The goal is met on the way." : sentence;
        steps.add(new LayerStep(
                size, name, said, tiles.stream().filter(this::isWanted).toList(), stripTop, gap, kept));
        made += kept.length();
        for (Direction direction : kept) {
            gap = size.neighbour(gap, direction.opposite());
        }
    }
}
