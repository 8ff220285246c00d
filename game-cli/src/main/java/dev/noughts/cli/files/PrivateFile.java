package dev.noughts.cli.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** Writes a file that only its owner can read, and that appears whole or not at all. */
public final class PrivateFile {
    private PrivateFile() {}

    /** Writes the contents, and throws if they turn out to be unfit to keep. */
    public interface Contents {
        void writeTo(OutputStream file) throws IOException;
    }

    public static void write(Path target, Contents contents) throws IOException {
        Path folder = requireNonNull(target.toAbsolutePath().getParent());
        Path partial = Files.createTempFile(folder, ".noughts-", ".partial", permissions(folder, "rw-------"));
        partial.toFile().deleteOnExit();
        try {
            try (FileChannel file = FileChannel.open(partial, StandardOpenOption.WRITE)) {
                contents.writeTo(Channels.newOutputStream(file));
                file.force(true);
            }
            Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    public static void createFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder, permissions(folder, "rwx------"));
        }
    }

    /** Waits for other processes, and keeps them out until the channel is closed. */
    public static FileChannel lock(Path file) throws IOException {
        FileChannel channel = FileChannel.open(
                file, Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE), permissions(file, "rw-------"));
        channel.lock();
        return channel;
    }

    /** On Windows a file takes its folder's rights, and a user's own folders are private. */
    private static FileAttribute<?>[] permissions(Path path, String posix) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(posix))}
                : new FileAttribute<?>[0];
    }
}
