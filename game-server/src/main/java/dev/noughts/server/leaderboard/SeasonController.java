package dev.noughts.server.leaderboard;

import dev.noughts.command.bus.Commands;
import dev.noughts.command.season.StartSeason;
import dev.noughts.kernel.fairplay.SeasonStarted;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.season.ListSeasons;
import dev.noughts.server.request.Body;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.security.Operator;
import dev.noughts.server.web.Api;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Listing seasons, and starting the next. */
@RestController
record SeasonController(Commands commands, Queries queries, InstantSource clock) {

    @GetMapping(Api.ROOT + "/seasons")
    ListSeasons.All list() {
        return queries.ask(new ListSeasons(clock.instant().truncatedTo(ChronoUnit.MILLIS)));
    }

    @PostMapping(Api.ROOT + "/admin/seasons")
    ResponseEntity<ListSeasons.Entry> start(Operator operator, Body body, Parameters parameters) {
        Optional<String> name =
                body.allow("name").text("name").map(String::strip).filter(text -> !text.isEmpty());
        StartSeason.Started started = commands.order(
                new StartSeason(name.orElse(null), operator.because(null)),
                operator.requestKey(parameters, "seasons", name.orElse("")).orElse(null),
                StartSeason.Started.class);
        SeasonStarted season = started.season();
        ListSeasons.Entry begun = new ListSeasons.Entry(season.number(), season.name(), season.at(), null);
        if (started.isNew()) {
            return ResponseEntity.status(HttpStatus.CREATED).body(begun);
        }
        // It may have ended since.
        return ResponseEntity.ok(list().seasons().stream()
                .filter(entry -> entry.number() == season.number())
                .findAny()
                .orElse(begun));
    }
}
