package org.slidingpuzzle.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these texts, ~ is a line break and ^ is a tab. */
@Timeout(30)
class BoardReaderTest {
    private static final String EIGHT = "4 1 3/7 0 5/8 2 6";
    private static final String FIFTEEN = "1 2 3 4/5 6 7 8/9 15 14 11/13 10 12 0";
    private static final String SEVEN = "3 1 2 0/7 4 5 6";

    static List<BoardEntry> read(BoardReader reader) {
        try (reader) {
            return reader.entries().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static InputStream stream(String text) {
        return new ByteArrayInputStream(
                text.replace('~', '\n').replace('^', '\t').getBytes(UTF_8));
    }

    static List<String> boards(String text) {
        return describe(read(BoardReader.of(stream(text))));
    }

    static List<String> describe(List<BoardEntry> entries) {
        return entries.stream()
                .map(entry -> entry.fault().isPresent()
                        ? entry.toString()
                        : entry.board()
                                + entry.goal().map(goal -> " to " + goal).orElse(""))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "4 1 3 7 0 5 8 2 6",
                "4,1,3,7,,5,8,2,6",
                "4;1;3;7;0;5;8;2;6;",
                "4|1|3/7|_|5/8|2|6",
                "4 1 3|7 - 5|8 2 6",
                "4 1 3, 7 * 5, 8 2 6",
                "4,1,3;7,X,5;8,2,6",
                "4 1 3 7 9 5 8 2 6",
                "04 01 03/07 __ 05/08 02 06",
                "413705826",
                "4.000e+00 1.000e+00 3.000e+00~7E+00 N/A 5~8 2 6",
                "\033[1m4\033[0m 1 3/7 0 5/8 2 6",
                "4137x5826",
                "413/7.5/826",
                "413~7x5~826",
                "413 705 826",
                "413;7_5;826",
                "413795826",
                "4~1~3~7~0~5~8~2~6",
                "3~4 1 3~7 0 5~8 2 6",
                "3 3~4 1 3 7 0 5 8 2 6",
                "3x3~~413705826",
                "3X3: 4 1 3 7 0 5 8 2 6",
                "(3 x 3) 4 1 3 7 0 5 8 2 6",
                "Size: 3\u00d73~4 1 3~7 0 5~8 2 6",
                "3~4~1~3~7~0~5~8~2~6",
                "3,,~4,1,3~7,,5~8,2,6",
                "3x3:413705826",
                "3x3 4 1 3/7 0 5/8 2 6",
                "4 1 3~~7 0 5~~8 2 6",
                "4 1 3~7   5~8 2 6",
                "4^1^3~7^^5~8^2^6~^^",
                ",,,,~,4,1,3,~,7,,5,~,8,2,6,",
                "\"4\",\"1\",\"3\"~\"7\",\"\",\"5\"~\"8\",\"2\",\"6\"",
                "sep=;~A;B;C~4;1;3~7;0;5~8;2;6",
                "4 1 3;~7 0 5;~8 2 6;",
                "4 1 3/~7 0 5/~8 2 6",
                "\"4 1 3/7 0 5/8 2 6\"",
                "4.0 1.0 3.0~7.0 NaN 5.0~8.0 2.0 6.0",
                "|4|1|3|~|-|-|-|~|7| |5|~|8|2|6|",
                "4 | 1 | 3~--+---+--~7 |   | 5~--+---+--~8 | 2 | 6",
                "+-------+~| 4 1 3 |~| 7   5 |~| 8 2 6 |~+-------+",
                "[4][1][3]~[7][ ][5]~[8][2][6]",
                "\u250c\u2500\u2510~\u25024\u25021\u25023\u2502~\u25027\u2502 \u25025\u2502~\u25028\u25022\u25026\u2502",
                "[4,1,3,7,null,5,8,2,6]",
                "[[4, 1, 3], [7, None, 5], [8, 2, 6]]",
                "((4, 1, 3), (7, 0, 5), (8, 2, 6))",
                "[[4 1 3]~ [7 0 5]~ [8 2 6]]",
                "array([[4., 1., 3.],~ [7., 0., 5.],~ [8., 2., 6.]], dtype=float32)",
                "[4 1 3; 7 0 5; 8 2 6]",
                "[4, 1, 3]~[7, 0, 5]~[8, 2, 6]",
                "int[][] tiles = {{4,1,3},{7,0,5},{8,2,6}};",
                "int a[3][3] = {~{4,1,3},~{7,0,5},~{8,2,6},~};",
                "[~[~4,~1,~3~],~[~7,~0,~5~],~[~8,~2,~6~]~]",
                "[['4', '1', '3'], ['7', ' ', '5'], ['8', '2', '6']]",
                "[\"413\", \"7_5\", \"826\"]",
                "[\"4 1 3\", \"7 0 5\", \"8 2 6\"]",
                "[1] 4 1 3 7 0 5 8 2 6",
                "c(4, 1, 3, 7, NA, 5, 8, 2, 6)",
                "     [,1] [,2] [,3]~[1,] 4 1 3~[2,] 7 0 5~[3,] 8 2 6",
                "3\u00d73 Matrix{Int64}:~ 4 1 3~ 7 0 5~ 8 2 6",
                "[np.int64(4), np.int64(1), np.int64(3), 7, 0, 5, 8, 2, 6]",
                "[4, 1, 3, 7, 0,~ 5, 8, 2, 6]",
                "{\"board\":\"4 1 3/7 0 5/8 2 6\"}",
                "{\"id\": 7, \"name\": \"my first try\", \"tiles\": [4,1,3,7,0,5,8,2,6]}",
                "{~\"size\": 3,~\"grid\": [~[4,1,3],~[7,0,5],~[8,2,6]~],~\"moves\": [\"U\", \"L\"]~}",
                "start: 4 1 3/7 0 5/8 2 6",
                "1) 4 1 3 7 0 5 8 2 6",
                "12. 4 1 3/7 0 5/8 2 6",
                "4 1 3/7 0 5/8 2 6 (hard)",
                "# one~4 1 3 # top~// two~7 0 5~% three~8 2 6",
                "8 puzzle~Saved 2020-01-05 12:30~~4 1 3~7 0 5~8 2 6",
                "=== Level 1 ===~4 1 3~7 0 5~8 2 6",
                "```text~4 1 3~7 0 5~8 2 6~```",
                "12 4 1 3 7 0 5 8 2 6 20",
                "id,board,moves~3021,4 1 3/7 0 5/8 2 6,1230",
                "7^4 1 3/7 0 5/8 2 6^20",
                "board~\"[4, 1, 3, 7, 0, 5, 8, 2, 6]\"",
                "name;start~a;\"4,1,3,7,0,5,8,2,6\"",
                "n,state~1,\"[[4, 1, 3], [7, 0, 5], [8, 2, 6]]\"",
                "4\u00a01\u00a03/7\u202f\u2013\u202f5/\u200b\uff18\uff0c2 6",
                "4 1 3\r7 0 5\r\r~8 2 6\u001a"
            })
    void readsEachSpellingOfOneBoard(String text) {
        assertThat(boards(text)).containsExactly(EIGHT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 2 3 4~5 6 7 8~9 15 14 11~13 10 12 0",
                "1 2 3 4~5 6 7 8~~9 15 14 11~13 10 12 16",
                "1^2^3^4~5^6^7^8~9^15^14^11~13^10^12",
                "1,2,3,4~5,6,7,8~9,15,14,11~13,10,12,",
                "1,2,3,4,5,6,7,8,9,15,14,11,13,10,12,",
                "123456789FEBDAC0",
                "1234~5678~9feb~dac_",
                "1 2 3 4~5 6 7 8~9 F E B~D A C x",
                "[[1,2,3,4],[5,6,7,8],[9,15,14,11],[13,10,12,0]]",
                "5 1 2 3 4 5 6 7 8 9 15 14 11 13 10 12 0 12 40 123456",
                "1 2 3 4 5 6 7 8 9 15 14 11 13 10 12 0 44"
            })
    void theFirstRowsOfAGridAreNotTakenForASmallerBoard(String text) {
        assertThat(boards(text)).containsExactly(FIFTEEN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3 1 2 0~7 4 5 6", "4x2:3,1,2,0,7,4,5,6", "4 2~3 1 2 0~7 4 5 6", "2 4~3 1 2 0~7 4 5 6",
                "[[3,1,2,0],[7,4,5,6]]", "[3 1 2 0~ 7 4 5 6]", "3120~7456", "4x2~3 1 2 0 7 4 5 6",
                "{\"board\": [3,1,2,0,7,4,5,6], \"height\": 2, \"width\": 4}"
            })
    void rectanglesKeepTheirShape(String text) {
        assertThat(boards(text)).containsExactly(SEVEN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "4 1 3~7 0 5~8 2 6~3 1 2 0~7 4 5 6~4 1 3~7 0 5~8 2 6",
                "Puzzle 1~4 1 3~7 0 5~8 2 6~Puzzle 2~3 1 2 0~7 4 5 6~A harder one~4 1 3~7 0 5~8 2 6",
                "3~4 1 3~7 0 5~8 2 6~4 2~3 1 2 0~7 4 5 6~3~4 1 3~7 0 5~8 2 6",
                "[[[4,1,3],[7,0,5],[8,2,6]],[[3,1,2,0],[7,4,5,6]],[4,1,3,7,0,5,8,2,6]]",
                "[\"4 1 3/7 0 5/8 2 6\",~\"3 1 2 0/7 4 5 6\", \"413705826\"]",
                "{\"boards\": [{\"board\": \"413705826\"}, {\"board\": [[3,1,2,0],[7,4,5,6]]},~{\"board\": \"413/705/826\"}]}",
                "Easy:~413705826~Hard:~3 1 2 0/7 4 5 6~~The rest~[4,1,3,7,0,5,8,2,6]"
            })
    void readsManyBoardsAFile(String text) {
        assertThat(boards(text)).containsExactly(EIGHT, SEVEN, EIGHT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            4 1 3/7 0 5/8 2 2                   @ tile 2 is repeated
            4 1 3 7 0 5 8 2 2                   @ tile 2 is repeated
            4 1 3 7 0 5 8 2                     @ --size
            413705822                           @ tile 2 is repeated
            4 1 3~7 0 5~8 2 2                   @ tile 2 is repeated
            1 2 3~4 5~6 7 8 0                   @ row 2 is short
            1 2 3~4 5 6~7 8                     @ row 3 is short
            1,2,3~4,5~6,7,8                     @ row 2 is short
            four,1,3~7,0,5~8,2,6                @ 'four' in row 1
            #REF!;1;3~7;;5~8;2;6                @ '#REF!' in row 1
            4 1 3~7.5 0 5~8 2 6                 @ '7.5' in row 2
            4 1 3~7 0 S~8 2 6                   @ 'S' in row 2
            4 1 3/7 -5 0/8 2 6                  @ '-5' in row 2
            1 2 3 4~5 6 7 0~9 10 11 8~13 14 9 12 @ tile 9 is repeated
            4~1 2 3 4~5 6 7 0                   @ 4x2 where 4x4 is expected
            4x4:4 1 3 7 0 5 8 2 6               @ 16 cells
            101x2:1 0                           @ each side must be 2 to 100
            4 2~3 1 2 0 7 4 5 6                 @ may be 4x2 or 2x4
            1 2 3 4 5 6 7 8 0 9                 @ --size
            6 4 1 3 7 0 5 8 2 6                 @ index
            no board at all                     @ 'no'
            =SUM(A1)                            @ not a tile
            <html>boo</html>                    @ not a tile
            [4,1,3,7,0,5,8,2,6                  @ never closed
            [[4,1,3],[7,0,5],[8,2,6]            @ never closed
            [[4,1,3],[7,0],[8,2,6]]             @ row 2 is short
            [4,1,3,7,0,five,8,2,6]              @ 'five'
            [[[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]] @ nested more than 16
            1,413705826,123456780               @ both hold a board
            """)
    void aFaultSpoilsOnlyItsOwnEntry(String text, String cause) {
        List<String> found = boards(FIFTEEN + "~" + text + "~" + SEVEN);
        assertThat(found).hasSize(3).startsWith(FIFTEEN).endsWith(SEVEN);
        assertThat(found.get(1)).startsWith("line 2: ").contains(cause);
    }

    @Test
    void aStreamOfEntriesReadsNoMoreThanIsAskedOfIt() throws IOException {
        BoardReader reader = BoardReader.of(new ByteArrayInputStream((EIGHT + "\n" + SEVEN).getBytes(UTF_8)));
        assertThat(reader.entries().findFirst().orElseThrow().board()).hasToString(EIGHT);
        assertThat(reader.next().orElseThrow().board()).hasToString(SEVEN);
        assertThat(reader.entries()).isEmpty();
    }

    @Test
    void theOtherLinesSettleAnIndexThatEqualsTheLastTile() {
        assertThat(boards("6 4 1 3 7 0 5 8 2 6~7 4 1 3 7 0 5 8 2 6~8 4 1 3 7 0 5 8 2 2~9 4 1 3 7 0 5 8 2 6"))
                .containsExactly(EIGHT, EIGHT, "line 3: tile 2 is repeated, and tile 6 is missing", EIGHT);
    }

    @Test
    void aGivenSizeShapesListsAndRejectsOthers() {
        String text = "3 1 2 0 7 4 5 6~2 4~3 1 2 0 7 4 5 6~12 3 1 2 0 7 4 5 6~31207456~" + EIGHT;
        assertThat(describe(read(BoardReader.of(stream(text), new Size(4, 2)))))
                .containsExactly(SEVEN, SEVEN, SEVEN, SEVEN, "line 6: the board is 3x3 where 4x2 is expected");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3 3~starting positions for each tile:~4~1~7~2~0~5~8~3~6~goal positions:~0~1~2~3~4~5~6~7~8",
                "Start:~4 1 3~7 0 5~8 2 6~~Goal:~0 1 2~3 4 5~6 7 8",
                "Goal state~0 1 2~3 4 5~6 7 8~Start~4 1 3~7 0 5~8 2 6",
                "start = [4,1,3,7,0,5,8,2,6]~goal = [0,1,2,3,4,5,6,7,8]",
                "{\"board\":\"4 1 3/7 0 5/8 2 6\",\"goal\":\"gap-first\",\"moves\":\"L2 U\"}",
                "{\"goal\":[[0,1,2],[3,4,5],[6,7,8]],\"start\":[[4,1,3],[7,0,5],[8,2,6]]}",
                "goal,board~012345678,413705826",
                "board,goal,length~4 1 3/7 0 5/8 2 6,gap-first,20"
            })
    void aTextMayBringItsGoal(String text) {
        assertThat(boards(text)).containsExactly(EIGHT + " to gap-first");
        assertThat(boards(text + "~" + text)).containsExactly(EIGHT + " to gap-first", EIGHT + " to gap-first");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "windows-1252"})
    void findsTheEncoding(String name) {
        String text = "Caf\u00e9\r\n4\u00a01\u00a03\r\n7 \u2013 5\r\n8 2 6\r\n";
        for (String mark : name.startsWith("UTF") ? List.of("", "\ufeff") : List.of("")) {
            InputStream in = new ByteArrayInputStream((mark + text).getBytes(Charset.forName(name)));
            assertThat(describe(read(BoardReader.of(in)))).containsExactly(EIGHT);
        }
    }

    @Test
    void bracketsMayNestSixteenDeep() {
        String sixteenDeep = "[".repeat(16) + "4,1,3,7,0,5,8,2,6" + "]".repeat(16);
        assertThat(boards(sixteenDeep)).containsExactly(EIGHT);
        assertThat(boards("[" + sixteenDeep + "]")).singleElement().asString().contains("nested more than 16");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n", "\r\n"})
    void aLineMayHaveAMillionCharacters(String ending) {
        String million = " ".repeat(1_000_000 - EIGHT.length()) + EIGHT;
        assertThat(boards(million + ending)).containsExactly(EIGHT);
        assertThatThrownBy(() -> boards(" " + million + ending)).hasMessage("line 1 is longer than 1000000 characters");
    }

    @Test
    void anEndlessLineIsRefusedAfterTheBoardsBeforeIt() throws IOException {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return '1';
            }
        };
        BoardReader reader = BoardReader.of(new SequenceInputStream(stream("4 1 3~7 0 5~8 2 6~"), endless));
        assertThat(reader.next().orElseThrow().board()).hasToString(EIGHT);
        assertThatThrownBy(reader::next)
                .isInstanceOf(NotationException.class)
                .hasMessage("line 4 is longer than 1000000 characters");
    }

    @Test
    void whatIsNoTextOrNoBoardIsNamed(@TempDir Path folder) throws IOException {
        assertThatThrownBy(() -> boards("PK\3\4")).hasMessageContaining("save it as CSV");
        assertThatThrownBy(() -> boards("\0\0\0\0\0\0\0\0")).hasMessageContaining("not text");
        assertThat(boards("1 ".repeat(400_000))).singleElement().asString().contains("more than 10000 numbers");
        assertThat(boards("Dear diary")).singleElement().asString().contains("'Dear diary' is not a board");
        assertThat(boards("# nothing~~")).isEmpty();
        assertThat(boards("# goal: snail~id,board")).isEmpty();
        assertThatThrownBy(() -> Board.parse(EIGHT + "\n" + SEVEN)).hasMessageContaining("more than one board");
        Path file = Files.writeString(folder.resolve("boards"), EIGHT + "\n" + SEVEN);
        assertThat(BoardReader.readAll(file)).map(Board::toString).containsExactly(EIGHT, SEVEN);
        Files.writeString(file, EIGHT + "\n1 1/2 0");
        assertThatThrownBy(() -> BoardReader.readAll(file)).hasMessageStartingWith("line 2: tile 1 is repeated");
    }
}
