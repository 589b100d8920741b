package org.slidingpuzzle.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A column or a key that lists alike tiles is part of the goal. In the texts, ~ is a line break and ^ is a tab. */
class AlikeFieldTest {
    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            board^goal^alike~$^snake^1,2 7,8                   @ snake alike 1,2 alike 7,8
            board^goal^alike~$^1 2 3/? ? ?/? ? ?^              @ 1 2 3/? ? ?/? ? ?
            board,alike~$,"1, 2, 5"                            @ classic alike 1,2,5
            board,alike~$,1 2 5; 7 8                           @ classic alike 1,2,5 alike 7,8
            {"board": "$", "alike": [[1, 2], [7, 8]]}          @ classic alike 1,2 alike 7,8
            {"boards": ["$"], "alike": [3, 4], "goal": "snail"} @ snail alike 3,4
            {"board": "$", "alike": [], "goal": "snail"}       @ snail
            board,alike~$,1 9                                  @ tile 9 is listed as alike
            board,goal,alike~$,rising,1 2                      @ Rising cannot have alike tiles
            """)
    void theGoalHasItsAlikeTilesOrTheRecordIsAFault(String text, String expected) {
        String file = text.replace("$", "4 1 3/7 0 5/8 2 6").replace('~', '\n').replace('^', '\t');
        assertThat(BoardReader.of(new ByteArrayInputStream(file.getBytes(StandardCharsets.UTF_8)))
                        .entries())
                .singleElement()
                .satisfies(entry -> {
                    if (entry.fault().isPresent()) {
                        assertThat(entry.fault().get()).contains(expected);
                    } else {
                        assertThat(entry.goal().orElseThrow()).hasToString(expected);
                    }
                });
    }
}
