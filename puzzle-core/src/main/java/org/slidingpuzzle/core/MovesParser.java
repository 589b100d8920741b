package org.slidingpuzzle.core;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.text.Fault;

/** Reads the text of one move sequence: directions as letters, words or arrows, or the numbers of the tiles. */
final class MovesParser {
    /** Several times what the hardest 100x100 board needs, and small enough for a 128 MB heap. */
    private static final int MOST_MOVES = 20_000_000;

    /** Four sets of arrows, each in the order of {@link Direction}. */
    private static final String ARROWS = "\u2191\u2193\u2190\u2192\u2b06\u2b07\u2b05\u27a1\u21e7\u21e9\u21e6\u21e8^v<>";

    private static final List<Direction> DIRECTIONS = List.of(Direction.values());

    private final String text;
    private final Notation notation;
    private final @Nullable Board start;
    private int position;
    private byte[] codes = new byte[0];
    private int length;

    /** Tile numbers can be read only if there is a {@code start}. */
    MovesParser(String text, Notation notation, @Nullable Board start) {
        // A list as a program prints it has brackets and quotes. Elsewhere R' may be meant as an inverse.
        this.text = text.stripLeading().startsWith("[") ? text.replaceAll("[\\[\\]\"']", " ") : text;
        this.notation = notation;
        this.start = start;
    }

    Moves parse() {
        if (start != null && skipSeparators() && isAtDigit() && text.chars().noneMatch(Character::isLetter)) {
            readTiles(start);
        } else {
            readDirections();
        }
        return new Moves(Arrays.copyOf(codes, length));
    }

    private void readDirections() {
        boolean inArrows = skipSeparators() && ARROWS.indexOf(text.charAt(position)) >= 0;
        while (skipSeparators()) {
            Direction direction = notation.convert(inArrows ? readArrow() : readLetterOrWord());
            int countAt = position;
            int count = isAtDigit() ? readNumber() : 1;
            if (count == 0) {
                throw new NotationException(
                        "the count at character " + (countAt + 1) + " is 0, but a run has 1 move or more");
            }
            add(direction, count);
        }
    }

    private void readTiles(Board board) {
        Size size = board.size();
        int[] cells = board.cells();
        while (skipSeparators()) {
            if (!isAtDigit()) {
                throw notAMove();
            }
            int from = position;
            int tile = readNumber();
            if (tile == 0 || tile >= size.cells()) {
                throw new NotationException(Fault.quote(text.substring(from, position)) + " at character " + (from + 1)
                        + " is not a tile of this board: put spaces between the numbers of the tiles that move");
            }
            Direction direction = DIRECTIONS.stream()
                    .filter(way -> size.neighbour(cells[tile], way) == cells[0])
                    .findAny()
                    .orElseThrow(() -> new NotationException(
                            "move " + (length + 1) + " is impossible: tile " + tile + " is not next to the gap"));
            add(direction, 1);
            int gap = cells[0];
            cells[0] = cells[tile];
            cells[tile] = gap;
        }
    }

    private void add(Direction direction, int count) {
        int end = length + count;
        if (end > MOST_MOVES) {
            throw new NotationException("there are more than " + MOST_MOVES + " moves, the most that can be read");
        }
        if (end > codes.length) {
            codes = Arrays.copyOf(codes, Math.min(MOST_MOVES, 2 * end));
        }
        Arrays.fill(codes, length, end, direction.code());
        length = end;
    }

    /** Returns whether any text is left. */
    private boolean skipSeparators() {
        while (position < text.length() && isSeparator(text.charAt(position))) {
            position += text.startsWith("->", position) ? 2 : 1;
        }
        return position < text.length();
    }

    /** U+FE0F follows an arrow that is shown as an emoji. */
    private static boolean isSeparator(char c) {
        return ",;-\ufe0f".indexOf(c) >= 0 || Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    private Direction readArrow() {
        int arrow = ARROWS.indexOf(text.charAt(position));
        if (arrow < 0) {
            throw notAMove();
        }
        position++;
        return DIRECTIONS.get(arrow % DIRECTIONS.size());
    }

    private Direction readLetterOrWord() {
        for (Direction direction : DIRECTIONS) {
            String word = direction.name();
            if (text.regionMatches(true, position, word, 0, 1)) {
                position += text.regionMatches(true, position, word, 0, word.length()) ? word.length() : 1;
                return direction;
            }
        }
        throw notAMove();
    }

    private NotationException notAMove() {
        String advice;
        if (isAtDigit()) {
            advice = "it could be a tile or a count. Write a count right after its letter, as in R3"
                    + (start == null ? "" : ", or write only the numbers of the tiles that move");
        } else if (ARROWS.indexOf(text.charAt(position)) >= 0) {
            advice = "among letters or numbers an arrow could be a move or a separator. Write only arrows, or none";
        } else {
            advice = "use U, D, L or R, or words, or only arrows, with any count after the move, as in R3";
        }
        return new NotationException(Fault.quote(Character.toString(text.codePointAt(position))) + " at character "
                + (position + 1) + " is not a move: " + advice);
    }

    private boolean isAtDigit() {
        return position < text.length() && text.charAt(position) >= '0' && text.charAt(position) <= '9';
    }

    /** Saturates just past the limit, so that no count overflows. */
    private int readNumber() {
        int number = 0;
        while (isAtDigit()) {
            number = Math.min(MOST_MOVES + 1, number * 10 + text.charAt(position++) - '0');
        }
        return number;
    }
}
