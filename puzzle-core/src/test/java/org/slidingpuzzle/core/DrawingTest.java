package org.slidingpuzzle.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Reads each drawing back, with the JDK's XML parser, into the boards that it shows. */
class DrawingTest {
    private static final int PITCH = 64;
    private static final Board NEAR = Board.parse("1 2 3/4 5 6/0 7 8");
    private static final String HOLD = "([\\d.]+)%,([\\d.]+)%\\{transform:";

    private static Document parse(String svg) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(StandardCharsets.UTF_8)));
    }

    private static List<Element> all(Document svg, String tag) {
        NodeList nodes = svg.getElementsByTagName(tag);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> (Element) nodes.item(i))
                .toList();
    }

    private static List<Element> tiles(Document svg) {
        return all(svg, "g").stream().filter(g -> g.hasAttribute("color")).toList();
    }

    private static List<MatchResult> find(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).results().toList();
    }

    /** Returns the board at a percentage of the loop, when no tile may be on its way; or, if negative, with no CSS. */
    private static Board shown(Document svg, Size size, double percent) {
        String style = percent < 0 ? "" : all(svg, "style").get(0).getTextContent();
        int[] tiles = new int[size.cells()];
        for (Element tile : tiles(svg)) {
            String place = tile.getAttribute("transform");
            int start = style.indexOf("@keyframes " + tile.getAttribute("class") + "{");
            if (start >= 0) {
                place = find(HOLD + "([^;]+)", style.substring(start, style.indexOf("}\n}", start))).stream()
                        .filter(hold -> Double.parseDouble(hold.group(1)) <= percent
                                && percent <= Double.parseDouble(hold.group(2)))
                        .findFirst()
                        .orElseThrow()
                        .group(3);
            }
            int[] xy = find("\\d+", place).stream()
                    .mapToInt(number -> Integer.parseInt(number.group()) / PITCH)
                    .toArray();
            tiles[size.cell(xy[1], xy[0])] = Integer.parseInt(tile.getTextContent());
        }
        return Board.of(size, tiles);
    }

    private static Moves wander(Board start, int steps) {
        Random random = new Random(1);
        List<Direction> moves = new ArrayList<>();
        for (int gap = start.gapCell(); moves.size() < steps; ) {
            Direction move = Direction.values()[random.nextInt(4)];
            if (start.size().neighbour(gap, move.opposite()) >= 0) {
                gap = start.size().neighbour(gap, move.opposite());
                moves.add(move);
            }
        }
        return Moves.of(moves);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2x2", "4x3", "2x100", "33x33"})
    void aStillPictureShowsItsBoard(String size) throws Exception {
        Board board = Shuffler.of(Size.parse(size), Goal.classic(), 1).next();
        Document svg = parse(Drawing.of(board).toSvg());
        assertThat(shown(svg, board.size(), -1)).isEqualTo(board);
        assertThat(all(svg, "style")).isEmpty();
        assertThat(all(svg, "desc").get(0).getTextContent()).contains(board.toString());
    }

    @ParameterizedTest
    @CsvSource({"2x2, 1, 1", "4x3, 60, 1", "3x5, 2001, 2"})
    void eachFrameShowsTheBoardThatItsCounterNames(String sizeText, int length, int movesPerFrame) throws Exception {
        Size size = Size.parse(sizeText);
        Board board = Shuffler.of(size, Goal.classic(), 1).next();
        Moves moves = wander(board, length);
        String text = Drawing.of(board).withMoves(moves).toSvg();
        Document svg = parse(text);
        List<MatchResult> pauses = find(HOLD + "translateY", text);
        double first = Double.parseDouble(pauses.get(0).group(2));
        double last = Double.parseDouble(pauses.get(1).group(1));
        int frames = Integer.parseInt(find("steps\\((\\d+)", text).get(0).group(1));
        List<MatchResult> labels = find("Move ([\\d,]+) of", text);
        assertThat(labels).hasSize(frames);
        for (int frame = 1; frame <= frames; frame += 1 + frames / 100) {
            int made = Integer.parseInt(labels.get(frame - 1).group(1).replace(",", ""));
            assertThat(made).isEqualTo(Math.min(length, frame * movesPerFrame));
            assertThat(shown(svg, size, first + (last - first) * (frame - 0.1) / frames))
                    .isEqualTo(board.apply(moves.slice(0, made)));
        }
        assertThat(List.of(shown(svg, size, -1), shown(svg, size, 0))).containsOnly(board);
        assertThat(shown(svg, size, 100)).isEqualTo(board.apply(moves));
    }

    @Test
    void aMillionMovesMakeASmallFileThatEndsWhereTheyDo() throws Exception {
        Board board = Goal.classic().layout(new Size(10, 10));
        Moves moves = wander(board, 1_000_000);
        String text = Drawing.of(board).withMoves(moves).toSvg();
        assertThat(text.length()).isLessThan(1_000_000);
        assertThat(shown(parse(text), board.size(), 100)).isEqualTo(board.apply(moves));
    }

    @Test
    void onlyAGoalTintsTilesAndOnlyAWinIsCalledSolved() throws Exception {
        Drawing classic = Drawing.of(NEAR).withGoal(Goal.classic());
        assertThat(tiles(parse(classic.toSvg())))
                .filteredOn(tile -> tile.getAttribute("color").equals("#fff"))
                .map(Element::getTextContent)
                .containsExactly("7", "8");
        assertThat(tiles(parse(Drawing.of(NEAR).toSvg())))
                .allMatch(tile -> tile.getAttribute("color").equals("#fff"));
        assertThat(classic.withMoves(Moves.parse("L2")).toSvg()).contains("Solved in 2 moves");
        assertThat(classic.withMoves(Moves.parse("L")).toSvg()).doesNotContainIgnoringCase("solved");
    }

    @Test
    void twoDrawingsInOnePageShareNoAnimation() {
        Drawing plain = Drawing.of(NEAR).withMoves(Moves.parse("L2"));
        assertThat(List.of(plain, plain.withGoal(Goal.classic()), plain.withMoves(Moves.parse("L D"))))
                .flatMap(drawing -> find("@keyframes [^{]+", drawing.toSvg()))
                .map(MatchResult::group)
                .doesNotHaveDuplicates();
    }

    @Test
    void aCaptionStaysTextAndIsWrapped() throws Exception {
        String caption = "</text><script>x()</script> & \"100%s\" ]]> \u4e2d\ud83d\ude00";
        Document svg =
                parse(Drawing.of(NEAR).withCaption(caption + "\0\ud800\n").toSvg());
        assertThat(all(svg, "script")).isEmpty();
        assertThat(all(svg, "title").get(0).getTextContent()).isEqualTo(caption);
        List<String> lines = all(svg, "text").stream()
                .filter(text -> text.hasAttribute("font-weight"))
                .map(Element::getTextContent)
                .toList();
        assertThat(lines).hasSizeGreaterThan(1);
        assertThat(String.join("", lines)).isEqualToIgnoringWhitespace(caption);
    }

    @Test
    void whatCannotBeDrawnIsRefusedAtOnce() {
        Drawing drawing = Drawing.of(NEAR);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> drawing.withMoves(Moves.parse("L3")))
                .withMessageStartingWith("move 3");
        assertThatIllegalArgumentException().isThrownBy(() -> drawing.withGoal(Goal.parse("1 2/3 0")));
        assertThatIllegalArgumentException().isThrownBy(() -> drawing.withCaption("x".repeat(201)));
    }
}
