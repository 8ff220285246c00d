package dev.noughts.faults.run;

import dev.noughts.faults.check.Checker;
import dev.noughts.faults.check.Finding;
import dev.noughts.faults.evidence.Act;
import dev.noughts.faults.evidence.Aftermath;
import dev.noughts.faults.evidence.Checkpoint;
import dev.noughts.faults.evidence.Command;
import dev.noughts.faults.evidence.Event;
import dev.noughts.faults.evidence.Evidence;
import dev.noughts.faults.evidence.GameView;
import dev.noughts.faults.evidence.History;
import dev.noughts.faults.evidence.Line;
import dev.noughts.faults.evidence.Ranked;
import dev.noughts.faults.evidence.Request;
import dev.noughts.faults.evidence.Views;
import dev.noughts.faults.evidence.Watched;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A copy of a run's evidence that a test can spoil. */
final class Forgery {
    final List<Event> log;
    final List<Request> requests;
    final List<Act> acts;
    final Map<String, Aftermath> aftermaths;
    final List<Checkpoint> checkpoints;
    final List<String> printed;
    private final List<Watched> streams;
    private final Map<String, List<Ranked>> boards;
    private final Evidence original;

    Forgery(Evidence original) {
        this.original = original;
        log = new ArrayList<>(original.log());
        requests = new ArrayList<>(original.history().requests());
        acts = new ArrayList<>(original.history().acts());
        aftermaths = new HashMap<>(original.views().aftermaths());
        checkpoints = new ArrayList<>(original.history().checkpoints());
        printed = new ArrayList<>(original.printed());
        streams = new ArrayList<>(original.history().streams());
        boards = new HashMap<>(original.views().boards());
    }

    Request acknowledgedMove() {
        return requests.stream()
                .filter(request -> request.answer() != null && request.command().kind() == Command.Kind.MOVE)
                .findFirst()
                .orElseThrow();
    }

    Event firstWin() {
        return log.stream()
                .filter(event -> event.text("reason").equals("line"))
                .findFirst()
                .orElseThrow();
    }

    Event first(String type) {
        return log.stream()
                .filter(event -> event.type().equals(type))
                .findFirst()
                .orElseThrow();
    }

    /** Counts the game that many times more, for its loser alone: losses change no rank, so only a recount can tell. */
    void countAgain(String board, GameView game, int times) {
        String loser = game.player(game.winner().equals("X") ? "O" : "X");
        List<Ranked> entries = new ArrayList<>(boards.get(board));
        entries.replaceAll(entry -> {
            Line line = entry.line();
            int losses = line.losses() + (line.player().equals(loser) ? times : 0);
            return new Ranked(
                    entry.rank(),
                    entry.provisional(),
                    new Line(line.player(), line.wins(), line.ties(), losses, line.rating(), line.deviation()));
        });
        boards.put(board, entries);
    }

    void changeLeader(String board, UnaryOperator<Line> change) {
        List<Ranked> entries = new ArrayList<>(boards.get(board));
        Ranked leader = entries.get(0);
        entries.set(0, new Ranked(leader.rank(), leader.provisional(), change.apply(leader.line())));
        boards.put(board, entries);
    }

    void changeStream(Consumer<List<Event>> change) {
        Watched stream = streams.get(0);
        List<Event> events = new ArrayList<>(stream.events());
        change.accept(events);
        streams.set(0, new Watched(stream.game(), events, stream.connections()));
    }

    /** Positions and the log's follower are made to agree with the forged log, so that they give nothing away. */
    Set<Finding.Promise> brokenPromises() {
        History history = new History(
                requests,
                acts,
                streams,
                log,
                checkpoints,
                original.history().bulletins(),
                original.history().surprises());
        Views views = new Views(
                original.views().games(),
                aftermaths,
                original.views().seasons(),
                boards,
                original.views().versus(),
                original.views().tournaments());
        return Checker.check(new Evidence(history, log, log.size(), views, printed, original.secrets())).stream()
                .map(Finding::promise)
                .collect(Collectors.toSet());
    }
}
