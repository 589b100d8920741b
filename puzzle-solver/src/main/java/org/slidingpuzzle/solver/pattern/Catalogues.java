package org.slidingpuzzle.solver.pattern;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.slidingpuzzle.core.NotationException;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.goal.GoalModel;

/**
 * The catalogues of one class of goals, from the least memory to the most. They are data: {@code catalogues.txt} has
 * the format, and the benchmark module's {@code CatalogueFinder} writes it.
 */
public final class Catalogues {
    private static final String RESOURCE = "catalogues.txt";

    /** Room for a file's header and checksum. */
    private static final long BYTES_PER_FILE = 4_100;

    /**
     * A catalogue, and the bytes of its files.
     *
     * @param isSmall whether it is the small tier's
     * @param isDefault whether it is the large tier's when no allowance is given
     */
    public record Entry(Catalogue catalogue, long bytes, boolean isSmall, boolean isDefault) {
        /** Returns the entry's line of the data file. */
        public String line() {
            String role = isSmall ? (isDefault ? "both" : "small") : (isDefault ? "default" : "-");
            StringBuilder line = new StringBuilder(String.format(
                    Locale.ROOT,
                    "%s %s %d %s",
                    catalogue.goalClass(),
                    role,
                    bytes,
                    catalogue.kind().name().toLowerCase(Locale.ROOT)));
            catalogue.partitions().forEach(partition -> line.append(' ').append(partition));
            return line.toString();
        }

        static Entry parse(GoalClass goalClass, String line) {
            String[] words = line.split(" ", -1);
            List<Partition> partitions = new ArrayList<>();
            for (int word = 4; word < words.length; word++) {
                partitions.add(new Partition(words[word]));
            }
            Catalogue.Kind kind = Catalogue.Kind.valueOf(words[3].toUpperCase(Locale.ROOT));
            boolean isBoth = words[1].equals("both");
            return new Entry(
                    new Catalogue(goalClass, kind, partitions),
                    Long.parseLong(words[2]),
                    isBoth || words[1].equals("small"),
                    isBoth || words[1].equals("default"));
        }
    }

    private final List<Entry> entries = new ArrayList<>();

    private Catalogues(GoalClass goalClass) {
        String text = read();
        String start = "\n" + goalClass.name() + " ";
        for (int at = text.indexOf(start); at >= 0; at = text.indexOf(start, at + 1)) {
            entries.add(Entry.parse(goalClass, text.substring(at + 1, text.indexOf('\n', at + 1))));
        }
        if (entries.isEmpty()) {
            // Boards of up to 9 cells are looked up, so nothing was measured for them. Their tables can still be built.
            int tiles = goalClass.size().cells() - 1;
            Partition bands = Partition.bands(tiles, Math.min(tiles, Blocks.mostTiles(tiles + 1)));
            Catalogue only = new Catalogue(goalClass, Catalogue.Kind.ADDITIVE, List.of(bands));
            entries.add(new Entry(only, bytesOf(only), true, true));
        }
    }

    /** Takes a class that has tables. */
    public static Catalogues of(GoalClass goalClass) {
        return new Catalogues(goalClass);
    }

    private static String read() {
        try (InputStream in = Objects.requireNonNull(Catalogues.class.getResourceAsStream(RESOURCE), RESOURCE)) {
            return new String(in.readAllBytes(), StandardCharsets.US_ASCII);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + RESOURCE + " from the solver's jar", e);
        }
    }

    /** Tells whether there are pattern tables for a goal. */
    public static boolean existFor(GoalModel goal) {
        return goal.size().cells() <= Blocks.MOST_CELLS && goal.canSeedTables();
    }

    /** Returns the most disk that a catalogue's files can take. It lays the tables out, which takes a moment. */
    public static long bytesOf(Catalogue catalogue) {
        TableLayout layout = TableLayout.of(catalogue);
        return layout.bytes() + BYTES_PER_FILE * layout.tables().size();
    }

    /** Reads the name of a class that has tables. The result is empty for any other text. */
    static Optional<GoalClass> classNamed(String name) {
        try {
            Size size = Size.parse(name.substring(0, Math.max(0, name.indexOf('-'))));
            return size.cells() > Blocks.MOST_CELLS
                    ? Optional.empty()
                    : GoalClass.all(size).stream()
                            .filter(one -> one.name().equals(name) && existFor(one.standard()))
                            .findFirst();
        } catch (NotationException e) {
            return Optional.empty();
        }
    }

    /** Returns what a file of a name should hold. The result is empty if the name is not one of a table file. */
    public static Optional<TableLayout> layoutNamed(String name) {
        return classNamed(name)
                .map(goalClass -> TableLayout.of(of(goalClass).byDefault().catalogue()))
                .or(() -> PatternTable.parse(name).map(TableLayout::of));
    }

    public List<Entry> entries() {
        return entries;
    }

    /** Returns the catalogue that is built in memory: up to 16 cells in about a second, and in a 128 MB heap. */
    public Entry small() {
        return entries.stream().filter(Entry::isSmall).findFirst().orElseThrow();
    }

    /** Returns the catalogue that is stored when no allowance is given. Above 16 cells it is the small one. */
    public Entry byDefault() {
        return entries.stream().filter(Entry::isDefault).findFirst().orElseThrow();
    }

    /** Returns the strongest catalogue that fits an allowance, if any does. */
    public Optional<Entry> within(long bytes) {
        return entries.stream().filter(entry -> entry.bytes() <= bytes).reduce((weaker, stronger) -> stronger);
    }

    /**
     * Returns the files of one of these catalogues. The default one's tables share a file, which any catalogue that
     * needs all of them uses too. Every other table has a file to itself, so it is built once and kept when it is done.
     */
    public List<TableLayout> filesOf(Catalogue catalogue) {
        List<TableLayout> files = new ArrayList<>();
        TableLayout shared = TableLayout.of(byDefault().catalogue());
        List<PatternTable> tables = catalogue.tables();
        if (tables.stream()
                .map(PatternTable::name)
                .toList()
                .containsAll(shared.tables().stream().map(PatternTable::name).toList())) {
            files.add(shared);
            tables.removeIf(table -> table.indexIn(shared.tables()) >= 0);
        }
        tables.forEach(table -> files.add(TableLayout.of(table)));
        return files;
    }
}
