package dev.noughts.server.socket;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import dev.noughts.command.bus.Commands;
import dev.noughts.command.game.Outcome;
import dev.noughts.kernel.command.PlayerRequest;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.server.games.GameRequests;
import dev.noughts.server.games.StartRequest;
import dev.noughts.server.json.Presenter;
import dev.noughts.server.limits.OpenRequestLimit;
import dev.noughts.server.limits.RateLimits;
import dev.noughts.server.live.Script;
import dev.noughts.server.live.Subscription;
import dev.noughts.server.live.Subscriptions;
import dev.noughts.server.request.Body;
import dev.noughts.server.request.Values;
import dev.noughts.server.security.Caller;
import dev.noughts.server.settings.Role;
import dev.noughts.server.settings.ServerSettings;
import dev.noughts.server.socket.Task.Reply;
import dev.noughts.server.web.LoadShedder;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** What each type of request means. It passes its route's checks, in the route's order, and sends the same message. */
@Component
record SocketRequests(
        ServerSettings settings,
        LoadShedder shedder,
        RateLimits limits,
        OpenRequestLimit room,
        SignIns signIns,
        Commands commands,
        Subscriptions subscriptions,
        Presenter presenter,
        InstantSource clock,
        JsonMapper json) {

    private enum Type {
        HELLO,
        START,
        MOVE,
        RESIGN,
        JOIN,
        ABORT,
        REMATCH,
        FOLLOW,
        WATCH,
        UNWATCH,
        PING
    }

    record GamePush(String type, String cursor, Object body) {}

    record FramePush(String type, Object body) {}

    record NextPush(String type, String game, String next) {}

    Task read(Body message, Conversation socket) {
        Type type = message.word("type", Type.class)
                .orElseThrow(
                        () -> INVALID_REQUEST.because("type is missing. Send {\"id\": 1, \"type\": \"ping\"}, say."));
        if (type == Type.HELLO) {
            socket.awaitHello();
        }
        if (type != Type.PING && type != Type.UNWATCH) {
            shedder.requireDatabase();
        }
        return switch (type) {
            case HELLO -> hello(message.allow("id", "type", "token"), socket);
            case START -> start(message, socket);
            case MOVE -> toGame(GameRequests::move, message, socket);
            case RESIGN -> toGame(GameRequests::resign, message, socket);
            case JOIN -> toGame(GameRequests::join, message, socket);
            case ABORT -> toGame(GameRequests::abort, message, socket);
            case REMATCH -> toGame(GameRequests::rematch, message, socket);
            case FOLLOW -> follow(message, socket);
            case WATCH -> watch(message, socket);
            case UNWATCH -> unwatch(message.allow("id", "type", "game"), socket);
            case PING -> ping(message, socket);
        };
    }

    /** For a request that is refused before it could count against a limit. */
    void countRefused(Conversation socket) {
        socket.caller()
                .ifPresentOrElse(
                        caller -> limits.command(caller.id()), () -> limits.anonymousRead(socket.peer.address));
    }

    private Task hello(Body message, Conversation socket) {
        String token = message.parameter("token").orElse("");
        return new Task(null, true, () -> new Reply(200, signIns.hello(token, socket)));
    }

    private Task start(Body message, Conversation socket) {
        Caller caller = caller(socket, Role.COMMAND);
        message.allow("id", "type", "body", "key");
        return command(null, caller, StartRequest.read(caller.id(), message.body("body")), message, socket);
    }

    private Task toGame(GameRequests.Reader type, Body message, Conversation socket) {
        Caller caller = caller(socket, Role.COMMAND);
        String game = message.allow("id", "type", "game", "body", "key").requiredText("game");
        PlayerRequest request = type.read(game, caller.id(), message.body("body"));
        return command(Values.gameId(game), caller, request, message, socket);
    }

    private Task command(
            @Nullable GameId game, Caller caller, PlayerRequest request, Body message, Conversation socket) {
        String key = message.parameter("key").map(Values::key).orElse(null);
        return new Task(game, false, () -> {
            signIns.requireCurrent(caller);
            Outcome outcome = commands.request(request, key, Outcome.class);
            Object body = presenter.after(outcome, outcome.game());
            socket.answeredWith(outcome.game());
            return new Reply(outcome.effect() == Outcome.Effect.CREATED ? 201 : 200, body);
        });
    }

    private Task follow(Body message, Conversation socket) {
        Caller caller = caller(socket, Role.QUERY);
        Long cursor =
                after(message.allow("id", "type", "after"), Long.MAX_VALUE).orElse(null);
        return asRead(null, true, socket, () -> {
            signIns.requireCurrent(caller);
            Runnable place = room.enterSubscription(socket.peer.address);
            Subscription games = subscriptions.toPlayer(caller.id(), cursor, socket::wasAnsweredWith, place);
            return subscribe(null, games, socket, next -> new GamePush("game", Long.toString(next.id()), next.data()));
        });
    }

    private Task watch(Body message, Conversation socket) {
        Runnable requireReader = signIns.reader(socket);
        settings.require(Role.QUERY);
        GameId game = Values.gameId(message.allow("id", "type", "game", "after").requiredText("game"));
        int after = after(message, Integer.MAX_VALUE).orElse(0L).intValue();
        return asRead(game, false, socket, () -> {
            requireReader.run();
            Runnable place = room.enterSubscription(socket.peer.address);
            return subscribe(
                    game,
                    subscriptions.toGameAndRematches(game, after, place),
                    socket,
                    next -> next.data() instanceof GameId rematch
                            ? new NextPush("next", game.toString(), rematch.toString())
                            : new FramePush("frame", next.data()));
        });
    }

    private Reply subscribe(
            @Nullable GameId game, Subscription to, Conversation socket, Function<Script.Message, Object> shape) {
        Pushes pushes = new Pushes(to, socket.peer, next -> json.writeValueAsBytes(shape.apply(next)));
        socket.subscribe(game, pushes);
        return new Reply(to.isComplete() ? 204 : 200, null, pushes);
    }

    private Task unwatch(Body message, Conversation socket) {
        GameId game = Values.gameId(message.requiredText("game"));
        return asRead(game, false, socket, () -> {
            socket.unsubscribe(game);
            return new Reply(200, null);
        });
    }

    private Task ping(Body message, Conversation socket) {
        socket.peer.wantsProbing(message.allow("id", "type", "probe").flag("probe"));
        return asRead(
                null,
                false,
                socket,
                () -> new Reply(200, Map.of("now", clock.instant().truncatedTo(ChronoUnit.MILLIS))));
    }

    private Task asRead(@Nullable GameId game, boolean holdsUp, Conversation socket, Supplier<Reply> work) {
        return new Task(game, holdsUp, () -> {
            socket.caller()
                    .ifPresentOrElse(
                            caller -> limits.read(caller.id()), () -> limits.anonymousRead(socket.peer.address));
            return work.get();
        });
    }

    private Caller caller(Conversation socket, Role role) {
        Caller caller = socket.caller().orElseThrow(signIns::nobody);
        settings.require(role);
        return caller;
    }

    private static Optional<Long> after(Body message, long most) {
        return message.parameter("after").map(text -> Values.wholeNumber("after", text, 0, most));
    }
}
