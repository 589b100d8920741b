package org.slidingpuzzle.solver.multitile;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.slidingpuzzle.solver.multitile.BlockEdges.Edge;
import org.slidingpuzzle.solver.work.Workers;

/**
 * Fills a {@link ColourTable} by breadth-first search on bitsets. The nodes of one distance all lie along one axis, so
 * each block of that axis gathers from the blocks of the other and writes only its own words, and threads need no locks.
 */
final class ColourBuilder {
    /** Looking a node's neighbour up takes about this share of the time that marking it does. */
    private static final double PULL_COST = 0.7;

    private static final int BLOCKS_PER_TASK = 32;
    private static final int WORDS_PER_CHUNK = 1 << 12;

    private final SlideGraph graph;
    private final ColourIndex index;
    private final BlockEdges edges;
    private final int blocks;
    private final int rows;
    private final int bitsPerRow;
    private final int wordsPerRow;
    private final int wordsPerBlock;
    private final int nodesPerBlock;
    private final long lastWordOfRow;

    // By line, and then a bit for each node: whether it has been reached, and its entry.
    private final long[][] reached;
    private final long[][] entries;

    // By line and then block: how many nodes have not been reached, and how many were reached in the latest turn.
    private final int[][] unreached;
    private final int[][] latest;

    /** By an entry's value, line and block: how many of the nodes reached have that entry. */
    private final int[][][] withEntry;

    ColourBuilder(SlideGraph graph, ColourShape shape) {
        this.graph = graph;
        index = new ColourIndex(shape);
        blocks = shape.blocks();
        edges = new BlockEdges(graph, index, blocks);
        rows = shape.rows();
        bitsPerRow = index.inner().count();
        wordsPerRow = shape.wordsPerRow();
        wordsPerBlock = rows * wordsPerRow;
        nodesPerBlock = rows * bitsPerRow;
        lastWordOfRow = -1L >>> -bitsPerRow;
        reached = new long[graph.lines()][blocks * wordsPerBlock];
        entries = new long[graph.lines()][blocks * wordsPerBlock];
        unreached = new int[graph.lines()][blocks];
        latest = new int[graph.lines()][blocks];
        withEntry = new int[2][graph.lines()][blocks];
        Arrays.stream(unreached).forEach(counts -> Arrays.fill(counts, nodesPerBlock));
    }

    /** Gives a node the distance 0. */
    void seed(long node) {
        int rank = index.rankOf(node);
        int line = SlideGraph.lineOf(node);
        int bit = rank % bitsPerRow;
        int word = rank / bitsPerRow * wordsPerRow + bit / Long.SIZE;
        if ((reached[line][word] >>> bit & 1) == 0) {
            reached[line][word] |= 1L << bit;
            count(line, word / wordsPerBlock, 0, 1);
        }
    }

    private void count(int line, int block, int distance, int found) {
        unreached[line][block] -= found;
        latest[line][block] += found;
        withEntry[ColourTable.entryFor(distance)][line][block] += found;
    }

    /** Searches from the seeds, which lie along an axis, telling {@code progress} the fraction done. */
    void search(Axis seedAxis, Workers workers, DoubleConsumer progress) {
        double all = (double) nodesPerBlock * blocks * graph.lines();
        long done = 0;
        int tasks = (blocks + BLOCKS_PER_TASK - 1) / BLOCKS_PER_TASK;
        for (int distance = 1; ; distance++) {
            int now = distance;
            Axis axis = seedAxis.after(distance);
            long found = 0;
            for (int number = 0; number < graph.lines(axis); number++) {
                progress.accept((double) (done + found) / all);
                int line = graph.firstLine(axis) + number;
                workers.forEach(tasks, () -> new Gatherer(line, now)::gatherBlocks);
                found += Arrays.stream(latest[line]).asLongStream().sum();
            }
            if (found == 0) {
                return;
            }
            done += found;
        }
    }

    /** Hands over the finished table's bytes in order, without the padding of the rows. */
    void write(Consumer<ByteBuffer> sink) {
        ByteBuffer chunk = ByteBuffer.allocate(WORDS_PER_CHUNK * graph.lines() * Long.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN);
        long[] pending = new long[graph.lines()];
        int pendingBits = 0;
        for (int word = 0; word < blocks * wordsPerBlock; word++) {
            int bits = Math.min(Long.SIZE, bitsPerRow - word % wordsPerRow * Long.SIZE);
            boolean fillsWord = pendingBits + bits >= Long.SIZE;
            for (int line = 0; line < pending.length; line++) {
                pending[line] |= entries[line][word] << pendingBits;
                if (fillsWord) {
                    chunk.putLong(pending[line]);
                    pending[line] = pendingBits == 0 ? 0 : entries[line][word] >>> -pendingBits;
                }
            }
            pendingBits = (pendingBits + bits) % Long.SIZE;
            if (!chunk.hasRemaining()) {
                sink.accept(chunk.flip());
                chunk.clear();
            }
        }
        for (int line = 0; pendingBits > 0 && line < pending.length; line++) {
            chunk.putLong(pending[line]);
        }
        sink.accept(chunk.flip());
    }

