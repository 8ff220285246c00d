package dev.noughts.embedded;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Where the data is kept unless a setting says otherwise. */
public final class DataFolder {
    private DataFolder() {}

    /** {@code noughts} in the user's data folder. It may not exist yet. */
    public static Path standard() {
        return standard(Platform.CURRENT, System.getenv(), Path.of(System.getProperty("user.home")));
    }

    static Path standard(Platform platform, Map<String, String> variables, Path accountHome) {
        Map<String, String> environment = platform.environment(variables);
        Path home = absolute(environment, "HOME").orElse(accountHome);
        Path usual = switch (platform) {
            case LINUX -> home.resolve(".local/share");
            case DARWIN -> home.resolve("Library/Application Support");
            case WINDOWS -> absolute(environment, "LOCALAPPDATA").orElse(accountHome.resolve("AppData/Local"));
        };
        return absolute(environment, "XDG_DATA_HOME").orElse(usual).resolve("noughts");
    }

    /** The XDG specification has an empty or relative value ignored. */
    private static Optional<Path> absolute(Map<String, String> environment, String variable) {
        return Optional.ofNullable(environment.get(variable)).map(Path::of).filter(Path::isAbsolute);
    }
}
