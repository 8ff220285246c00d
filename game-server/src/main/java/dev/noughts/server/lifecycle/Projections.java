package dev.noughts.server.lifecycle;

import dev.noughts.command.CommandWorkers;
import dev.noughts.log.axon.Follower;
import dev.noughts.query.projection.Views;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** Every follower of the log, whichever node runs it. Health, metrics and the admin's status cover these. */
@Component
public final class Projections {
    private final List<Follower> followers = new ArrayList<>();

    Projections(Views views, CommandWorkers commandSide) {
        followers.add(views.follower());
        followers.addAll(commandSide.followers());
    }

    public List<Follower> all() {
        return List.copyOf(followers);
    }
}
