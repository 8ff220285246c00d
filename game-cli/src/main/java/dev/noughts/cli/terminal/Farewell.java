package dev.noughts.cli.terminal;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What to do and say if the command ends now, however it ends. */
public final class Farewell {
    private final Screen screen;
    private Supplier<@Nullable String> parting = () -> null;
    private @Nullable String doubt;

    Farewell(Screen screen) {
        this.screen = screen;
    }

    public void set(@Nullable String words) {
        setAction(() -> words);
    }

    /** Something to do on leaving, which gives the words. */
    public synchronized void setAction(Supplier<@Nullable String> action) {
        parting = action;
    }

    /** What is left uncertain while a command has no answer. */
    public synchronized void doubt(@Nullable String words) {
        doubt = words;
    }

    public synchronized void say() {
        screen.lines(take());
    }

    /** For a shutdown hook: a signal leaves the cursor in the middle of a line. */
    public synchronized void sayOnSignal() {
        List<Text> lines = take();
        if (!lines.isEmpty()) {
            screen.blank();
            screen.lines(lines);
        }
    }

    private List<Text> take() {
        List<Text> lines = Stream.of(doubt, parting.get())
                .filter(Objects::nonNull)
                .map(Text::of)
                .toList();
        doubt = null;
        set(null);
        return lines;
    }
}
