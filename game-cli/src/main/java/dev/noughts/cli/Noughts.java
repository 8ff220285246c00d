package dev.noughts.cli;

import static dev.noughts.cli.json.ApiJson.MAPPER;
import static java.util.Objects.requireNonNullElse;

import dev.noughts.cli.account.AccountCommand;
import dev.noughts.cli.account.BlockCommand;
import dev.noughts.cli.admin.AdminCommand;
import dev.noughts.cli.api.GameSnapshot;
import dev.noughts.cli.gomocup.bot.BotCommand;
import dev.noughts.cli.gomocup.brain.BrainCommand;
import dev.noughts.cli.http.Client;
import dev.noughts.cli.http.Transport;
import dev.noughts.cli.json.JsonFaults;
import dev.noughts.cli.lists.BlocksCommand;
import dev.noughts.cli.lists.GamesCommand;
import dev.noughts.cli.lists.LeaderboardCommand;
import dev.noughts.cli.lists.SeasonsCommand;
import dev.noughts.cli.play.PlayCommand;
import dev.noughts.cli.replay.ConvertCommand;
import dev.noughts.cli.replay.ReplayCommand;
import dev.noughts.cli.replay.WatchCommand;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Misuse;
import dev.noughts.cli.terminal.Screen;
import dev.noughts.cli.terminal.Shell;
import dev.noughts.cli.terminal.UserLeft;
import dev.noughts.cli.tournament.TournamentsCommand;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import tools.jackson.core.JacksonException;

/** The {@code noughts} command. */
@Command(
        name = "noughts",
        description = "Tic-tac-toe and its larger boards, in a terminal.",
        footer = "%nStart with \"noughts serve\" in one terminal and \"noughts play\" in another.%n"
                + "\"noughts COMMAND --help\" lists a command's options.")
public final class Noughts extends Client {
    private static final int FAILED = 1;
    private static final int MISUSED = 2;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = 98,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            order = 99,
            description = "Show the version.")
    boolean version;

    private Noughts(Shell shell) {
        super(shell);
    }

    public static void main(String[] arguments) {
        // picocli would load java.sql and java.time for converters that no option uses.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        boolean isBrain = arguments.length > 0 && arguments[0].equals("brain");
        if (!isBrain && Stream.of(arguments).noneMatch(word -> word.matches("-h|--help|-V|--version"))) {
            // The mapper takes as long to load as the command line takes to read, so another core does it meanwhile.
            new Thread(() -> MAPPER.readerFor(GameSnapshot.class), "warm-up").start();
        }
        Shell shell = Shell.ofThisProcess();
        Runtime.getRuntime().addShutdownHook(new Thread(shell.farewell()::sayOnSignal));
        int exitCode = run(shell, arguments);
        Transport.stopAll();
        System.exit(exitCode);
    }

    /** Runs one command, and returns its exit code. */
    public static int run(Shell shell, String... arguments) {
        try {
            return execute(shell, arguments);
        } catch (ParameterException misuse) {
            explain(shell, misuse);
            return MISUSED;
        } catch (UserLeft leaving) {
            return leaving.exitCode();
        } catch (CliError failure) {
            shell.err().line("noughts: " + failure.getMessage());
            return FAILED;
        } catch (JacksonException fault) {
            shell.err()
                    .line("noughts: The server's answer is not what a Noughts server sends. "
                            + JsonFaults.explain(fault));
            return FAILED;
        } catch (RuntimeException bug) {
            StringWriter trace = new StringWriter();
            bug.printStackTrace(new PrintWriter(trace));
            shell.err().line("noughts: This should not have happened. Please report it, with these lines:");
            shell.err().lines(trace.toString().replace("\t", "  "));
            return FAILED;
        } finally {
            shell.farewell().say();
        }
    }

    private static int execute(Shell shell, String[] arguments) {
        String first = arguments.length == 0 ? "" : arguments[0];
        CommandLine.ParseResult parsed = commandLine(shell, first).parseArgs(arguments);
        List<CommandLine> path = parsed.asCommandLineList();
        CommandLine last = path.get(path.size() - 1);
        if (parsed.isVersionHelpRequested()) {
            String version = Noughts.class.getPackage().getImplementationVersion();
            shell.out().line("noughts " + requireNonNullElse(version, "(not packaged)"));
            return 0;
        }
        if (path.stream().anyMatch(CommandLine::isUsageHelpRequested)) {
            usage(last, shell.out());
            return 0;
        }
        if (!last.getSubcommands().isEmpty()) {
            usage(last, shell.err());
            return MISUSED;
        }
        try {
            return new CommandLine.RunLast().execute(parsed);
        } catch (CommandLine.ExecutionException e) {
            if (e.getCause() instanceof Misuse misuse) {
                throw new ParameterException(last, misuse.getMessage());
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Reading a command's annotations is much of the start-up time, so when one is named the others are left out. */
    private static CommandLine commandLine(Shell shell, String firstArgument) {

        Map<String, Object> commands = new LinkedHashMap<>();
        commands.put("serve", new ServeCommand());
        commands.put("play", new PlayCommand());
        commands.put("watch", new WatchCommand());
        commands.put("replay", new ReplayCommand());
        commands.put("convert", new ConvertCommand());
        commands.put("games", new GamesCommand());
        commands.put("leaderboard", new LeaderboardCommand());
        commands.put("seasons", new SeasonsCommand());
        commands.put("tournament", new TournamentsCommand());
        commands.put("brain", new BrainCommand());
        commands.put("bot", new BotCommand());
        commands.put("account", new AccountCommand());
        commands.put("block", new BlockCommand());
        commands.put("unblock", new BlockCommand.Unblock());
        commands.put("blocks", new BlocksCommand());
        commands.put("admin", new AdminCommand());
        if (commands.containsKey(firstArgument)) {
            commands.keySet().retainAll(List.of(firstArgument));
        } else {
            commands.put("completion", new CompletionCommand());
        }
        CommandLine line = new CommandLine(new Noughts(shell));
        commands.forEach(line::addSubcommand);
        line.setExpandAtFiles(false);
        OptionValues.teach(line);
        return line;
    }

    private static void usage(CommandLine command, Screen screen) {
        command.getCommandSpec().usageMessage().sortOptions(false).abbreviateSynopsis(true);
        screen.lines(command.getUsageMessage(CommandLine.Help.Ansi.OFF));
    }

    private static void explain(Shell shell, ParameterException misuse) {
        String why = String.valueOf(misuse.getMessage())
                .replaceFirst("^Error: ", "")
                .replaceFirst("^Unmatched arguments? (at|from) index \\d+:", "Did not expect");
        shell.err().line("noughts: " + why);
        if (misuse instanceof CommandLine.UnmatchedArgumentException unmatched
                && !unmatched.getSuggestions().isEmpty()) {
            shell.err().line("Did you mean " + String.join(" or ", unmatched.getSuggestions()) + "?");
        }
        shell.err().line("See \"" + misuse.getCommandLine().getCommandSpec().qualifiedName() + " --help\".");
    }
}
