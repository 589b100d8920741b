package org.slidingpuzzle.game;

import static org.assertj.core.api.Assertions.fail;

import java.awt.AWTException;
import java.awt.Component;
import java.awt.Container;
import java.awt.Image;
import java.awt.Point;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.awt.image.RenderedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.game.view.BoardView;

/** Works a real window with the real mouse and keyboard. */
final class Driver implements AutoCloseable {
    private final Robot robot = new Robot();
    private final JFrame frame;

    Driver(Path folder) throws AWTException {
        frame = Main.open(() -> folder).join().frame();
        await(frame::isFocused, "the window to get the keyboard");
    }

    static <T> T onEventThread(Supplier<T> read) {
        return CompletableFuture.supplyAsync(read, SwingUtilities::invokeLater).join();
    }

    void await(BooleanSupplier condition, String what) {
        for (int tries = 0; !onEventThread(condition::getAsBoolean); tries++) {
            if (tries == 1000) {
                fail("timed out waiting for " + what);
            }
            robot.delay(20);
        }
    }

    private Stream<Component> showing(Component part) {
        Stream<Component> inside = part instanceof Container container
                ? Arrays.stream(container.getComponents()).flatMap(this::showing)
                : Stream.empty();
        return part.isShowing() ? Stream.concat(Stream.of(part), inside) : Stream.empty();
    }

    private Stream<Component> named(String name) {
        return showing(frame).filter(part -> name.equals(part.getName()));
    }

    Component find(String name) {
        await(() -> named(name).anyMatch(part -> part.getWidth() > 0 && part.isEnabled()), name);
        return onEventThread(() -> named(name).findFirst().orElseThrow());
    }

    void awaitText(String name, String text) {
        await(
                () -> named(name)
                        .map(part -> part instanceof JLabel label ? label.getText() : ((JTextComponent) part).getText())
                        .anyMatch(shown -> shown.contains(text)),
                name + " to say " + text);
    }

    Board board() {
        return onEventThread(((BoardView) find("Board"))::board);
    }

    void awaitBoard(Board board) {
        BoardView view = (BoardView) find("Board");
        await(() -> view.board().equals(board), "the board " + board);
    }

    void click(String name) {
        Component part = find(name);
        Point middle = onEventThread(() -> onScreen(part, new Point(part.getWidth() / 2, part.getHeight() / 2)));
        drag(middle, middle);
    }

    void dragCells(int from, int to) {
        BoardView view = (BoardView) find("Board");
        drag(
                onEventThread(() -> onScreen(view, view.centreOf(from))),
                onEventThread(() -> onScreen(view, view.centreOf(to))));
    }

    private static Point onScreen(Component part, Point point) {
        SwingUtilities.convertPointToScreen(point, part);
        return point;
    }

    private void drag(Point from, Point to) {
        robot.mouseMove(from.x, from.y);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseMove(to.x, to.y);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        robot.waitForIdle();
    }

    /** Presses keys with no pause between them. */
    void type(int... keys) {
        for (int key : keys) {
            robot.keyPress(key);
            robot.keyRelease(key);
        }
        robot.waitForIdle();
    }

    /** Saves a picture of the window in the folder that the property {@code screenshots} names, if it is set. */
    void screenshot(String name) throws IOException {
        String folder = System.getProperty("screenshots");
        if (folder != null) {
            robot.delay(500);
            List<Image> images =
                    robot.createMultiResolutionScreenCapture(frame.getBounds()).getResolutionVariants();
            RenderedImage sharpest = (BufferedImage) images.get(images.size() - 1);
            ImageIO.write(
                    sharpest,
                    "png",
                    Files.createDirectories(Path.of(folder))
                            .resolve(name + ".png")
                            .toFile());
        }
    }

    @Override
    public void close() {
        onEventThread(() -> {
            frame.dispatchEvent(new WindowEvent(frame, WindowEvent.WINDOW_CLOSING));
            return frame;
        });
    }
}
