package dev.noughts.server.wire;

import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.log.work.Failures;
import dev.noughts.log.work.Gate;
import dev.noughts.server.limits.TransitRoom;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.eclipse.jetty.ee11.servlet.ServletContextRequest;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.ByteBufferPool;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.stereotype.Component;

/**
 * Sends answers that are too large for the heap. Each is first written whole to a temporary file: so a slow client holds
 * nothing but that file, a failure is an ordinary refusal, and the length gives away a download that was cut short.
 */
@Component
public final class Spool {
    private static final int MOST_FILES = 8;
    private static final int MOST_FILES_PER_ADDRESS = 2;
    private static final int BUFFER_BYTES = 32 * 1024;
    private static final Duration TIME_LIMIT = Duration.ofMinutes(10);

    // Writing one takes a processor and a connection to the database.
    private final Gate writing = new Gate(1, Duration.ofSeconds(1), Spool::busy);
    private final List<String> addresses = new ArrayList<>();
    private final TransitRoom room;
    private final Failures failures;

    /** Writes all of an answer. */
    public interface Author {
        void writeTo(OutputStream out) throws IOException;
    }

    Spool(TransitRoom room, Failures failures) {
        this.room = room;
        this.failures = failures;
    }

    /** Returns once the file is written. It is sent when the application has set its headers and returned. */
    public void answer(HttpServletRequest servletRequest, Author author) {
        Request request = ServletContextRequest.getServletContextRequest(servletRequest);
        String address = Request.getRemoteAddr(request);
        admit(address);
        Request.addCompletionListener(request, failure -> release(address));
        writing.pass(() -> {
            try {
                FileChannel file = openFor(request);
                write(file, author, request);
                SlowClients.handOver(servletRequest, sender(request, file.position(0), file.size()));
                return file;
            } catch (IOException | UncheckedIOException e) {
                if (!(NestedExceptionUtils.getMostSpecificCause(e) instanceof ClosedChannelException)) {
                    failures.happened("temporary-files", e);
                }
                throw UNAVAILABLE.because("This node cannot write a temporary file. Tell whoever runs it.");
            }
        });
    }

    /** On Unix the file loses its name at once, so not even a crash leaves it behind. */
    private FileChannel openFor(Request request) throws IOException {
        FileChannel file = FileChannel.open(Files.createTempFile("noughts-", null), READ, WRITE, DELETE_ON_CLOSE);
        Request.addCompletionListener(request, failure -> close(file));
        return file;
    }

    /** A client that hangs up closes the file, which stops its author. */
    private void write(FileChannel file, Author author, Request request) throws IOException {
        Runnable endWatch = HangUp.watch(request, () -> close(file));
        try {
            author.writeTo(Channels.newOutputStream(file));
        } finally {
            endWatch.run();
        }
    }

    private void close(FileChannel file) {
        try {
            file.close();
        } catch (IOException e) {
            failures.happened("temporary-files", e);
        }
    }

    private SlowClients.Writer sender(Request request, FileChannel file, long length) {
        return (response, exchange) -> {
            TransitRoom.Place place = room.place(Request.getRemoteAddr(request));
            Request.addCompletionListener(request, failure -> place.leave());
            var connection = request.getConnectionMetaData().getConnection().getEndPoint();
            place.waitForClient(BUFFER_BYTES, TIME_LIMIT, why -> connection.close());
            var buffers = new ByteBufferPool.Sized(request.getComponents().getByteBufferPool(), true, BUFFER_BYTES);
            response.getHeaders().put(HttpHeader.CONTENT_LENGTH, length);
            Content.copy(Content.Source.from(buffers, file, 0, length), response, exchange);
        };
    }

    private synchronized void admit(String address) {
        if (addresses.size() >= MOST_FILES || Collections.frequency(addresses, address) >= MOST_FILES_PER_ADDRESS) {
            throw busy();
        }
        addresses.add(address);
    }

    private synchronized void release(String address) {
        addresses.remove(address);
    }

    private static Refusal busy() {
        return UNAVAILABLE.because("Too many large downloads are under way. Try again shortly.");
    }
}
