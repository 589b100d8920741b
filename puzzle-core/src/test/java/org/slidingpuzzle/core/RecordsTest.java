package org.slidingpuzzle.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.slidingpuzzle.core.BoardReaderTest.boards;
import static org.slidingpuzzle.core.BoardReaderTest.describe;
import static org.slidingpuzzle.core.BoardReaderTest.read;
import static org.slidingpuzzle.core.BoardReaderTest.stream;

import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each record gives one entry, with its id and its goal. In the texts, ~ is a line break and ^ is a tab. In the
 * results, A and B are two boards, and ! starts a part of a fault.
 */
@Timeout(30)
class RecordsTest {
    private static final String A = "1 2 3/4 5 6/7 0 8";
    private static final String B = "4 1 3/7 0 5/8 2 6";

    private static void assertGives(String text, String results) {
        List<String> found = boards(text.replace("$A", A).replace("$B", B));
        String[] expected = results.split(" & ");
        assertThat(found).hasSameSizeAs(expected);
        for (int index = 0; index < expected.length; index++) {
            if (expected[index].startsWith("!")) {
                assertThat(found.get(index)).startsWith("line ").contains(expected[index].substring(1));
            } else {
                assertThat(found.get(index))
                        .isEqualTo(expected[index].replace("A", A).replace("B", B));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            1 2 3 4~6 10 7 8~5 12 15 11~9 13 14                    @ !Where is the gap?
            width: 8~height: 2~1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15 @ 1 2 3 4 5 6 7 8/9 10 11 12 13 14 0 15
            rows=3, cols=2~1 2 3 4 0 5~Rows: 2~Columns: 3~1 2 3 4 0 5 @ 1 2/3 4/0 5 & 1 2 3/4 0 5
            width = 3~height = 3~4 1 3~7 0 5~8 2 6                 @ B
            width: 4~height: 2~4 1 3 7 0 5 8 2 6                   @ !4x2
            $A~h = 1~$B~h = 8                                      @ A & B
            3~4 1 3 7 0 5 8 2 6 6                                  @ !10 numbers
            3x3: 4 1 3 7 0 5 8 2 6 20                              @ !10 numbers
            {"tiles":[4,1,3,7,0,5,8,2,6,6],"cols":3,"rows":3}      @ !10 numbers
            4 1 3 7 0 5 8 2 6 7                                    @ !a number too many
            4 1 3 7 0 5 8 2 6~1 4 1 3 7 0 5 8 2 6                  @ B & !a number too many
            $A~1 2 3/4 5 6~$B                                      @ A & !cut short & B
            4 1 3 7 0 5 8 2 6~1 2 3 4                              @ B & !cut short
            1 2 3~4 5 6~1 2 0                                      @ !repeated
            1 2 3/4 5 6/#7 8 0                                     @ !'#7'
            1 2 3   4 1 3~4 5 6   7 0 5~7 0 8   8 2 6              @ !side by side
            1 2 3 | 4 1 3~4 5 6 | 7 0 5~7 0 8 | 8 2 6              @ !side by side
            8~0~4 1 3~7 0 5~8 2 6                                  @ !--goal
            about 4,1,3~7,0,5~8,2,6                                @ !'about' in row 1
            c8,c7,c6,c5,c4,c3,c2,c1,c0,id~6,2,8,5,0,7,3,1,4,1      @ B
            3 2~1 0~4 5                                            @ 3 2/1 0/4 5
            2 3~0 1~2 3~4 5                                        @ 0 1/2 3/4 5
            {"runs":[3,1,2,0],"board":"$B","path":[1,2,3,0]}       @ B
            4,1,3,7,0,5,8,2,6  4  3021 3,2,1,0                     @ B
            id,t1,t2,t3,t4,t5,t6,t7,t8,t9,depth~1,4,1,3,7,0,5,8,2,6 @ !10 fields where the header has 11
            id,board~1,"1,2,3,4",5,6,7,0,8"                        @ !7 fields
            [[1,2,3],[4,5,6]],[7,0,8]]                             @ !bracket
            ["$B",~ "1 2 3/4 0 5/"7 8 6"]                          @ B & !quote
            """)
    void noNumberIsDroppedInventedOrBorrowed(String text, String results) {
        assertGives(text, results);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            $A~5 2~$B                                              @ A & !2 numbers & B
            [1,2,3,4~$A~$B                                         @ !never closed & A & B
            Puzzle #1: $A~Puzzle #2: $B                            @ A & B
            {"board":null}~{"board":"x y"}~{"id":3}~{"board":"$B"} @ !empty & !'y' & !no board & B
            {"board":[1,2,~{"board":"$A}~{"board":"$B"}            @ !bracket is never & !quote is never & B
            {"boards":[{"board":"$A"},{"board":["$A"},{"board":"$B"}],"goal":"snake"} @ A to snake & !bracket & B to snake
            {"boards":["$A",null,"wrong","$B"]}                    @ A & !1 number & !'wrong' & B
            {"easy":[1,2,3,4,5,6,7,0,8],"hard":"$B"}               @ A & B
            id,board~1,"$A~2,$A~3,~4,"$B"                          @ !quote & A & !empty & B
            id,note,board~1,"two~lines",$A~2,5" tray,$B            @ A & B
            [~{"board":"$A"}~{"board":"$B"}~]                      @ A & B
            {"boards":[~ "$A"],~ "$B",~ "$A"~],"goal":"snake"}     @ A to snake & B to snake & A to snake
            [[1,2,3],~[[4,1,3],[7,0,5],[8,2,6]]                    @ !never closed & B
            [[1,2,3],~[4,?,6],~[7,0,8]]~$B                         @ !'?' in row 2 & B
            {"steps":["$A"],"near":["$A","$A"],"board":"$B"}       @ B
            {"puzzle":"8-puzzle","by":[{"name":"x"}],"data":["$A","$B"]} @ A & B
            int b[][9] = {{1,2,3,4,5,6,7,0,8},{4,1,3,7,0,5,8,2,6}}; @ A & B
            [[1 2 3 4 5 6 7 0 8]~ [4 1 3 7 0 5 8 2 6]]             @ A & B
            board,length~"1 2 3~4 5 6~7 0 8",1~"$B",8              @ A & B
            413~7x5~822~123~456~708                                @ !tile 2 is repeated & A
            1 2 5~4 5 6~7 8 0~1 2 3~4 5 6~7 0 8                    @ !tile 5 is repeated & A
            {"board":[["4","1","3"]~,["7","0~{"board":"$B"}        @ !quote & B
            (define (problem p)~; 1 2~; 3 0~(:init (at t1 c0)))    @ !PDDL
            <html>~<p>1</p>~<p>2</p>                               @ !HTML
            {"start":"$A","turns":["L"]}                           @ !saved game
            {"tiles":[{"n":1},{"n":2},{"n":3},{"n":0}]}            @ !no board
            Takings~20,31~30,41~~50,61~55,88~~70,11~71,40          @ !not a file of boards
            """)
    void everyRecordGivesOneEntry(String text, String results) {
        assertGives(text, results);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2~1 2 3~4 5 6~7 0 8~4 1 3~7 0 5~8 2 6",
                "2~3~1 2 3~4 5 6~7 0 8~3~4 1 3~7 0 5~8 2 6",
                "1~$A~2~$B",
                "3 -1~1 2 3~4 5 6~7 0 8~Moves: 1~Time = 0.1s~~4-1-3~7-_-5~8-2-6",
                "{0, 1, 2, 3, 4, 5, 6, -1, 7}~4 1 3/7 -1 5/8 2 6",
                "{\"version\":1}~{'board': (1,2,3,4,5,6,7,None,8), 'ok': True}~{board: [4.0,1.0,3.0,7.0,0.0,5.0,8.0,2.0,6.0],}",
                "id,c0,c1,c2,c3,c4,c5,c6,c7,c8,depth~1,1,2,3,4,5,6,7,0,8,1~2,4,1,3,7,,5,8,2,6,8",
                "id,0,1,2,3,4,5,6,7,8,depth~1,1,2,3,4,5,6,7,0,8,1~2,4,1,3,7,0,5,8,2,6,8",
                "id,board,length~1,1,2,3,4,5,6,7,0,8,1~2,4,1,3,7,0,5,8,2,6,8",
                ",0,1,2,3,4,5,6,7,8~0,1,2,3,4,5,6,7,0,8~1,4,1,3,7,0,5,8,2,6",
                "# goal: solve them all~{\"board\":\"$A\",\"solution\":\"L\"}~{\"board\":\"$B\",\"solution\":[3,1,2,0]}"
            })
    void headersCountsAndRemarksGiveNoEntry(String text) {
        assertGives(text, "A & B");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# goal: snail~$A~$B",
                "# goal:~# 1 2 3~# 8 0 4~# 7 6 5~$A~$B",
                "$A~$B~~# goal~1 2 3~8 0 4~7 6 5",
                "// Target = 1 2 3 8 0 4 7 6 5 (a spiral)~id^board~1^$A~2^$B",
                "start: $A goal: snail~Puzzle:~$B~Solution:~1 2 3~8 0 4~7 6 5",
                "{\"puzzles\":[\"$A\",\"$B\"],\"target\":[1,2,3,8,0,4,7,6,5]}",
                "{\"solution\":\"snail\",\"cases\":[{\"start\":\"$A\"},{\"start\":\"$B\"}]}",
                "puzzle,solution~$A,123804765~$B,snail",
                "board,goal~$A,\033[1msnail\033[0m~$B,\uff53nail"
            })
    void aStatedGoalIsUsed(String text) {
        assertGives(text, "A to snail & B to snail");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# goal: 1 2 3/? ? ?/? ? ?~$A",
                "$A~Goal:~1 2 3~? ? ?~? ? ?",
                "Goal: 123/???/???~$A",
                "id,board,goal~1,$A,1 2 3/? ? ?/? ? ?",
                "{\"board\":\"$A\",\"goal\":\"1 2 3/? ? ?/? ? ?\"}",
                "{\"boards\":[\"$A\"],\"target\":[[1,2,3],[\"?\",\"?\",\"?\"],[\"?\",\"?\",\"?\"]]}"
            })
    void aStatedGoalMayLeaveCellsOpen(String text) {
        assertGives(text, "A to 1 2 3/? ? ?/? ? ?");
    }

    @ParameterizedTest
    @ValueSource(strings = {"# goal: snail alike 1,2~$A", "board;goal~$A;snail alike 1,2", "$A~Goal: snail alike 1,2"})
    void aStatedGoalMayHaveAlikeTiles(String text) {
        assertGives(text, "A to snail alike 1,2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            Goal: spiral~id,board~1,$A         @ !'spiral' is not a goal
            {"boards":["$A"],"goal":[1,2,}     @ !in its goal & !bracket
            Goal: spiral~$A                    @ !'spiral' is not a goal
            $A # goal: 1 2 3/8 0 4/7 6 6       @ !in its goal, tile 6
            {"board":"$A","goal":"1 2/3 0"}    @ !another size
            Goal: snail~$A~Goal: snake         @ A to snail & !has no board
            """)
    void aGoalThatCannotBeUsedIsAFault(String text, String results) {
        assertGives(text, results);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            ``         @ ~ @ ~Goal: snail
            {"boards":[ @ ,~ @ ],"goal":"snail"}
            """)
    void aGoalMayFollowTenThousandBoards(String before, String between, String after) {
        String board = "[4,1,3,7,0,5,8,2,6]";
        assertThat(boards(before + String.join(between, Collections.nCopies(10_000, board)) + after))
                .hasSize(10_000)
                .containsOnly(B + " to snail");
        assertThat(boards(before + String.join(between, Collections.nCopies(10_200, board)) + after))
                .hasSize(10_201)
                .last()
                .asString()
                .contains("too late", "10000");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                B,
                "4 1 3 7 0 5 8 2 6",
                "413705826",
                "12  4 1 3 7 0 5 8 2 6",
                "[4,1,3,7,0,5,8,2,6]",
                "{\"board\":\"" + B + "\"}",
                "id,board\r\n1," + B + "\r",
                "# first\n" + B + " # easy\n",
                "3x3: " + B,
                "3\n4 1 3 7 0 5 8 2 6"
            })
    void aBoardOnOneLineIsAnsweredAtOnceAndALateGoalIsAFault(String text) throws IOException {
        PipedOutputStream sent = new PipedOutputStream();
        try (BoardReader reader = BoardReader.of(new PipedInputStream(sent))) {
            sent.write((text + "\n").getBytes(UTF_8));
            assertThat(reader.next().orElseThrow().board()).hasToString(B);
            sent.write("# goal: snail\n".getBytes(UTF_8));
            sent.close();
            assertThat(reader.entries()).singleElement().asString().contains("too late");
        }
    }

    @Test
    void aLargeMapOfBoardsKeepsItsKeysAsIds() {
        List<String> ids =
                IntStream.range(0, 25_025).mapToObj(index -> "k" + index).toList();
        String map = ids.stream().map(id -> id + ": '" + A + "'").collect(Collectors.joining(",~", "{~", "}"));
        assertThat(read(BoardReader.of(stream(map))))
                .map(entry -> entry.id().orElseThrow())
                .isEqualTo(ids);
    }

    @Test
    void pairsAreAStartAndItsGoal() {
        String text = A + "~" + B + "~1 1/2 0~" + A + "~" + B + "~1 1/2 0~" + A;
        assertThat(describe(read(BoardReader.of(stream(text)).inPairs())))
                .satisfiesExactly(
                        entry -> assertThat(entry).isEqualTo(A + " to " + B),
                        entry -> assertThat(entry).startsWith("line 3: tile 1 is repeated"),
                        entry -> assertThat(entry).startsWith("line 5: in its goal"),
                        entry -> assertThat(entry).startsWith("line 7: this board has no goal"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            id,board~#1,$A                  @ #1    @ 2
            board;ID~~$A;Zo\u00eb\u2019s    @ Zo\u00eb\u2019s @ 3
            [~{"id": 7,~"board": "$A"}]     @ 7     @ 2
            {"id":"007","board":"oops"}     @ 007   @ 1
            ~12  4 1 3 7 0 5 8 2 6          @ 12    @ 2
            3) $A                           @ 3     @ 1
            $A                              @ none  @ 1
            """)
    void anEntryHasItsIdAndLine(String text, String id, long line) {
        assertThat(read(BoardReader.of(stream(text.replace("$A", A)))))
                .singleElement()
                .satisfies(entry -> {
                    assertThat(entry.id().orElse("none")).isEqualTo(id);
                    assertThat(entry.line()).isEqualTo(line);
                });
    }
}
