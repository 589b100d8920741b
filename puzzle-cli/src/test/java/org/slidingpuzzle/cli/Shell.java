package org.slidingpuzzle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs POSIX shell scripts in a folder. In them, {@code puzzle} starts the command line in a JVM of its own. */
record Shell(Path folder) {
    private static final String PUZZLE = "puzzle() { \"$JAVA\" " + Main.class.getName() + " \"$@\"; }\n";

    Run run(String script) throws IOException, InterruptedException {
        Path out = folder.resolve("stdout");
        Path err = folder.resolve("stderr");
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", PUZZLE + script)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment()
                .put(
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString());
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        builder.environment().put("PUZZLE_HOME", folder.toString());
        Process process = builder.start();
        try {
            int status = process.waitFor();
            return new Run(
                    status, new String(Files.readAllBytes(out), UTF_8), new String(Files.readAllBytes(err), UTF_8));
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }
}
