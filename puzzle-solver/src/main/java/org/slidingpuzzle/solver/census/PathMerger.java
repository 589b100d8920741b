package org.slidingpuzzle.solver.census;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Metric;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.work.Budget;

/** Makes a {@link SolutionGraph} from shortest solutions that a search hands over one by one. */
public final class PathMerger {
    /** In the multi-tile metric it matters which way the last tile slid, as the next may follow it for free. */
    private record Position(Board board, @Nullable Direction sliding) {}

    /** Two vertices between which every shortest path has been added. */
    private record Stretch(Vertex from, Vertex to) {}

    private final Metric metric;
    private final Vertex root = new Vertex();
    private final Map<Position, Vertex> vertices = new HashMap<>();
    private final Map<Vertex, Board> boards = new HashMap<>();
    private final List<Vertex> inOrderOfAdding = new ArrayList<>(List.of(root));
    private int edges;

    public PathMerger(Board start, Metric metric) {
        this.metric = metric;
        boards.put(root, start);
    }

    /** Adds a shortest solution. One that is known already changes nothing. */
    public void add(Moves solution) {
        addPath(root, solution).isWin = true;
    }

    private Vertex addPath(Vertex from, Moves moves) {
        Vertex vertex = from;
        for (Direction move : moves) {
            Vertex next = vertex.next[Vertex.edge(move)];
            if (next == null) {
                next = vertexOf(new Position(boardOf(vertex).move(move), metric == Metric.MULTI_TILE ? move : null));
                vertex.next[Vertex.edge(move)] = next;
                edges++;
            }
            vertex = next;
        }
        return vertex;
    }

    private Vertex vertexOf(Position position) {
        return vertices.computeIfAbsent(position, key -> {
            Vertex vertex = new Vertex();
            boards.put(vertex, position.board());
            inOrderOfAdding.add(vertex);
            return vertex;
        });
    }

    private Board boardOf(Vertex vertex) {
        return Objects.requireNonNull(boards.get(vertex));
    }

    /**
     * Adds the single-tile solutions that a search left out as duplicates. Its automaton drops a path only if a stretch
     * of at most {@code longest} moves can be replaced by an alphabetically earlier one with the same ends. Replacing
     * again and again leads to a path that was kept, so filling in every such stretch, until nothing is new, brings all
     * the dropped ones back.
     *
     * @param longest at most the length of the solutions
     * @return whether that was finished within the budget
     */
    public boolean addDuplicates(int longest, Budget budget) {
        Set<Stretch> filled = new HashSet<>();
        Detours detours = new Detours(boardOf(root).size());
        for (int known = -1; known != edges; ) {
            known = edges;
            for (int number = 0; number < inOrderOfAdding.size(); number++) {
                Vertex from = inOrderOfAdding.get(number);
                for (Vertex to : descendants(from, longest)) {
                    if (filled.add(new Stretch(from, to))) {
                        detours.forEach(boardOf(from), boardOf(to), longest, path -> addPath(from, path));
                    }
                }
                if (!budget.allowsWaiting()) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Returns the vertices that are so many moves on. They are few, so a list finds repeats soonest. */
    private static List<Vertex> descendants(Vertex from, int moves) {
        List<Vertex> reached = new ArrayList<>(List.of(from));
        int levelStart = 0;
        for (int made = 0; made < moves; made++) {
            int levelEnd = reached.size();
            for (int place = levelStart; place < levelEnd; place++) {
                for (Vertex next : reached.get(place).next) {
                    if (next != null && (reached.size() == levelEnd || reached.lastIndexOf(next) < 0)) {
                        reached.add(next);
                    }
                }
            }
            levelStart = levelEnd;
        }
        return reached.subList(levelStart, reached.size());
    }

    /** Returns the graph. Nothing may be added afterwards. */
    public SolutionGraph graph(boolean isWhole) {
        return new SolutionGraph(root, isWhole);
    }
}
