package org.slidingpuzzle.solver.search;

import org.slidingpuzzle.solver.pattern.Estimate;
import org.slidingpuzzle.solver.pattern.Halves;
import org.slidingpuzzle.solver.pattern.TableData;

/**
 * The expander for two patterns and a transposed mirror, as the large tier of the 15 puzzle has. A node is four longs:
 * each view of the board is one word of {@link Halves}, and the head holds the four tables' values.
 */
final class HalvesExpander extends Expander {
    /** As many as there are directions, so that a child's number less its direction is its parent's offset. */
    private static final int WIDTH = Node.DIRECTIONS;

    private static final int DIRECTION_MASK = Node.DIRECTIONS - 1;
    private static final int VALUE_BITS = 7;
    private static final int VALUE_MASK = (1 << VALUE_BITS) - 1;
    private static final int VIEW_BITS = 2 * VALUE_BITS;

    private final Root root;
    private final MoveAutomaton automaton;
    private final Halves halves;
    private final TableData data;
    private final int[] sideways;
    private final int[] vertical;

    // By child: its head so far, its word in each view, its table entry, and which of the values that entry changes.
    private final long[] heads = new long[MOST_CHILDREN];
    private final long[] sidewaysWords = new long[MOST_CHILDREN];
    private final long[] verticalWords = new long[MOST_CHILDREN];
    private final long[] entries = new long[MOST_CHILDREN];
    private final int[] values = new int[MOST_CHILDREN];

    HalvesExpander(Root root, MoveAutomaton automaton) {
        super(WIDTH);
        this.root = root;
        this.automaton = automaton;
        halves = root.tables().halves().orElseThrow();
        data = root.tables().data();
        sideways = root.slides(0);
        vertical = root.slides(1);
    }

    static boolean suits(Root root) {
        return root.tables().halves().isPresent() && root.isMirrorTransposed();
    }

    @Override
    long[] root() {
        long[] node = {root.head(automaton), Node.EMPTY_TRAIL, 0, 0};
        for (int view = 0; view < 2; view++) {
            Estimate estimate = root.estimates().get(view);
            node[Node.FIRST_OWN + view] = Halves.word(estimate);
            long both = estimate.value(0) | estimate.value(1) << VALUE_BITS;
            node[Node.HEAD] |= both << (Node.ESTIMATES_SHIFT + view * VIEW_BITS);
        }
        return node;
    }

    @Override
    boolean isWin(long[] stack, int node) {
        return true;
    }

    @Override
    int expand(int parents, int bound, long[] stack, int end) {
        int count = listChildren(parents);
        slideSideways(count);
        halves.locate(entries, count);
        data.read(entries, count);
        count = prune(count, bound);
        slideVertically(count);
        halves.locate(entries, count);
        data.read(entries, count);
        count = pruneAgain(count, bound);
        return push(count, stack, end);
    }

    private void slideSideways(int count) {
        for (int i = 0; i < count; i++) {
            int parent = children[i] & ~DIRECTION_MASK;
            long head = batch[parent + Node.HEAD];
            int slide = sideways[Node.move(head, children[i] & DIRECTION_MASK)];
            long word = batch[parent + Node.FIRST_OWN + Slide.view(slide)];
            int pattern = Halves.patternAt(word, Slide.from(slide));
            word = Halves.slideSideways(word, pattern, Slide.bothCells(slide));
            heads[i] = head;
            sidewaysWords[i] = word;
            values[i] = 2 * Slide.view(slide) + pattern;
            entries[i] = halves.address(word, pattern, Slide.from(slide));
        }
    }

    private void slideVertically(int count) {
        for (int i = 0; i < count; i++) {
            int slide = vertical[Node.move(heads[i], children[i] & DIRECTION_MASK)];
            long word = batch[(children[i] & ~DIRECTION_MASK) + Node.FIRST_OWN + Slide.view(slide)];
            int pattern = Halves.patternAt(word, Slide.from(slide));
            word = Halves.slide(word, pattern, Slide.from(slide), Slide.to(slide), Slide.bothCells(slide));
            verticalWords[i] = word;
            values[i] = 2 * Slide.view(slide) + pattern;
            entries[i] = halves.address(word, pattern, Slide.from(slide));
        }
    }

    /** Moves one of a head's values by 1: up if the table's bit is bit 1 of the next higher value, and else down. */
    private static long step(long head, int value, long entry) {
        int shift = Node.ESTIMATES_SHIFT + value * VALUE_BITS;
        long downByTwo = (((head >>> shift) + 1) ^ (entry << 1)) & 2;
        return head + ((1 - downByTwo) << shift);
    }

    /** Returns 1 if a child is within the bound in the view that a value belongs to, and else 0. */
    private static int isWithin(long head, int value, int bound) {
        int both = (int) (head >>> (Node.ESTIMATES_SHIFT + (value >>> 1) * VIEW_BITS));
        return (Node.depth(head) + (both & VALUE_MASK) + (both >>> VALUE_BITS & VALUE_MASK) - bound) >>> 31;
    }

    private int prune(int count, int bound) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            long head = step(heads[i], values[i], entries[i]);
            heads[kept] = head;
            children[kept] = children[i];
            sidewaysWords[kept] = sidewaysWords[i];
            kept += isWithin(head, values[i], bound);
        }
        return kept;
    }

    /** As {@link #prune}, but leaves the children in place and lists in {@link #values} those that pass. */
    private int pruneAgain(int count, int bound) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int value = values[i];
            heads[i] = step(heads[i], value, entries[i]);
            values[kept] = i << 1 | value >>> 1;
            kept += isWithin(heads[i], value, bound);
        }
        return kept;
    }

    private int push(int count, long[] stack, int end) {
        for (int n = 0; n < count; n++) {
            int i = values[n] >>> 1;
            int verticalView = values[n] & 1;
            int parent = children[i] & ~DIRECTION_MASK;
            int direction = children[i] & DIRECTION_MASK;
            int node = end + n * WIDTH;
            stack[node + Node.HEAD] = automaton.follow(heads[i], direction);
            stack[node + Node.TRAIL] = Node.longer(batch[parent + Node.TRAIL], direction);
            stack[node + Node.FIRST_OWN + verticalView] = verticalWords[i];
            stack[node + Node.FIRST_OWN + 1 - verticalView] = sidewaysWords[i];
            batch[parent + Node.HEAD] ^= 1L << direction;
        }
        return end + count * WIDTH;
    }
}
