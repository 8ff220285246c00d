package dev.noughts.query.tournament;

import static dev.noughts.query.TestGame.NOW;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.tournament.Fixture;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.kernel.tournament.event.Score;
import dev.noughts.kernel.tournament.event.Terms;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.kernel.tournament.event.TournamentEvent.Exit;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentCreated;
import dev.noughts.kernel.tournament.rules.Rounds;
import dev.noughts.log.EventLog;
import dev.noughts.log.LogEntry;
import dev.noughts.log.view.View;
import dev.noughts.log.view.ViewTables;
import dev.noughts.log.view.Views;
import dev.noughts.query.ViewFixture;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;

class TournamentProjectionTest {
    @RegisterExtension
    final ViewFixture fixture = new ViewFixture();

    private final TournamentId id = new TournamentId(UUID.randomUUID());
    private final List<TournamentEvent> events = new ArrayList<>();
    private final List<TournamentState> states = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void howeverItsLogIsBatchedTheTablesGiveWhatTheFoldGivesAndSoDoesAReadThatIsAheadOfThem(int seed) {
        Random random = new Random(seed);
        play(random, seed);

        for (int done = 0; done < events.size(); ) {
            int end = Math.min(events.size(), done + 1 + random.nextInt(12));
            List<LogEntry<?>> batch = fixture.givenUnprojected(events.subList(done, end));
            TournamentState expected = states.get(end - 1);
            assertThat(fixture.then(new FindTournament(id))).isEqualTo(expected);
            assertThat(fixture.then(new FindSummary(id, end))).isEqualTo(Summary.of(expected));

            view().project(batch, live());
            assertThat(stored().whole(id)).contains(expected);
            done = end;
        }
        assertThat(states)
                .allSatisfy(state -> assertThat(fixture.then(new FindSummary(id, state.version())))
                        .isEqualTo(Summary.of(state)));
    }

    @Test
    void aRebuildHandlesEachBatchBeforeTheLastIsStored() {
        play(new Random(5), 1);
        var ahead = view().ahead(live());

        Runnable unstored = () -> {};
        for (int done = 0; done < events.size(); done += 7) {
            Runnable next =
                    ahead.apply(fixture.givenUnprojected(events.subList(done, Math.min(events.size(), done + 7))));
            unstored.run();
            unstored = next;
        }
        unstored.run();

        assertThat(stored().whole(id)).contains(state());
    }

    @Test
    void aReadNeedsNoneOfTheEventsThatTheViewHasButTheFirst() {
        play(new Random(6), 1);
        fixture.given(events);
        live().sql("update event set type = 'Unreadable' where version > 1").update();

        assertThat(fixture.then(new FindTournament(id))).isEqualTo(state());
        assertThat(fixture.then(new FindSummary(id, 20))).isEqualTo(Summary.of(states.get(19)));
    }

    @Test
    void aPageOfLargeTournamentsIsCutShortAndTheNextGoesOnFromThere() {
        for (int i = 0; i < 3; i++) {
            fixture.given(List.of(new TournamentCreated(new TournamentId(UUID.randomUUID()), NOW, terms(1), null)));
        }
        live().sql("update view_tournament_step set entrants = 1000").update();

        ListTournaments.Page first = fixture.then(new ListTournaments(null, null, 50));
        ListTournaments.Page second = fixture.then(new ListTournaments(null, first.next(), 50));

        assertThat(first.tournaments()).hasSize(2);
        assertThat(second.tournaments()).hasSize(1).doesNotContainAnyElementsOf(first.tournaments());
        assertThat(second.next()).isNull();
    }

    /** A round-robin of five from which some leave. Even variants have two games a pairing, and the fourth is cancelled. */
    private void play(Random random, int variant) {
        add(new TournamentCreated(id, now(), terms(variant), new PlayerId("organiser")));
        IntStream.range(0, 7).forEach(i -> add(new TournamentEvent.PlayerEntered(id, now(), new PlayerId("p" + i))));
        add(new TournamentEvent.PlayerLeft(id, now(), new PlayerId("p1"), Exit.WITHDREW));
        add(new TournamentEvent.PlayerLeft(id, now(), new PlayerId("p2"), Exit.REMOVED));
        add(new TournamentEvent.TournamentStarted(id, now(), 5, state().field().entrants()));
        while (!state().isOver()) {
            List<TournamentEvent> due = Rounds.whatFollows(state(), (points, edges) -> Optional.empty(), now());
            List<PlayerId> active = state().field().active();
            if (!due.isEmpty()) {
                due.forEach(this::add);
            } else if (variant == 4 && state().rounds().size() == 4) {
                add(new TournamentEvent.TournamentCancelled(id, now()));
            } else if (active.size() > 2 && random.nextInt(5) == 0) {
                add(new TournamentEvent.PlayerLeft(id, now(), active.get(random.nextInt(active.size())), Exit.BANNED));
            } else {
                Fixture open = state().round().fixtures().stream()
                        .filter(game -> game.scheduled() && !game.isScored())
                        .findFirst()
                        .orElseThrow();
                add(new TournamentEvent.GameScored(
                        id, now(), open.game(), List.of(Score.values()).get(random.nextInt(4)), random.nextBoolean()));
            }
        }
    }

    private static Terms terms(int variant) {
        return Terms.of(
                "Cup",
                Terms.Format.ROUND_ROBIN,
                null,
                2 - variant % 2,
                Terms.Pace.AUTO,
                new Settings(new Rules(new Size(3, 3, 3)), variant < 3 ? Mark.X : Mark.O, 60));
    }

    private void add(TournamentEvent event) {
        states.add(TournamentState.evolve(events.isEmpty() ? null : state(), event));
        events.add(event);
    }

    private TournamentState state() {
        return states.get(states.size() - 1);
    }

    private Instant now() {
        return NOW.plusMillis(events.size());
    }

    private View view() {
        return fixture.bean(Views.class).all().stream()
                .filter(view -> view.name().equals("tournaments"))
                .findAny()
                .orElseThrow();
    }

    private ViewTables live() {
        return ViewTables.live(fixture.bean(JdbcClient.class));
    }

    private TournamentReader stored() {
        return new TournamentReader(live(), fixture.bean(EventLog.class));
    }
}
