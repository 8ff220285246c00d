package dev.noughts.compatibility;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The programs of the last release, and today's at the paths that it promised. */
enum Jar {
    SERVER("game-server/target/noughts-server.jar"),
    TERMINAL("game-cli/target/noughts-cli.jar"),
    RELEASED_SERVER(".ci/released/noughts-server.jar"),
    RELEASED_TERMINAL(".ci/released/noughts-cli.jar");

    static final Path ROOT = Path.of("..", "..");

    private final String path;

    Jar(String path) {
        this.path = path;
    }

    /** It sees these variables and no others, so that it cannot find a server or a token of whoever runs the tests. */
    ProcessBuilder with(Map<String, String> variables, String... arguments) {
        Path jar = ROOT.resolve(path);
        if (!Files.exists(jar)) {
            throw new IllegalStateException(path + " is missing. Run: .ci/build-release && mvn -DskipTests package");
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command =
                new ArrayList<>(List.of(java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar", jar.toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder program = new ProcessBuilder(command).redirectErrorStream(true);
        program.environment().clear();
        program.environment().putAll(variables);
        return program;
    }
}
