package dev.noughts.server.games;

import dev.noughts.kernel.command.PlayerRequest;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.server.limits.RateLimits;
import dev.noughts.server.problem.Problems;
import dev.noughts.server.request.Body;
import dev.noughts.server.request.BodyReader;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.security.Bearers;
import dev.noughts.server.security.Caller;
import dev.noughts.server.settings.Role;
import dev.noughts.server.settings.ServerSettings;
import dev.noughts.server.web.Api;
import dev.noughts.server.web.JsonAnswer;
import dev.noughts.server.web.LoadShedder;
import dev.noughts.server.web.ShortCut;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/**
 * Takes a player's command straight to its controller, since the servlet context, Spring Security and Spring MVC cost
 * more than deciding it. A request with anything unusual about its address or its token still goes that long way.
 */
@Component
record CommandShortCut(
        CommandController controller,
        Bearers bearers,
        LoadShedder shedder,
        RateLimits limits,
        Problems problems,
        ServerSettings settings,

        @Value("${server.servlet.context-path:}" + Api.ROOT + "/games")
        String games)
        implements ShortCut {
    private static final Pattern TO_GAME = Pattern.compile("/([-0-9a-f]{36})/([a-z]+)");
    private static final Map<String, GameRequests.Reader> COMMANDS = Map.of(
            "moves", GameRequests::move,
            "resign", GameRequests::resign,
            "join", GameRequests::join,
            "abort", GameRequests::abort,
            "rematch", GameRequests::rematch);

    @Override
    public boolean handle(Request request, Response response, Callback done) {
        BiFunction<PlayerId, Body, PlayerRequest> command = commandIn(request);
        if (command == null || !settings.roles().contains(Role.COMMAND)) {
            return false;
        }
        Object answer;
        try {
            answer = shedder.admit(() -> bearers.of(request) instanceof Caller caller
                    ? controller.send(read(command, caller.id(), request), new Parameters(request))
                    : null);
        } catch (RuntimeException failure) {
            answer = CompletableFuture.failedFuture(failure);
        }
        if (answer != null) {
            write(answer, response, done);
        }
        return answer != null;
    }

    private @Nullable BiFunction<PlayerId, Body, PlayerRequest> commandIn(Request request) {
        String path = request.getHttpURI().getPath();
        if (!request.getMethod().equals("POST") || !path.startsWith(games)) {
            return null;
        }
        if (path.equals(games)) {
            return StartRequest::read;
        }
        Matcher toGame = TO_GAME.matcher(path.substring(games.length()));
        GameRequests.Reader reader = toGame.matches() ? COMMANDS.get(toGame.group(2)) : null;
        return reader == null ? null : (player, body) -> reader.read(toGame.group(1), player, body);
    }

    private PlayerRequest read(BiFunction<PlayerId, Body, PlayerRequest> command, PlayerId player, Request request) {
        try {
            return command.apply(player, BodyReader.read(request));
        } catch (Refusal malformed) {
            // The bus counts the others.
            limits.command(player);
            throw malformed;
        }
    }

    private void write(Object answer, Response response, Callback done) {
        if (answer instanceof CompletableFuture<?> later) {
            var unused = later.thenAccept(ready -> write(ready, response, done)).exceptionally(failure -> {
                problems.of(Objects.requireNonNullElse(failure.getCause(), failure))
                        .writeTo(response, done);
                return null;
            });
        } else {
            ((JsonAnswer) answer).writeTo(response, done);
        }
    }
}
