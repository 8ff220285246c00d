package dev.noughts.cli.terminal;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.concurrent.CompletableFuture;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** A person at a terminal, with line editing and history. */
final class TerminalKeyboard implements Keyboard {
    private final Screen screen;
    private final LineReader reader;

    TerminalKeyboard(Screen screen, Charset charset) throws IOException {
        this.screen = screen;
        Terminal terminal = TerminalBuilder.builder()
                .system(true)
                .ffm(false)
                .dumb(true)
                .encoding(charset)
                .stdinEncoding(charset)
                .stdoutEncoding(charset)
                .graphemeCluster(false)
                .build();
        // Between prompts JLine would let Ctrl-C kill the process before it has said how to resume.
        terminal.handle(
                Terminal.Signal.INT,
                signal -> System.exit(UserLeft.byInterrupt().exitCode()));
        this.reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.BRACKETED_PASTE, false)
                // An apostrophe or a backslash in a name is no shell syntax.
                .parser(new DefaultParser().quoteChars(new char[0]).escapeChars(null))
                .build();
    }

    @Override
    public String ask(Text prompt) {
        return read(prompt, null);
    }

    @Override
    public String askSecret(Text prompt) {
        return read(prompt, '*');
    }

    @Override
    public @Nullable String askUntil(CompletableFuture<?> news, Text prompt) {
        Interruption interruption = new Interruption();
        CompletableFuture<?> relay = news.thenRun(interruption::deliver);
        try {
            return news.isDone() ? null : ask(prompt);
        } catch (UserLeft leaving) {
            if (news.isDone()) {
                return null;
            }
            throw leaving;
        } finally {
            relay.cancel(false);
            interruption.withdraw();
        }
    }

    private String read(Text prompt, @Nullable Character mask) {
        try {
            // JLine expands % in a prompt, and a prompt holds names.
            return reader.readLine(screen.render(prompt).replace("%", "%%"), mask)
                    .strip();
        } catch (EndOfFileException e) {
            throw UserLeft.byChoice();
        } catch (UserInterruptException e) {
            throw UserLeft.byInterrupt();
        }
    }

    /** JLine gives up a prompt when its thread is interrupted. That must not strike once the prompt is over. */
    private static final class Interruption {
        private final Thread asker = Thread.currentThread();
        private boolean withdrawn;

        synchronized void deliver() {
            if (!withdrawn) {
                asker.interrupt();
            }
        }

        synchronized void withdraw() {
            withdrawn = true;
            Thread.interrupted();
        }
    }
}
