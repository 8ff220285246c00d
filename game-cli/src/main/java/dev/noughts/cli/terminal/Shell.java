package dev.noughts.cli.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.Optional;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jspecify.annotations.Nullable;

/** All that a command knows of the process around it. JLine is loaded only once a person is asked something. */
public final class Shell {
    private final Map<String, String> environment;
    private final InputStream in;
    private final Screen out;
    private final Screen err;
    private final @Nullable Charset terminal;
    private final boolean ownsProcess;
    private final Farewell farewell;
    private volatile @Nullable Keyboard keyboard;

    private Shell(
            Map<String, String> environment,
            InputStream in,
            Screen out,
            Screen err,
            @Nullable Charset terminal,
            boolean ownsProcess) {
        this.environment = environment;
        this.in = in;
        this.out = out;
        this.err = err;
        this.terminal = terminal;
        this.ownsProcess = ownsProcess;
        this.farewell = new Farewell(err);
    }

    /** A shell on any streams, none of them a terminal. */
    public static Shell of(Map<String, String> environment, InputStream in, OutputStream out, OutputStream err) {
        return new Shell(environment, in, new Screen(out, UTF_8, false), new Screen(err, UTF_8, false), null, false);
    }

    public static Shell ofThisProcess() {
        Map<String, String> environment = System.getenv();
        Charset terminal = terminalCharset();
        Charset charset = requireNonNullElse(terminal, UTF_8);
        boolean colour = terminal != null && allowsColour(environment);
        Screen out = new Screen(new FileOutputStream(FileDescriptor.out), charset, colour);
        Screen err = new Screen(new FileOutputStream(FileDescriptor.err), charset, false);
        return new Shell(environment, System.in, out, err, terminal, true);
    }

    /** An environment variable, unless it is unset or empty. */
    public Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    public InputStream in() {
        return in;
    }

    public Screen out() {
        return out;
    }

    public Screen err() {
        return err;
    }

    /** Whether a person is there: both input and output are a terminal. */
    public boolean isInteractive() {
        return terminal != null;
    }

    public boolean outIsTerminal() {
        return isTerminal(SystemStream.Output);
    }

    public Keyboard keyboard() {
        if (keyboard == null) {
            try {
                keyboard = terminal == null ? new PipedKeyboard(in, out) : new TerminalKeyboard(out, terminal);
            } catch (IOException e) {
                throw CliError.cannot("open", "the terminal", e);
            }
        }
        return keyboard;
    }

    /** A progress bar on standard error, which draws nothing unless that is a terminal. */
    public ProgressBar progress(String label) {
        return new ProgressBar(isTerminal(SystemStream.Error) ? err : null, label);
    }

    /** Says something by the way, from any thread: above an open prompt, or else on standard error. */
    public void notice(String words) {
        if (keyboard instanceof TerminalKeyboard person) {
            person.printAbove(Text.of(TextStyle.WARNING, words));
        } else {
            err.line(words);
        }
    }

    public Farewell farewell() {
        return farewell;
    }

    static boolean allowsColour(Map<String, String> environment) {
        return environment.getOrDefault("NO_COLOR", "").isEmpty() && !"dumb".equals(environment.get("TERM"));
    }

    private boolean isTerminal(SystemStream stream) {
        try {
            return ownsProcess && TerminalProvider.load("jni").isSystemStream(stream);
        } catch (IOException | LinkageError noNativeLibrary) {
            return isInteractive();
        }
    }

    @SuppressWarnings("SystemConsoleNull") // The case it warns of is the one that isTerminal covers.
    private static @Nullable Charset terminalCharset() {
        Console console = System.console();
        if (console == null || !isTerminal(console)) {
            return null;
        }
        // ASCII means that no locale is set, as in a container. The terminal itself all but surely speaks UTF-8.
        return console.charset().equals(US_ASCII) ? UTF_8 : console.charset();
    }

    /** Java 22 to 24 offer a console for pipes too, and a method to tell them apart. */
    private static boolean isTerminal(Console console) {
        try {
            return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException before22) {
            return true;
        }
    }
}
