package dev.noughts.embedded;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;
import org.apache.commons.io.FileUtils;

/** The PostgreSQL that travels in the jar, as zonky packs it, for machines that have none. */
final class BundledPostgres {
    static final int MAJOR = 18;
    static final String VERSION = MAJOR + ".6";

    private static final String ADVICE =
            "Install PostgreSQL 15 or newer, or set spring.datasource.url to an outside one.";

    private BundledPostgres() {}

    static Installation unpackedIn(Path folder) throws IOException {
        Path home = folder.resolve("postgresql-" + VERSION + "-" + platform());
        Path bin = home.resolve("bin");
        Optional<Installation> unpacked = Installation.at(bin);
        if (unpacked.isPresent()) {
            return unpacked.get();
        }
        // A copied data folder may have lost the programs' links and modes.
        FileUtils.deleteDirectory(home.toFile());
        Path draft = PrivateFiles.draftOf(home);
        unpack(draft);
        PrivateFiles.publish(draft, home);
        return Installation.at(bin)
                .orElseThrow(() -> new CannotStart("The bundled PostgreSQL does not run on this machine (%s). %s"
                        .formatted(Installation.askVersion(bin).output(), ADVICE)));
    }

    private static void unpack(Path into) throws IOException {
        InputStream packed = BundledPostgres.class.getResourceAsStream("/postgres-" + platform() + ".txz");
        if (packed == null) {
            throw new CannotStart("This build carries no PostgreSQL for %s. %s".formatted(platform(), ADVICE));
        }
        try (packed;
                var tar = new TarArchiveInputStream(new XZCompressorInputStream(new BufferedInputStream(packed)))) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                if (entry.isDirectory()) {
                    continue;
                }
                Path target = entry.resolveIn(into);
                PrivateFiles.createFolder(PrivateFiles.folderOf(target));
                if (entry.isSymbolicLink()) {
                    Files.createSymbolicLink(target, Path.of(entry.getLinkName()));
                } else {
                    Files.copy(tar, target);
                    PrivateFiles.setMode(target, "rwx------");
                    PrivateFiles.flush(target);
                }
            }
        }
    }

    private static String platform() {
        String processor = System.getProperty("os.arch", "");
        return Platform.CURRENT.name().toLowerCase(Locale.ROOT) + "-"
                + processor.replace("amd64", "x86_64").replace("aarch64", "arm_64");
    }
}
