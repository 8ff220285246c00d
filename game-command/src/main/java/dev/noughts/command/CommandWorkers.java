package dev.noughts.command;

import dev.noughts.command.clock.OpenGames;
import dev.noughts.command.clock.Timekeeper;
import dev.noughts.command.computer.ComputerMoves;
import dev.noughts.command.computer.ComputerSaga;
import dev.noughts.log.axon.Follower;
import dev.noughts.log.work.Worker;
import java.util.List;
import org.springframework.stereotype.Component;

/** What a node with the command role runs in the background. */
@Component
public final class CommandWorkers {
    private final List<Worker> workers;
    private final List<Follower> followers;

    CommandWorkers(ComputerSaga saga, ComputerMoves moves, OpenGames openGames, Timekeeper timekeeper) {
        this.followers = List.of(saga.follower(), openGames.follower());
        this.workers = List.of(moves, saga.follower(), saga.reminders(), openGames.follower(), timekeeper.loop());
    }

    public List<Worker> workers() {
        return workers;
    }

    public List<Follower> followers() {
        return followers;
    }
}
