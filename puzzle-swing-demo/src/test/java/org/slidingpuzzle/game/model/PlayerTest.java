package org.slidingpuzzle.game.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Shuffler;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.Solver;

@Timeout(60)
class PlayerTest {
    private static final Board NEAR = Board.parse("1 2 3/4 5 6/0 7 8");
    private static final Level EASY = new Level(false, NEAR.size());

    @TempDir
    Path folder;

    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private final List<Player> open = new ArrayList<>();
    private long now;

    private Player window() {
        open.add(new Player(new Saves(() -> folder, warnings::add), () -> now, events::add));
        return open.get(open.size() - 1);
    }

    private Player playing(Board board) {
        Player player = window();
        player.begin(false, board, true);
        player.resume();
        return player;
    }

    @AfterEach
    void closeAll() {
        open.forEach(Player::close);
        open.clear();
    }

    private void runEventsUntil(BooleanSupplier done) throws InterruptedException {
        while (!done.getAsBoolean()) {
            events.take().run();
        }
    }

    private void win(Player player, String moves, long millis) {
        player.begin(false, NEAR, true);
        player.play(Moves.parse("D"));
        now += millis;
        player.play(Moves.parse("U " + moves));
    }

    @Test
    void theClockRunsFromTheFirstMoveToTheWinAndNotInTheMenu() {
        Player player = playing(NEAR);
        now += 5000;
        player.play(Moves.parse("L"));
        now += 300;
        player.pause();
        now += 9000;
        player.resume();
        now += 200;
        player.play(Moves.parse("L"));
        now += 7000;
        assertThat(player.game().millis()).isEqualTo(500);
        assertThat(player.play(Moves.parse("R"))).isFalse();
    }

    @Test
    void aDragTowardsTheGapIsAClickAndAnyOtherIsAKey() {
        assertThat(Gestures.drag(NEAR, 8, Direction.LEFT)).hasToString("L2");
        assertThat(Gestures.drag(NEAR, 8, Direction.DOWN)).hasToString("D");
        assertThat(Gestures.drag(NEAR, 1, Direction.LEFT)).hasToString("L");
        assertThat(Gestures.drag(NEAR, -1, Direction.RIGHT)).isEmpty();
    }

    @Test
    void winsLossesStreaksAndRecordsAreCounted() {
        Player player = window();
        win(player, "L2", 900);
        win(player, "D U L2", 400);
        Tally tally = player.statistics().of(EASY);
        assertThat(player.isLastWin(tally.fastest().get(0))).isTrue();
        assertThat(player.isLastWin(tally.fewestMoves().get(0))).isFalse();
        player.begin(false, NEAR, true);
        player.begin(false, NEAR, true);
        player.play(Moves.parse("D"));
        player.restart();
        player.begin(false, NEAR, true);
        closeAll();
        tally = window().statistics().of(EASY);
        assertThat(List.of(tally.wins(), tally.losses(), tally.winPercent(), tally.streak(), tally.bestStreak()))
                .containsExactly(2, 1, 67, 0, 2);
        assertThat(tally.recent()).map(Tally.Run::moves).containsExactly(6, 4);
    }

    @Test
    void anAssistedWinSetsNoRecord() {
        Player player = playing(NEAR);
        player.play(Moves.parse("D2"));
        player.undo();
        player.play(Moves.parse("L2"));
        assertThat(player.statistics().of(EASY).wins()).isOne();
        assertThat(player.statistics().of(EASY).fewestMoves()).isEmpty();
    }

    @Test
    void aGameContinuesWithItsHistoryAndClock() {
        Player player = playing(NEAR);
        player.choose(Settings.STANDARD.withLevel(new Level(true, new Size(7, 2))));
        player.play(Moves.parse("D2"));
        now += 1234;
        player.play(Moves.parse("L"));
        player.undo();
        closeAll();
        Player again = window();
        assertThat(again.settings().level().name()).isEqualTo("Rising 7x2");
        assertThat(again.game().millis()).isEqualTo(1234);
        assertThat(again.game().isAssisted()).isTrue();
        assertThat(again.redo()).isTrue();
        assertThat(again.game().board()).isEqualTo(NEAR.apply(Moves.parse("D2 L")));
    }

    @Test
    void everyMoveIsSavedWithoutClosingTheWindow() {
        Saves saves = new Saves(() -> folder, warnings::add);
        Player killed = new Player(saves, () -> now, events::add);
        killed.begin(false, Goal.classic().layout(new Size(10, 10)).move(Direction.DOWN), true);
        killed.play(Moves.parse("R"));
        saves.close();
        assertThat(window().game().moves()).hasToString("R");
    }

