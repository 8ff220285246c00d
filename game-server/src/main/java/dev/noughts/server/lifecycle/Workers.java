package dev.noughts.server.lifecycle;

import dev.noughts.command.CommandWorkers;
import dev.noughts.command.clock.SharedClock;
import dev.noughts.log.work.Worker;
import dev.noughts.query.live.LiveFeed;
import dev.noughts.query.projection.Views;
import dev.noughts.query.upkeep.Rebuild;
import dev.noughts.server.players.Departures;
import dev.noughts.server.settings.Role;
import dev.noughts.server.settings.ServerSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/**
 * Runs the background work of this node's roles. It starts once the port is open and stops before it closes, so the
 * clocks run only while players can move, and other nodes take over while this one finishes its requests.
 */
@Component
final class Workers implements SmartLifecycle {
    private final List<Worker> workers = new ArrayList<>();
    private volatile boolean running;

    Workers(
            ServerSettings settings,
            LiveFeed feed,
            CommandWorkers commandSide,
            Views views,
            Rebuild rebuild,
            SharedClock clock,
            Departures departures) {
        workers.addAll(List.of(feed, clock.loop()));
        if (settings.roles().contains(Role.COMMAND)) {
            workers.addAll(commandSide.workers());
            workers.add(departures.loop());
        }
        if (settings.roles().contains(Role.QUERY)) {
            workers.addAll(List.of(views.follower(), rebuild.loop()));
        }
    }

    @Override
    public void start() {
        workers.forEach(Worker::start);
        running = true;
    }

    @Override
    public void stop() {
        running = false;
        CompletableFuture.allOf(workers.stream()
                        .map(worker -> CompletableFuture.runAsync(worker::stop, task -> new Thread(task).start()))
                        .toArray(CompletableFuture[]::new))
                .join();
    }

    @Override
    public boolean isRunning() {
        return running;
    }
}
