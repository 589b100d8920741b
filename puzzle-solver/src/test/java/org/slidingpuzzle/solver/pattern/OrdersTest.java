package org.slidingpuzzle.solver.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OrdersTest {
    private static List<Integer> labels(int order) {
        return IntStream.range(0, 8)
                .mapToObj(place -> Orders.label(order, place))
                .toList();
    }

    @Test
    void ranksNumberTheOrdersOfEveryLength() {
        for (int length = 1; length <= 8; length++) {
            int[] orders = Orders.all(length);
            assertThat(Arrays.stream(orders).map(Orders::rank).toArray())
                    .isEqualTo(IntStream.range(0, Orders.count(length)).toArray());
            assertThat(Arrays.stream(orders))
                    .allMatch(order -> labels(order).stream().distinct().count() == 8);
        }
    }

    @Test
    void movingALabelEqualsRemovingAndInsertingIt() {
        int[] orders = Orders.all(8);
        int above = 0b1011 << 24;
        for (int rank = 0; rank < orders.length; rank += 97) {
            for (int pair = 0; pair < 64; pair++) {
                List<Integer> expected = new ArrayList<>(labels(orders[rank]));
                expected.add(pair % 8, expected.remove(pair / 8));
                int moved = Orders.move(orders[rank] | above, pair / 8, pair % 8);
                assertThat(labels(moved)).isEqualTo(expected);
                assertThat(moved & -1 << 24).isEqualTo(above);
            }
        }
    }
}
