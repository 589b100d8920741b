package org.slidingpuzzle.solver.pattern;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.solver.work.Workers;

/**
 * Fills the table of one pattern by a breadth-first search on bitsets, from every winning layout at once.
 *
 * <p>At each depth every block gathers the frontier from the blocks one move away. A block writes only its own words,
 * so blocks share out across threads with no locks.
 */
final class AdditiveBuilder {
    private static final int WORDS_PER_TASK = 1 << 13;

    private final AdditiveShape shape;
    private final Encoding encoding;
    private final Blocks blocks;
    private final BlockGraph graph;
    private final int words;
    private final int orders;

    /** Two bit planes of a mark for each entry: 0 until it is reached, then a non-zero form of its code. */
    private final long[] lowMarks;

    private final long[] highMarks;
    private final int[] reachedInBlock;
    private Frontier frontier;
    private Frontier next;

    /** The colour of the blocks at even depths if there is one goal, and otherwise -1. */
    private int goalColour = -1;

    /** The entries first reached at one depth. A block's words mean nothing while its count is 0. */
    private static final class Frontier {
        final long[] bits;
        final int[] counts;

        Frontier(int blocks, int words) {
            bits = new long[blocks * words];
            counts = new int[blocks];
        }
    }

    AdditiveBuilder(AdditiveShape shape) {
        this.shape = shape;
        encoding = shape.encoding();
        blocks = shape.blocks();
        graph = blocks.graph();
        words = shape.wordsPerBlock();
        orders = shape.orders();
        lowMarks = new long[blocks.count() * words];
        highMarks = new long[lowMarks.length];
        reachedInBlock = new int[blocks.count()];
        frontier = new Frontier(blocks.count(), words);
        // With one goal each depth reads blocks of one colour and writes the other, so one frontier serves both.
        next = encoding == Encoding.ONE_BIT ? frontier : new Frontier(blocks.count(), words);
    }

    /** Runs the search, telling {@code progress} after each depth what share of the entries it has reached. */
    void search(Workers workers, DoubleConsumer progress) {
        seed(shape.goal().wins());
        int blocksPerTask = Math.max(1, WORDS_PER_TASK / words);
        int tasks = (blocks.count() + blocksPerTask - 1) / blocksPerTask;
        long reached = 0;
        for (int depth = 1; reached < countReached(); depth++) {
            reached = countReached();
            progress.accept((double) reached / blocks.count() / orders);
            int target = depth;
            workers.forEach(tasks, () -> {
                long[] arrivals = new long[words];
                return task -> advance(task * blocksPerTask, (task + 1) * blocksPerTask, target, arrivals);
            });
            Frontier finished = frontier;
            frontier = next;
            next = finished;
        }
        // Letting go of the frontiers makes room for the finished table.
        frontier = new Frontier(0, 0);
        next = frontier;
    }

    private long countReached() {
        long reached = 0;
        for (int count : reachedInBlock) {
            reached += count;
        }
        return reached;
    }

    private void seed(Iterable<Board> wins) {
        for (Board win : wins) {
            long placement = Placement.of(0, shape.tiles(), win.cells());
            int block = shape.blockOf(placement);
            int rank = Placement.rank(placement);
            frontier.bits[block * words + rank / Long.SIZE] |= 1L << rank;
            frontier.counts[block] = 1;
            goalColour = encoding == Encoding.ONE_BIT ? blocks.colourOf(Placement.cells(placement)) : -1;
        }
        for (int block = 0; block < blocks.count(); block++) {
            if (frontier.counts[block] > 0) {
                mark(block, Arrays.copyOfRange(frontier.bits, block * words, (block + 1) * words), 0, frontier);
            }
        }
    }

    private void advance(int firstBlock, int endBlock, int depth, long[] arrivals) {
        for (int block = firstBlock; block < Math.min(endBlock, blocks.count()); block++) {
            if (goalColour >= 0 && blocks.colourOf(blocks.cellsOf(block)) != ((goalColour + depth) & 1)) {
                continue;
            }
            next.counts[block] = 0;
            if (reachedInBlock[block] < orders && gather(block, arrivals)) {
                mark(block, arrivals, depth, next);
                Arrays.fill(arrivals, 0);
            }
        }
    }