    @Test
    void onlyTheCurrentGamesTargetIsShownAndMatchingItIsPerfect() throws InterruptedException {
        Player player = playing(Shuffler.of(new Size(6, 6), Goal.classic(), 1).next());
        runEventsUntil(() -> player.target().isPresent());
        player.begin(false, NEAR, true);
        assertThat(player.target()).isEmpty();
        player.resume();
        player.play(Moves.parse("L2"));
        runEventsUntil(() -> player.target().isPresent());
        assertThat(player.target()).contains(new Coach.Target(2, true, false));
        assertThat(player.isPerfect()).isTrue();
    }

    @Test
    void followingHintsWinsWithoutAnotherSearch() throws InterruptedException {
        Player player = playing(Shuffler.of(new Size(5, 5), Goal.classic(), 1).next());
        player.hint(move -> player.play(Moves.of(move)));
        runEventsUntil(player.game()::isStarted);
        for (int left = 1000; left > 0 && !player.game().isWon(); left--) {
            player.hint(move -> player.play(Moves.of(move)));
        }
        assertThat(player.game().isWon()).isTrue();
        assertThat(player.game().isAssisted()).isTrue();
    }

    @Test
    void aReviewMarksTheWastedMovesAndShowsBetterOnes() {
        Review review = Review.of(NEAR, Goal.classic(), Moves.parse("L D U L"), percent -> true);
        assertThat(review.positions()).map(Review.Position::distance).containsExactly(2, 1, 2, 1);
        assertThat(review.positions()).map(Review.Position::isWasted).containsExactly(false, true, false, false);
        assertThat(review.positions().get(1).best()).isEqualTo(Direction.LEFT);
        assertThat(review.exact()).isTrue();
    }

    @Test
    void aReviewIsExactOnSixteenCells() {
        Board start = Board.parse("15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2");
        Moves fewest = Solver.create().solve(start, Goal.classic()).moves();
        Review review = Review.of(start, Goal.classic(), fewest, percent -> true);
        assertThat(review.exact()).isTrue();
        assertThat(review.positions()).hasSize(52).noneMatch(Review.Position::isWasted);
    }

    @Test
    void twoWindowsLoseNoStatistics() {
        List<Player> both = List.of(window(), window());
        IntStream.range(0, 24).forEach(game -> win(both.get(game % 2), "L2", 10));
        closeAll();
        Tally tally = window().statistics().of(EASY);
        assertThat(tally.wins()).isEqualTo(24);
        assertThat(tally.recent()).hasSize(10);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            statistics | {"format":2,"levels":[]}              | newer version
            statistics | {"format":1,"levels":{"a":null},"counted":[]} | damaged
            settings   | {"format":1,"rising":false,"width":11,"height":3,"sound":true,"dark":true} | damaged
            game       | {"format":1,"id":"x                   | damaged
            game       | ''                                    | damaged
            """)
    void anUnusableFileIsKeptAside(String name, String content, String reason) throws IOException {
        Files.writeString(folder.resolve(name + ".json"), content);
        win(window(), "L2", 10);
        closeAll();
        assertThat(warnings).singleElement().asString().contains(reason);
        assertThat(folder.resolve(name + ".json.kept-1")).hasContent(content);
        assertThat(window().statistics().of(EASY).wins()).isOne();
    }

    @Test
    void aFolderThatCannotBeWrittenGivesOneWarning() throws IOException {
        folder = Files.createFile(folder.resolve("file")).resolve("game");
        Player player = window();
        win(player, "L2", 10);
        win(player, "L2", 10);
        closeAll();
        assertThat(warnings).singleElement().asString().startsWith("Nothing can be saved");
        assertThat(player.statistics().of(EASY).wins()).isEqualTo(2);
    }

    /** These texts are what format 1 wrote. Every later release must open them whole. */
    @Test
    void formatOneOpens() throws IOException {
        String run = "[{\"moves\":30,\"millis\":9000,\"assisted\":false,\"day\":\"2026-01-01\"}]";
        Files.writeString(
                folder.resolve("statistics.json"),
                "{\"format\":1,\"levels\":{\"Classic 3x3\":{\"wins\":3,\"losses\":1,\"streak\":1,\"bestStreak\":2,"
                        + "\"fewestMoves\":" + run + ",\"fastest\":" + run + ",\"recent\":" + run
                        + "}},\"counted\":[]}");
        Files.writeString(
                folder.resolve("game.json"),
                "{\"format\":1,\"id\":\"a\",\"rising\":false,\"start\":\"1 2 3/4 5 6/0 7 8\",\"turns\":[\"D2\",\"L\"],"
                        + "\"played\":1,\"millis\":70,\"dealt\":true,\"started\":true,\"assisted\":false}");
        Files.writeString(
                folder.resolve("settings.json"),
                "{\"format\":1,\"rising\":true,\"width\":5,\"height\":3,\"sound\":false,\"dark\":true}");
        Player player = window();
        assertThat(player.statistics().of(EASY).fastest().get(0).millis()).isEqualTo(9000);
        assertThat(player.game().moves()).hasToString("D2");
        assertThat(player.settings()).isEqualTo(new Settings(true, 5, 3, false, true));
    }
}
