package org.slidingpuzzle.game.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** The game's folder, which several windows may share and which may not be writable. */
public final class Folder {
    /** A file lock keeps out other processes, but not other threads of this one. */
    private static final Object THIS_PROCESS = new Object();

    private final Path path;
    private final Consumer<String> warnings;
    private final AtomicBoolean warned = new AtomicBoolean();

    /** Work on the folder's files. */
    interface Work<T> {
        Optional<T> run() throws IOException;
    }

    public Folder(Path path, Consumer<String> warnings) {
        this.path = path;
        this.warnings = warnings;
    }

    /** Returns {@code $PUZZLE_HOME/game} if that is set, and otherwise a folder in the platform's place for data. */
    public static Path standardPath() {
        String puzzleHome = System.getenv().getOrDefault("PUZZLE_HOME", "");
        if (!puzzleHome.isEmpty()) {
            return Path.of(puzzleHome, "game");
        }
        String system = System.getProperty("os.name", "");
        Path home = Path.of(System.getProperty("user.home"));
        Path data;
        if (system.startsWith("Windows")) {
            data = variable("APPDATA").orElse(home.resolve("AppData/Roaming"));
        } else if (system.startsWith("Mac")) {
            data = home.resolve("Library/Application Support");
        } else {
            data = variable("XDG_DATA_HOME")
                    .orElse(variable("HOME").orElse(home).resolve(".local/share"));
        }
        return data.resolve("sliding-puzzle").resolve("game");
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name)).map(Path::of).filter(Path::isAbsolute);
    }

    Path resolve(String name) {
        return path.resolve(name);
    }

    void tell(String message) {
        warnings.accept(message);
    }

    /** Does some work while no other window can. If that fails the player is told, once, and the result is empty. */
    <T> Optional<T> locked(Work<T> work) {
        synchronized (THIS_PROCESS) {
            try {
                Files.createDirectories(path);
                try (FileChannel lock =
                        FileChannel.open(resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                    lock.lock();
                    return work.run();
                }
            } catch (IOException e) {
                if (!warned.getAndSet(true)) {
                    tell("Nothing can be saved in " + path + ". You can play on, but this game and its statistics"
                            + " will be gone when the window closes.");
                }
                return Optional.empty();
            }
        }
    }
}
