package dev.noughts.cli.terminal;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Supplier;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** A person at a terminal, with line editing and history. */
final class TerminalKeyboard implements Keyboard {
    private static final long TICK = 250;

    private final Screen screen;
    private final LineReaderImpl reader;
    private final ScheduledExecutorService ticker = Executors.newSingleThreadScheduledExecutor();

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
        if (terminal.getColumns() == 0) {
            // Nobody has given this terminal a size, and JLine would find no room for a prompt.
            terminal.setSize(Size.of(80, 24));
        }
        // Between prompts JLine would let Ctrl-C kill the process before it has said how to resume.
        terminal.handle(
                Terminal.Signal.INT,
                signal -> System.exit(UserLeft.byInterrupt().exitCode()));
        this.reader = (LineReaderImpl) LineReaderBuilder.builder()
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
    public @Nullable String askUntil(CompletableFuture<?> news, Supplier<Text> prompt) {
        OpenPrompt open = new OpenPrompt();
        CompletableFuture<?> unused = news.whenComplete((result, fault) -> open.interrupt());
        Future<?> ticking = ticker.scheduleWithFixedDelay(() -> open.redraw(prompt.get()), TICK, TICK, MILLISECONDS);
        try {
            return news.isDone() ? null : ask(prompt.get());
        } catch (UserLeft leaving) {
            if (news.isDone()) {
                return null;
            }
            throw leaving;
        } finally {
            ticking.cancel(false);
            open.close();
        }
    }

    /** Keeps what has been typed so far. */
    void printAbove(Text line) {
        reader.printAbove(screen.render(line));
    }

    /** JLine expands % in a prompt, and a prompt holds names. */
    private String pattern(Text prompt) {
        return screen.render(prompt).replace("%", "%%");
    }

    private String read(Text prompt, @Nullable Character mask) {
        try {
            return reader.readLine(pattern(prompt), mask).strip();
        } catch (EndOfFileException e) {
            throw UserLeft.byChoice();
        } catch (UserInterruptException e) {
            throw UserLeft.byInterrupt();
        }
    }

    /** What other threads do to a prompt. None of it must strike once the prompt is over. */
    private final class OpenPrompt {
        private final Thread asker = Thread.currentThread();
        private boolean closed;

        /** JLine gives up a prompt when its thread is interrupted. */
        synchronized void interrupt() {
            if (!closed) {
                asker.interrupt();
            }
        }

        /** JLine writes only what differs. A dumb terminal cannot go back to it. */
        synchronized void redraw(Text prompt) {
            if (!closed && reader.isReading() && !reader.getTerminal().getType().startsWith(Terminal.TYPE_DUMB)) {
                reader.setPrompt(pattern(prompt));
                reader.callWidget(LineReader.REDISPLAY);
            }
        }

        synchronized void close() {
            closed = true;
            Thread.interrupted();
        }
    }
}
