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
        return variable("NOUGHTS_CONFIG_DIR").orElseGet(() -> usual("APPDATA", "XDG_CONFIG_HOME", ".config"));
    }

    /** Where a server on this machine keeps its data. */
    public Path data() {
        return variable("NOUGHTS_DATA_DIR")
                .or(() -> variable("NOUGHTS_DATADIR"))
                .orElseGet(() -> usual("LOCALAPPDATA", "XDG_DATA_HOME", ".local/share"));
    }

    private Path usual(String onWindows, String onLinux, String underHome) {
        Path home = variable("HOME").orElseGet(() -> Path.of(System.getProperty("user.home", "")));
        Path base;
        if (system.startsWith("Windows")) {
            base = variable(onWindows).orElse(home);
        } else if (system.startsWith("Mac")) {
            base = home.resolve("Library/Application Support");
        } else {
            base = variable(onLinux).filter(Path::isAbsolute).orElse(home.resolve(underHome));
        }
        return base.resolve("noughts");
    }

    private Optional<Path> variable(String name) {
        return shell.variable(name).map(Path::of);
    }
}
