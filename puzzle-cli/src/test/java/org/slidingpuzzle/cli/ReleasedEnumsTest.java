package org.slidingpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Notation;
import org.slidingpuzzle.core.Parity;
import org.slidingpuzzle.solver.TableTier;

/** The API check lets an enum gain or reorder constants, though that breaks a user's switch or stored ordinals. */
class ReleasedEnumsTest {
    @Test
    void theLibrarysEnumsHaveExactlyTheirReleasedConstants() {
        assertThat(Direction.values()).extracting(Enum::name).containsExactly("UP", "DOWN", "LEFT", "RIGHT");
        assertThat(Notation.values()).extracting(Enum::name).containsExactly("TILE", "GAP");
        assertThat(Parity.values()).extracting(Enum::name).containsExactly("EVEN", "ODD");
        assertThat(TableTier.values()).extracting(Enum::name).containsExactly("AUTO", "SMALL", "LARGE");
    }
}
