package org.slidingpuzzle.game.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slidingpuzzle.core.Size;

/** The window of release 0.1.0 wrote the files in {@code released/game}. Every later release must open them whole. */
@Timeout(120)
class ReleasedSavesTest {
    @TempDir
    Path folder;

    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private Player player;

    @BeforeEach
    void openACopy() throws IOException {
        for (String name : List.of("settings.json", "game.json", "statistics.json")) {
            try (InputStream released = getClass().getResourceAsStream("/released/game/" + name)) {
                Files.copy(released, folder.resolve(name));
            }
        }
        player = new Player(new Saves(() -> folder, warnings::add), () -> 0, events::add);
    }

    @AfterEach
    void nothingWasWarnedOf() {
        player.close();
        assertThat(warnings).isEmpty();
    }

    @Test
    void theSettingsAreKept() {
        assertThat(player.settings().level()).isEqualTo(new Level(true, new Size(5, 3)));
        assertThat(player.settings().dark()).isTrue();
        assertThat(player.settings().sound()).isFalse();
    }

    @Test
    void theGameContinuesWhereItStoodAndCanRedo() {
        Game game = player.game();
        assertThat(player.canContinue()).isTrue();
        assertThat(game.level().name()).isEqualTo("Rising 5x3");
        assertThat(game.isAssisted()).isTrue();
        assertThat(game.moves().length()).isEqualTo(7);
        assertThat(game.millis()).isEqualTo(3703);
        assertThat(game.board()).hasToString("12 5 14 8 13/7 6 0 11 2/4 9 1 3 10");

        assertThat(player.redo()).isTrue();
        assertThat(game.moves().length()).isEqualTo(8);
        assertThat(game.board()).hasToString("12 5 0 8 13/7 6 14 11 2/4 9 1 3 10");
        assertThat(game.canRedo()).isFalse();
    }

    @Test
    void theFewestPossibleIsCountedFromTheStart() throws InterruptedException {
        player.resume();
        while (player.target().map(Coach.Target::improving).orElse(true)) {
            events.take().run();
        }
        assertThat(player.target()).contains(new Coach.Target(43, true, false));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            # rising, size, won, lost, streak, best streak, fewest moves, fastest in ms
            false, 3x3, 4, 2, 1, 2, 22, 1188
            false, 4x4, 2, 1, 1, 1, 48, 3750
            true,  3x3, 3, 1, 2, 2, 14,  790
            true,  4x4, 1, 1, 1, 1, 38, 2263
            """)
    void theStatisticsAreKept(
            boolean rising, String size, int won, int lost, int streak, int bestStreak, int fewest, long fastest) {
        Tally tally = player.statistics().of(new Level(rising, Size.parse(size)));
        assertThat(List.of(tally.wins(), tally.losses(), tally.streak(), tally.bestStreak()))
                .containsExactly(won, lost, streak, bestStreak);
        assertThat(tally.fewestMoves().get(0).moves()).isEqualTo(fewest);
        assertThat(tally.fastest().get(0).millis()).isEqualTo(fastest);
        assertThat(tally.recent()).hasSize(won);
    }
}