    /** One thread's work on the nodes of one line and one distance. */
    private final class Gatherer {
        private final int line;
        private final int distance;
        private final int[] linesAcross;

        /** The nodes of the block in hand that have a neighbour that has been reached. */
        private final long[] touched = new long[wordsPerBlock];

        Gatherer(int line, int distance) {
            this.line = line;
            this.distance = distance;
            linesAcross = graph.linesAcross(line);
        }

        void gatherBlocks(int task) {
            for (int block = task * BLOCKS_PER_TASK; block < Math.min(blocks, (task + 1) * BLOCKS_PER_TASK); block++) {
                latest[line][block] = 0;
                if (unreached[line][block] > 0 && gather(block)) {
                    record(block);
                }
            }
        }

        /** Returns whether any neighbouring block had news. Whole words go first, as they leave less to be pulled. */
        private boolean gather(int block) {
            boolean hasNews = false;
            for (int pass = 0; pass < 2; pass++) {
                for (int source : linesAcross) {
                    Edge out = edges.from(line, block, source);
                    if (latest[source][out.block()] > 0 && out.bits().changesNothing() == (pass == 0)) {
                        hasNews = true;
                        gatherFrom(source, block, out);
                    }
                }
            }
            return hasNews;
        }

        private void gatherFrom(int source, int block, Edge out) {
            int pushed = withEntry[ColourTable.entryFor(distance - 1)][source][out.block()];
            if (out.bits().changesNothing()) {
                copyWords(reached[source], out);
            } else if (pushed < unreached[line][block] * PULL_COST) {
                push(source, out.block());
            } else {
                pull(reached[source], block, out);
            }
        }

        private void copyWords(long[] theirs, Edge out) {
            char[] rowThere = out.rows().ranks();
            for (int row = 0; row < rows; row++) {
                int there = out.block() * wordsPerBlock + rowThere[row] * wordsPerRow;
                for (int word = 0; word < wordsPerRow; word++) {
                    touched[row * wordsPerRow + word] |= theirs[there + word];
                }
            }
        }

        /** Marks the neighbours of the latest nodes, and to no harm those of the earlier ones with the same entry. */
        private void push(int source, int theirBlock) {
            Edge in = edges.from(source, theirBlock, line);
            char[] rowHere = in.rows().ranks();
            char[] bitHere = in.bits().ranks();
            long[] theirs = reached[source];
            long[] theirEntries = entries[source];
            long flip = ColourTable.entryFor(distance - 1) - 1L;
            for (int row = 0; row < rows; row++) {
                int there = theirBlock * wordsPerBlock + row * wordsPerRow;
                int here = rowHere[row] * wordsPerRow;
                for (int word = 0; word < wordsPerRow; word++) {
                    long nodes = theirs[there + word] & (theirEntries[there + word] ^ flip);
                    for (; nodes != 0; nodes &= nodes - 1) {
                        int bit = bitHere[word * Long.SIZE + Long.numberOfTrailingZeros(nodes)];
                        touched[here + (bit >>> 6)] |= 1L << bit;
                    }
                }
            }
        }

        /** Asks of each node that is still open whether its neighbour has been reached. */
        private void pull(long[] theirs, int block, Edge out) {
            char[] rowThere = out.rows().ranks();
            char[] bitThere = out.bits().ranks();
            long[] own = reached[line];
            for (int row = 0; row < rows; row++) {
                int there = out.block() * wordsPerBlock + rowThere[row] * wordsPerRow;
                for (int word = 0; word < wordsPerRow; word++) {
                    int here = row * wordsPerRow + word;
                    long found = touched[here];
                    long open = ~(own[block * wordsPerBlock + here] | found);
                    for (open &= word == wordsPerRow - 1 ? lastWordOfRow : -1L; open != 0; open &= open - 1) {
                        int bit = bitThere[word * Long.SIZE + Long.numberOfTrailingZeros(open)];
                        found |= open & -open & -(theirs[there + (bit >>> 6)] >>> bit & 1);
                    }
                    touched[here] = found;
                }
            }
        }

        private void record(int block) {
            long[] own = reached[line];
            long[] ownEntries = entries[line];
            long entry = -ColourTable.entryFor(distance);
            int found = 0;
            for (int word = 0; word < wordsPerBlock; word++) {
                int at = block * wordsPerBlock + word;
                long fresh = touched[word] & ~own[at];
                own[at] |= fresh;
                ownEntries[at] |= fresh & entry;
                touched[word] = 0;
                found += Long.bitCount(fresh);
            }
            count(line, block, distance, found);
        }
    }
}
