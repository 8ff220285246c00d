package dev.noughts.cli.files;

import dev.noughts.cli.terminal.Shell;
import java.nio.file.Path;
import java.util.Optional;

/** The user's folders, by each system's convention. */
public record Folders(Shell shell, String system) {
    public static Folders of(Shell shell) {
        return new Folders(shell, System.getProperty("os.name", ""));
    }

    /** Where the client keeps its tokens. */
    public Path config() {
        return variable("NOUGHTS_CONFIG_DIR").orElseGet(() -> usual("XDG_CONFIG_HOME", "APPDATA", ".config"));
    }

    /** Where a server on this machine keeps its data. */
    public Path data() {
        return variable("NOUGHTS_DATA_DIR")
                .or(() -> variable("NOUGHTS_DATADIR"))
                .map(this::expanded)
                .orElseGet(() -> usual("XDG_DATA_HOME", "LOCALAPPDATA", ".local/share"));
    }

    /** A shell does not expand the tilde in --data-dir=~/games. */
    public Path expanded(Path path) {
        return path.startsWith("~") ? home().resolve(Path.of("~").relativize(path)) : path;
    }

    private Path home() {
        return variable("HOME").orElseGet(() -> Path.of(System.getProperty("user.home", "")));
    }

    private Path usual(String anywhere, String onWindows, String underHome) {
        Path home = home();
        Path onUnix = home.resolve(system.startsWith("Mac") ? "Library/Application Support" : underHome);
        Path base = system.startsWith("Windows") ? variable(onWindows).orElse(home) : onUnix;
        return variable(anywhere).filter(Path::isAbsolute).orElse(base).resolve("noughts");
    }

    private Optional<Path> variable(String name) {
        return shell.variable(name).map(Path::of);
    }
}
