package dev.noughts.embedded;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Whom PostgreSQL runs as. It refuses to run as root, so root has two ways to be someone else. */
enum Account {
    /** A plain user runs it as themselves. */
    SELF(),

    /** In a new user namespace root appears as nobody, has no privileges, and still owns its files. */
    NAMESPACE("unshare", "-U"),

    /** Containers often refuse namespaces. This is the real nobody, let through root's private folders. */
    NOBODY(
            "setpriv",
            "--reuid=65534",
            "--regid=65534",
            "--clear-groups",
            "--securebits=+no_setuid_fixup",
            "--inh-caps=+dac_override",
            "--ambient-caps=+dac_override");

    private static final int ROOT_UID = 0;
    private static final int NOBODY_UID = 65534;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> prefix;

    Account(String... prefix) {
        this.prefix = List.of(prefix);
    }

    /** The account for a folder, which must be the user's own: PostgreSQL accepts nobody else's. */
    static Account forFolder(Path folder) throws IOException {
        if (Platform.CURRENT == Platform.WINDOWS) {
            return SELF;
        }
        // A new file tells who we are, even where the user has no name.
        Path ours = Files.createTempFile(folder, null, null);
        int uid = ownerOf(ours);
        Files.delete(ours);
        if (uid != ownerOf(folder)) {
            throw new CannotStart("%s belongs to the user %s. Run as that user, or choose another --noughts.data-dir."
                    .formatted(folder, Files.getOwner(folder).getName()));
        }
        if (uid != ROOT_UID) {
            return SELF;
        }
        return Stream.of(NAMESPACE, NOBODY)
                .filter(account -> Program.run(account.command("true")).succeeded())
                .findFirst()
                .orElseThrow(() -> new CannotStart("PostgreSQL does not run as root, and neither unshare nor setpriv"
                        + " works here. Run as a plain user, or set spring.datasource.url to an outside PostgreSQL."));
    }

    ProcessBuilder command(String program, String... arguments) {
        return Program.of(Stream.of(prefix, List.of(program), Arrays.asList(arguments))
                .flatMap(List::stream)
                .toList());
    }

    /** Gives the files to this account, since root may have used its other way last time. */
    void adopt(Path cluster) throws IOException {
        int uid = this == NOBODY ? NOBODY_UID : ROOT_UID;
        if (this == SELF || ownerOf(cluster) == uid) {
            return;
        }
        try (Stream<Path> tree = Files.walk(cluster)) {
            List<Path> files = tree.toList();
            // The top folder comes last, so that an interrupted change is taken up again.
            for (int i = files.size() - 1; i >= 0; i--) {
                Files.setAttribute(files.get(i), "unix:uid", uid, LinkOption.NOFOLLOW_LINKS);
            }
        }
    }

    private static int ownerOf(Path path) throws IOException {
        return (Integer) Files.getAttribute(path, "unix:uid");
    }
}
