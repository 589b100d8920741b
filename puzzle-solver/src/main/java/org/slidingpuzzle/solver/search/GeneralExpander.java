package org.slidingpuzzle.solver.search;

import org.slidingpuzzle.solver.pattern.Encoding;
import org.slidingpuzzle.solver.pattern.Estimate;
import org.slidingpuzzle.solver.pattern.PatternTables;
import org.slidingpuzzle.solver.pattern.Placement;

/**
 * The expander for any tables. For each view a node has the pattern of each cell's tile in one long, and then a
 * {@link Placement} for each pattern. The head holds each view's <em>total</em>: the depth plus the estimate.
 */
final class GeneralExpander extends Expander {
    private static final int DIRECTION_MASK = Node.DIRECTIONS - 1;
    private static final int OWNER_MASK = (1 << Estimate.OWNER_BITS) - 1;
    private static final int TOTAL_BITS = 14;
    private static final int TOTAL_MASK = (1 << TOTAL_BITS) - 1;

    private final Root root;
    private final MoveAutomaton automaton;
    private final PatternTables tables;
    private final long steps;
    private final int viewWidth;
    private final Pass[] passes;
    private final long[] heads = new long[MOST_CHILDREN];
    private final long[] codes = new long[MOST_CHILDREN];

    /** The children still within the bound, by their place in {@link #children}. */
    private final int[] alive = new int[MOST_CHILDREN];

    /** What one look-up of each child finds. The arrays are by the child's place in {@link #alive} at that time. */
    private static final class Pass {
        final int[] slides;
        final boolean isSideways;
        final int[] slideOf = new int[MOST_CHILDREN];
        final long[] placements = new long[MOST_CHILDREN];
        final int[] placeOfChild = new int[MOST_CHILDREN];

        Pass(int[] slides, boolean isSideways) {
            this.isSideways = isSideways;
            this.slides = slides;
        }
    }

    GeneralExpander(Root root, MoveAutomaton automaton) {
        super(Node.FIRST_OWN + root.estimates().size() * (1 + root.patterns()));
        this.root = root;
        this.automaton = automaton;
        tables = root.tables();
        steps = tables.encoding().steps();
        viewWidth = 1 + root.patterns();
        passes = new Pass[root.estimates().size()];
        for (int pass = 0; pass < passes.length; pass++) {
            passes[pass] = new Pass(root.slides(pass), pass == 0 && root.isMirrorTransposed());
        }
    }

    @Override
    long[] root() {
        long[] node = new long[width];
        node[Node.HEAD] = root.head(automaton);
        node[Node.TRAIL] = Node.EMPTY_TRAIL;
        for (int view = 0; view < passes.length; view++) {
            Estimate estimate = root.estimates().get(view);
            node[Node.HEAD] |= (long) estimate.moves() << (Node.ESTIMATES_SHIFT + view * TOTAL_BITS);
            node[owners(view)] = estimate.owners();
            for (int pattern = 0; pattern < root.patterns(); pattern++) {
                node[owners(view) + 1 + pattern] = estimate.placement(pattern);
            }
        }
        return node;
    }

    private int owners(int view) {
        return Node.FIRST_OWN + view * viewWidth;
    }

    @Override
    boolean isWin(long[] stack, int node) {
        return tables.isWin(stack, node + owners(0) + 1);
    }

    @Override
    int expand(int parents, int bound, long[] stack, int end) {
        int count = listChildren(parents);
        for (int i = 0; i < count; i++) {
            alive[i] = i;
            heads[i] = batch[(children[i] >>> 2) * width + Node.HEAD];
        }
        for (Pass pass : passes) {
            slide(pass, count);
            tables.lookUp(pass.placements, codes, count);
            count = prune(pass, count, bound);
        }
        copyParents(count, stack, end);
        for (Pass pass : passes) {
            patch(pass, count, stack, end);
        }
        return end + count * width;
    }

    private void slide(Pass pass, int count) {
        for (int i = 0; i < count; i++) {
            int child = children[alive[i]];
            int parent = (child >>> 2) * width;
            int slide = pass.slides[Node.move(batch[parent + Node.HEAD], child & DIRECTION_MASK)];
            int owners = parent + owners(Slide.view(slide));
            int pattern = (int) (batch[owners] >>> (Estimate.OWNER_BITS * Slide.from(slide))) & OWNER_MASK;
            pass.slideOf[i] = slide;
            long placement = batch[owners + 1 + pattern];
            pass.placements[i] = pass.isSideways
                    ? Placement.slideSideways(placement, Slide.from(slide), Slide.to(slide))
                    : Placement.slide(placement, Slide.from(slide), Slide.to(slide));
        }
    }

    private int prune(Pass pass, int count, int bound) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int child = alive[i];
            int step = Encoding.step(steps, Placement.residue(pass.placements[i]), (int) codes[i]);
            int shift = Node.ESTIMATES_SHIFT + Slide.view(pass.slideOf[i]) * TOTAL_BITS;
            long head = heads[child] + ((long) Encoding.cost(step) << shift);
            pass.placements[i] = Placement.withResidue(pass.placements[i], Encoding.residueAfter(step));
            pass.placeOfChild[child] = i;
            heads[child] = head;
            alive[kept] = child;
            kept += (((int) (head >>> shift) & TOTAL_MASK) - bound - 1) >>> 31;
        }
        return kept;
    }

    private void copyParents(int count, long[] stack, int end) {
        for (int i = 0; i < count; i++) {
            int parent = (children[alive[i]] >>> 2) * width;
            int direction = children[alive[i]] & DIRECTION_MASK;
            int node = end + i * width;
            System.arraycopy(batch, parent, stack, node, width);
            stack[node + Node.HEAD] = automaton.follow(heads[alive[i]], direction);
            stack[node + Node.TRAIL] = Node.longer(batch[parent + Node.TRAIL], direction);
        }
        for (int i = 0; i < count; i++) {
            batch[(children[alive[i]] >>> 2) * width + Node.HEAD] ^= 1L << (children[alive[i]] & DIRECTION_MASK);
        }
    }

    /** Writes the one placement that a child's move changed, and its tile's new cell, into the copy of its parent. */
    private void patch(Pass pass, int count, long[] stack, int end) {
        for (int i = 0; i < count; i++) {
            int place = pass.placeOfChild[alive[i]];
            int slide = pass.slideOf[place];
            long pattern = Placement.pattern(pass.placements[place]);
            int owners = end + i * width + owners(Slide.view(slide));
            stack[owners] ^= pattern << (Estimate.OWNER_BITS * Slide.from(slide))
                    ^ pattern << (Estimate.OWNER_BITS * Slide.to(slide));
            stack[owners + 1 + (int) pattern] = pass.placements[place];
        }
    }
}
