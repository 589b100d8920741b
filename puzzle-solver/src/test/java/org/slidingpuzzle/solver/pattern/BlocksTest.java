package org.slidingpuzzle.solver.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.slidingpuzzle.core.Size;

class BlocksTest {
    static List<Size> sizesWithTables() {
        List<Size> sizes = new ArrayList<>();
        for (int width = 2; width * width <= Blocks.MOST_CELLS; width++) {
            for (int height = width; width * height <= Blocks.MOST_CELLS; height++) {
                sizes.add(new Size(width, height));
            }
        }
        return sizes;
    }

    /** A record has few bits for its block and its map, and the long narrow sizes come nearest to using them up. */
    @ParameterizedTest
    @MethodSource("sizesWithTables")
    void everyCellOfEveryRegionLeadsBackToItsBlock(Size size) {
        int most = Math.min(size.cells() - 1, Blocks.mostTiles(size.cells()));
        IntStream.of(most - 1, most).mapToObj(tiles -> Blocks.of(size, tiles)).forEach(blocks -> {
            int wrong = 0;
            for (int block = 0; block < blocks.count(); block++) {
                for (int rest = blocks.regionOf(block); rest != 0; rest &= rest - 1) {
                    wrong +=
                            blocks.blockOf(blocks.cellsOf(block), Integer.numberOfTrailingZeros(rest)) == block ? 0 : 1;
                }
            }
            assertThat(blocks.count()).isPositive();
            assertThat(wrong).isZero();
        });
    }
}
