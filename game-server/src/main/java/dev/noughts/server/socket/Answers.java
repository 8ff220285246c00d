package dev.noughts.server.socket;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import dev.noughts.server.problem.Problem;
import dev.noughts.server.problem.Problems;
import dev.noughts.server.request.Body;
import dev.noughts.server.request.BodyReader;
import dev.noughts.server.security.Caller;
import dev.noughts.server.socket.Task.Reply;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Gives each message of every socket one answer. It is read on its socket's thread, which never waits for the database. */
@Component
record Answers(SocketRequests requests, FairThreads threads, Problems problems, JsonMapper json) {
    static final CompletableFuture<?> DONE = CompletableFuture.completedFuture(null);

    private static final int TASK_BYTES = 600;

    record Answer(
            @Nullable JsonNode id, int status, @Nullable Object body) {}

    /** The socket's next message may be read once the result is complete. */
    CompletableFuture<?> give(byte[] bytes, boolean isText, Conversation socket) {
        if (!socket.peer.admit()) {
            return DONE;
        }
        try {
            Body message = BodyReader.message(bytes);
            JsonNode id = message.field("id").orElse(null);
            if (!isText || (id != null && !id.isValueNode())) {
                throw INVALID_REQUEST.because(
                        isText ? "id must be a number or text." : "The message is binary. Send it as text.");
            }
            return carryOut(id, requests.read(message, socket), TASK_BYTES + 2 * bytes.length, socket);
        } catch (RuntimeException failure) {
            answer(BodyReader.salvage(bytes, "id"), socket, () -> {
                requests.countRefused(socket);
                throw failure;
            });
            return DONE;
        }
    }

    private CompletableFuture<?> carryOut(@Nullable JsonNode id, Task task, int bytes, Conversation socket) {
        Object sender = socket.caller().<Object>map(Caller::id).orElse(socket.peer.address);
        CompletableFuture<?> done =
                socket.inTurn(task.game(), () -> answer(id, socket, task.work()), threads.admit(sender, bytes));
        return task.holdsUp() ? done : DONE;
    }

    private void answer(@Nullable JsonNode id, Conversation socket, Supplier<Reply> work) {
        Pushes pushes = null;
        byte[] answer;
        try {
            Reply reply = work.get();
            pushes = reply.pushes();
            answer = json.writeValueAsBytes(new Answer(id, reply.status(), reply.body()));
        } catch (RuntimeException | Error failure) {
            Problem problem = problems.of(failure);
            answer = json.writeValueAsBytes(new Answer(id, problem.status(), problem.body(socket.peer.prefix)));
        }
        socket.peer.answer(answer);
        Optional.ofNullable(pushes).ifPresent(Pushes::start);
    }
}
