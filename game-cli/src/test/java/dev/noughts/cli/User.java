package dev.noughts.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Runs the packaged client with one person's folder and settings. */
record User(Path home, Map<String, String> environment, List<Program> started) {
    static final Path EXAMPLE_BOT = Path.of("../examples/bot.py").toAbsolutePath();

    User with(String variable, String value) {
        var more = new HashMap<>(environment);
        more.put(variable, value);
        return new User(home, more, started);
    }

    /** With this player's token in the environment. */
    User as(JsonNode player) {
        return with("NOUGHTS_TOKEN", player.get("token").asString());
    }

    Program start(String... arguments) {
        return start(environment, Program.client(arguments));
    }

    /**
     * On a pseudo-terminal, from util-linux's {@code script}. At a prompt Ctrl-C is a key, but between two it is SIGINT,
     * which a build in the background ignores and passes on as ignored. So that is reset.
     */
    Program startInTerminal(String... arguments) {
        return startInTerminalOf("cols 100 rows 40", arguments);
    }

    Program startInTerminalOf(String size, String... arguments) {
        var inTerminal = new HashMap<>(environment);
        inTerminal.putAll(Map.of("TERM", "xterm", "SHELL", "/bin/sh"));
        String command = Program.client(arguments).stream()
                .collect(joining("' '", "stty " + size + "; exec env --default-signal=INT '", "'"));
        return start(inTerminal, List.of("script", "-qefc", command, "/dev/null"));
    }

    Program startExampleBot(String... name) {
        List<String> arguments = new ArrayList<>(List.of("--server", environment.get("NOUGHTS_SERVER")));
        arguments.addAll(List.of(name));
        return startBot(EXAMPLE_BOT, arguments.toArray(String[]::new));
    }

    Program startBot(Path script, String... arguments) {
        List<String> command = new ArrayList<>(List.of("python3", "-u", script.toString()));
        command.addAll(List.of(arguments));
        return start(with("HOME", home.toString()).with("no_proxy", "*").environment, command);
    }

    /** Pipes in these lines, separated by {@code /}. */
    Outcome pipe(String lines, String... arguments) {
        return start(arguments).type(lines.replace('/', '\n') + "\n").finish();
    }

    /** The same code inside this process, to spare a JVM where a test only looks something up. */
    Outcome ask(String... arguments) {
        return Outcome.of(environment, new byte[0], arguments);
    }

    /** As {@link #pipe}, inside this process. */
    Outcome tell(String lines, String... arguments) {
        return Outcome.of(environment, (lines.replace('/', '\n') + "\n").getBytes(UTF_8), arguments);
    }

    private Program start(Map<String, String> variables, List<String> command) {
        var program = new Program(home, variables, command);
        started.add(program);
        return program;
    }
}
