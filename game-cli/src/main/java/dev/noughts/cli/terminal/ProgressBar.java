package dev.noughts.cli.terminal;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A bar that redraws itself in place, and sweeps to and fro while the total is unknown. */
public final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 24;
    private static final long FRAME_MILLIS = 100;

    private final @Nullable Screen screen;
    private final String label;
    private final long start = System.nanoTime();
    private final ScheduledExecutorService painter = Executors.newSingleThreadScheduledExecutor();
    private long done;
    private long total;
    private int drawn;
    private int frame;

    ProgressBar(@Nullable Screen screen, String label) {
        this.screen = screen;
        this.label = label;
        if (screen != null) {
            var unused = painter.scheduleAtFixedRate(() -> paint(screen), 0, FRAME_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    public synchronized void update(long done, long total) {
        this.done = done;
        this.total = total;
    }

    /** The same bytes, which move the bar as they are read. */
    public InputStream following(InputStream bytes, long size) {
        return new FilterInputStream(bytes) {
            private long read;

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int count = in.read(into, offset, length);
                read += Math.max(0, count);
                update(read, size);
                return count;
            }
        };
    }

    @Override
    public synchronized void close() {
        painter.shutdown();
        if (screen != null && drawn > 0) {
            screen.write("\r" + " ".repeat(drawn) + "\r");
        }
    }

    static String bar(long done, long total, int frame) {
        if (total <= 0) {
            int room = WIDTH - 3;
            int left = room - Math.abs(frame % (2 * room) - room);
            return "[" + " ".repeat(left) + "###" + " ".repeat(room - left) + "]";
        }
        double part = Math.max(0, Math.min(1, (double) done / total));
        int filled = (int) (part * WIDTH);
        return "[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + (int) (part * 100) + "%";
    }

    private synchronized void paint(Screen screen) {
        if (!painter.isShutdown()) {
            long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start);
            String line = label + " " + bar(done, total, frame++) + " " + seconds + " s";
            drawn = Math.max(drawn, line.length());
            screen.write("\r" + line + " ".repeat(drawn - line.length()));
        }
    }
}
