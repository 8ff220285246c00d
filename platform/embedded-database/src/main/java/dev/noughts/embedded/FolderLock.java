package dev.noughts.embedded;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;

/** Keeps a second service out of a data folder. The system drops the lock when its process dies, so none goes stale. */
final class FolderLock {
    /** Closing any channel to a file drops the whole process's lock on it, so a held file is never opened again. */
    private static final Map<Path, FileChannel> HELD = new HashMap<>();

    private FolderLock() {}

    static synchronized void acquire(Path folder) throws IOException {
        if (HELD.containsKey(folder)) {
            throw inUse(folder);
        }
        FileChannel file =
                FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (file.tryLock() == null) {
            file.close();
            throw inUse(folder);
        }
        HELD.put(folder, file);
    }

    static synchronized void release(Path folder) {
        try (FileChannel file = HELD.get(folder)) {
            HELD.remove(folder, file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static CannotStart inUse(Path folder) {
        return new CannotStart("Another Noughts service is already using the data folder " + folder
                + ". Stop it, or give this one its own folder with --noughts.data-dir.");
    }
}