    /** Collects the entries of a block that are one move from the frontier; false if no frontier is next to it. */
    private boolean gather(int block, long[] arrivals) {
        int first = graph.firstEdge(block);
        int end = graph.firstEdge(block + 1);
        boolean any = false;
        for (int edge = first; edge < end; edge++) {
            int source = graph.source(edge);
            any |= frontier.counts[source] > 0;
            if (frontier.counts[source] > 0 && graph.rotation(edge) == Rotations.NONE) {
                copy(frontier.bits, source * words, arrivals);
            }
        }
        for (int edge = first; any && edge < end; edge++) {
            int source = graph.source(edge);
            int rotation = graph.rotation(edge);
            if (frontier.counts[source] == 0 || rotation == Rotations.NONE) {
                continue;
            }
            // A rotation costs a step a bit, so work from whichever side has fewer.
            if (frontier.counts[source] < countOpen(block, arrivals)) {
                scatter(frontier.bits, source * words, graph.rotations().ranksAfter(rotation), arrivals);
            } else {
                fetch(block, frontier.bits, source * words, graph.rotations().ranksBefore(rotation), arrivals);
            }
        }
        return any;
    }

    private static void copy(long[] bits, int start, long[] arrivals) {
        for (int word = 0; word < arrivals.length; word++) {
            arrivals[word] |= bits[start + word];
        }
    }

    private static void scatter(long[] bits, int start, char[] ranksAfter, long[] arrivals) {
        for (int word = 0; word < arrivals.length; word++) {
            for (long rest = bits[start + word]; rest != 0; rest &= rest - 1) {
                int rank = ranksAfter[word * Long.SIZE + Long.numberOfTrailingZeros(rest)];
                arrivals[rank >>> 6] |= 1L << rank;
            }
        }
    }

    private int countOpen(int block, long[] arrivals) {
        int start = block * words;
        int open = orders;
        for (int word = 0; word < arrivals.length; word++) {
            open -= Long.bitCount(lowMarks[start + word] | highMarks[start + word] | arrivals[word]);
        }
        return open;
    }

    private void fetch(int block, long[] bits, int start, char[] ranksBefore, long[] arrivals) {
        int own = block * words;
        for (int word = 0; word < arrivals.length; word++) {
            long found = arrivals[word];
            long padding = word == orders / Long.SIZE ? -1L << orders : 0;
            for (long open = ~(lowMarks[own + word] | highMarks[own + word] | found | padding);
                    open != 0;
                    open &= open - 1) {
                int bit = Long.numberOfTrailingZeros(open);
                int rank = ranksBefore[word * Long.SIZE + bit];
                found |= (bits[start + (rank >>> 6)] >>> rank & 1) << bit;
            }
            arrivals[word] = found;
        }
    }

    /** Gives the arrivals that are new their depth, and makes them the block's frontier. */
    private void mark(int block, long[] arrivals, int depth, Frontier into) {
        int mark = encoding == Encoding.ONE_BIT ? encoding.code(depth) + 1 : encoding.code(depth);
        long low = -(mark & 1);
        long high = -(mark >>> 1);
        int start = block * words;
        int count = 0;
        for (int word = 0; word < arrivals.length; word++) {
            long fresh = arrivals[word] & ~(lowMarks[start + word] | highMarks[start + word]);
            lowMarks[start + word] |= fresh & low;
            highMarks[start + word] |= fresh & high;
            into.bits[start + word] = fresh;
            count += Long.bitCount(fresh);
        }
        into.counts[block] = count;
        reachedInBlock[block] += count;
    }

    /** Returns the high bit of each entry's code, by block and order. With one goal that is the whole code. */
    long[] codes() {
        return highMarks;
    }

    /** Hands over the finished table in pieces, each valid until the next. */
    void write(Consumer<ByteBuffer> sink) {
        TableWriter writer = new TableWriter(orders, shape.rowLength() << encoding.bitsLog());
        int column = 0;
        for (int block = 0; block < blocks.count(); block++) {
            if (encoding == Encoding.MODULO_THREE) {
                writer.setColumn(column++, lowMarks, block * words);
            }
            writer.setColumn(column++, highMarks, block * words);
        }
        writer.write(sink);
    }
}
