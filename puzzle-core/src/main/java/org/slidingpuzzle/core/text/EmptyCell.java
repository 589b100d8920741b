package org.slidingpuzzle.core.text;

import java.util.ArrayList;
import java.util.List;

/** Finds a gap that is written as nothing: between two separators, or as space in aligned columns. */
final class EmptyCell {
    private static final int UNKNOWN = -1;

    private EmptyCell() {}

    /** Returns the rows with their empty cell written in, or as they are unless exactly one place is meant. */
    static List<Row> fill(List<Row> rows) {
        int shortest = 0;
        int longest = 0;
        for (int index = 0; index < rows.size(); index++) {
            for (Cell cell : rows.get(index).cells()) {
                if (cell.tile() == 0) {
                    return rows;
                }
            }
            shortest = rows.get(index).count() < rows.get(shortest).count() ? index : shortest;
            longest = rows.get(index).count() > rows.get(longest).count() ? index : longest;
        }
        Row row = rows.get(shortest);
        int place = rows.size() == 1 ? placeInList(row) : placeInGrid(row, rows.get(longest));
        if (place == UNKNOWN) {
            return rows;
        }
        List<Cell> cells = new ArrayList<>(row.cells());
        cells.add(place, Cell.of("0", 0));
        List<Row> filled = new ArrayList<>(rows);
        filled.set(shortest, Row.of(cells));
        return filled;
    }

    private static int placeInList(Row row) {
        int inner = innerHole(row);
        if (inner != UNKNOWN || row.holes().size() != 1) {
            return inner;
        }
        return row.holes().get(0);
    }

    private static int placeInGrid(Row row, Row full) {
        if (row.count() != full.count() - 1) {
            return UNKNOWN;
        }
        if (full.separator() == ' ') {
            return placeByAlignment(row, full);
        }
        int inner = innerHole(row);
        if (inner != UNKNOWN) {
            return inner;
        }
        if (row.holesAt(0) > full.holesAt(0)) {
            return 0;
        }
        // Editors trim a tab from the end of a line.
        boolean endsEmpty = row.holesAt(row.count()) > full.holesAt(full.count())
                || (full.separator() == '\t' && row.holesAt(0) == full.holesAt(0));
        return endsEmpty ? row.count() : UNKNOWN;
    }

    private static int innerHole(Row row) {
        int found = UNKNOWN;
        for (int hole : row.holes()) {
            if (hole > 0 && hole < row.count()) {
                if (found != UNKNOWN) {
                    return UNKNOWN;
                }
                found = hole;
            }
        }
        return found;
    }

    private static int placeByAlignment(Row row, Row full) {
        int place = 0;
        while (place < row.count() && areAligned(row.cell(place), full.cell(place))) {
            place++;
        }
        for (int index = place; index < row.count(); index++) {
            if (!areAligned(row.cell(index), full.cell(index + 1))) {
                return UNKNOWN;
            }
        }
        // A row that merely stops early may as well have lost a number from its middle.
        return (place < row.count() || row.end() > full.cell(place).start()) ? place : UNKNOWN;
    }

    private static boolean areAligned(Cell one, Cell other) {
        return one.start() == other.start() || one.end() == other.end();
    }
}
