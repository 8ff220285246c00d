package dev.noughts.embedded;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import java.util.HexFormat;

/** A generated secret, kept in a file that only its owner can read. */
public final class SecretFile {
    private static final int RANDOM_BYTES = 32;

    private SecretFile() {}

    /**
     * The secret in the file, which is generated first if the file is missing or blank. Across processes, call this
     * only while the {@link EmbeddedDatabase} holds the data folder.
     */
    public static synchronized String readOrCreate(Path file) {
        try {
            // An editor may have added a byte-order mark and a line end.
            String kept = Files.exists(file)
                    ? Files.readString(file).replace("\uFEFF", "").strip()
                    : "";
            if (kept.isEmpty()) {
                return create(file);
            }
            keepPrivate(file);
            return kept;
        } catch (IOException e) {
            throw CannotStart.unusable(file, e);
        }
    }

    private static void keepPrivate(Path file) {
        try {
            PrivateFiles.restoreModes(file);
        } catch (IOException notOursToChange) {
            // An operator may mount a secret read-only, or under another owner.
        }
    }

    private static String create(Path file) throws IOException {
        byte[] random = new byte[RANDOM_BYTES];
        new SecureRandom().nextBytes(random);
        String secret = HexFormat.of().formatHex(random);
        // A temporary file is owner-only from its first moment.
        Path draft = Files.createTempFile(PrivateFiles.createFolder(PrivateFiles.folderOf(file)), ".secret", null);
        try {
            Files.writeString(draft, secret + "\n", StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            PrivateFiles.publish(draft, file);
        } finally {
            Files.deleteIfExists(draft);
        }
        return secret;
    }
}
