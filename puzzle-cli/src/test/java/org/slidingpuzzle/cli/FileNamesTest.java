package org.slidingpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Names outside ASCII, which Java cannot spell in the C locale that cron and many containers have. */
@Timeout(60)
@EnabledOnOs(OS.LINUX)
class FileNamesTest {
    @TempDir
    Path folder;

    /** The shell makes the name, with an accent in UTF-8, because this JVM may be in the C locale itself. */
    private Run withAccentedFolder(String script) throws IOException, InterruptedException {
        return new Shell(folder).run("""
                accented=$(printf 'jos\\303\\251')
                mkdir "$accented" && echo '1 2/0 3' >"$accented/boards"
                export LC_ALL=C
                """ + script);
    }

    @Test
    void aNameThatTheLocaleCannotSpellIsToldTheRemedy() throws IOException, InterruptedException {
        Run run = withAccentedFolder("puzzle solve --file \"$accented/boards\"");
        assertThat(run.err())
                .startsWith("puzzle: cannot read jos")
                .contains("LC_ALL=C.UTF-8", "standard input")
                .hasLineCount(1);
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void theRemedyWorks() throws IOException, InterruptedException {
        assertThat(withAccentedFolder("export LC_ALL=C.UTF-8; puzzle solve --file \"$accented/boards\""))
                .isEqualTo(new Run(0, "1 2/0 3: 1 move, proved optimal: L\n", ""));
    }

    @Test
    void aPlainNameIsFoundInAnAccentedWorkingFolder() throws IOException, InterruptedException {
        assertThat(withAccentedFolder("cd \"$accented\" && puzzle solve --file boards"))
                .isEqualTo(new Run(0, "1 2/0 3: 1 move, proved optimal: L\n", ""));
    }
}
