package dev.noughts.embedded;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.commons.io.FileUtils;

/** Files that only their owner can read, and that appear whole or not at all. */
final class PrivateFiles {
    private static final String DRAFT = "unfinished-";

    private PrivateFiles() {}

    static Path createFolder(Path folder) throws IOException {
        if (Files.isDirectory(folder)) {
            return folder;
        }
        if (Platform.CURRENT == Platform.WINDOWS) {
            return Files.createDirectories(folder);
        }
        return Files.createDirectories(
                folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }

    static void setMode(Path path, String mode) throws IOException {
        if (Platform.CURRENT != Platform.WINDOWS) {
            Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(mode));
        }
    }

    /** Makes a file, or a folder with all in it, private and writable again, if its own mode shows that it was copied. */
    static void restoreModes(Path path) throws IOException {
        boolean folder = Files.isDirectory(path);
        String mode = folder ? "rwx------" : "rw-------";
        if (Platform.CURRENT == Platform.WINDOWS
                || Files.getPosixFilePermissions(path).equals(PosixFilePermissions.fromString(mode))) {
            return;
        }
        if (folder) {
            try (DirectoryStream<Path> entries =
                    Files.newDirectoryStream(path, entry -> !Files.isSymbolicLink(entry))) {
                for (Path entry : entries) {
                    restoreModes(entry);
                }
            }
        }
        // Last, so that an interrupted change is taken up again.
        setMode(path, mode);
    }

    /** An empty private folder to fill and then {@link #publish} as {@code target}. */
    static Path draftOf(Path target) throws IOException {
        return Files.createTempDirectory(folderOf(target), DRAFT);
    }

    static void publish(Path draft, Path target) throws IOException {
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        flush(folderOf(target));
    }

    static void discardDrafts(Path folder) throws IOException {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, DRAFT + "*")) {
            drafts.forEach(draft -> FileUtils.deleteQuietly(draft.toFile()));
        }
    }

    static void flush(Path path) throws IOException {
        if (Platform.CURRENT != Platform.WINDOWS) {
            try (FileChannel channel = FileChannel.open(path)) {
                channel.force(true);
            }
        }
    }

    static Path folderOf(Path path) {
        return path.toAbsolutePath().resolveSibling("");
    }
}
