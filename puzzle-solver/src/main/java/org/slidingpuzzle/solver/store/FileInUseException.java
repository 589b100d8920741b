package org.slidingpuzzle.solver.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Table files that cannot be deleted or replaced. Windows allows neither while any program has a file mapped. */
public final class FileInUseException extends IOException {
    private static final long serialVersionUID = 1L;

    FileInUseException(List<Path> files, IOException cause) {
        super(
                files.stream().map(Path::toString).collect(Collectors.joining(" and "))
                        + (files.size() == 1 ? " is" : " are") + " in use by a program that searches with "
                        + (files.size() == 1 ? "it" : "them"),
                cause);
    }
}
