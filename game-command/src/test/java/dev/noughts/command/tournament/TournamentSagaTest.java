package dev.noughts.command.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.command.bus.SagaManagers;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.command.ArrangeGame;
import dev.noughts.kernel.command.CancelGame;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.command.Withdraw;
import dev.noughts.kernel.event.Arrangement;
import dev.noughts.kernel.event.GameAborted;
import dev.noughts.kernel.event.GameDrawn;
import dev.noughts.kernel.event.GameWon;
import dev.noughts.kernel.event.Reason;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.rules.Arranging;
import dev.noughts.kernel.tournament.command.TournamentCommand.ScoreGame;
import dev.noughts.kernel.tournament.event.Score;
import dev.noughts.kernel.tournament.event.Terms;
import dev.noughts.kernel.tournament.event.TournamentEvent.Exit;
import dev.noughts.kernel.tournament.event.TournamentEvent.GameScheduled;
import dev.noughts.kernel.tournament.event.TournamentEvent.GameScored;
import dev.noughts.kernel.tournament.event.TournamentEvent.PlayerLeft;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentCancelled;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentCreated;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentFinished;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.axonframework.eventhandling.EventHandlerInvoker;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.eventhandling.GenericEventMessage;
import org.axonframework.eventhandling.Segment;
import org.axonframework.messaging.unitofwork.DefaultUnitOfWork;
import org.axonframework.messaging.unitofwork.UnitOfWork;
import org.axonframework.modelling.saga.repository.inmemory.InMemorySagaStore;
import org.axonframework.serialization.SimpleSerializedObject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TournamentSagaTest {
    private static final TournamentId ID = new TournamentId(new UUID(0, 2));
    private static final GameId GAME = GameId.inTournament(ID, 1, 1, 1);
    private static final PlayerId ADA = new PlayerId("ada");
    private static final PlayerId BOB = new PlayerId("bob");
    private static final Instant NOW = Instant.parse("2026-01-01T12:00:00Z");
    private static final Terms TERMS = Terms.of(
            "Cup", Terms.Format.ROUND_ROBIN, null, 1, Terms.Pace.AUTO, new Settings(Rules.CLASSIC, Mark.X, 60));
    private static final ArrangeGame ARRANGE = new ArrangeGame(
            GAME, ADA, BOB, TERMS.settings(), new Arrangement(null, new Arrangement.TournamentRound(ID, 1)));
    private static final Object STARTED = Arranging.arrange(ARRANGE, NOW).get(0);

    private final InMemorySagaStore store = new InMemorySagaStore();
    private final EventHandlerInvoker sagas = new TournamentEventsOnly(
            SagaManagers.of(TournamentSaga.class, TournamentSaga::new, store, List.of()), () -> {});

    @BeforeEach
    void scheduleAGame() throws Exception {
        assertThat(owedAfter(new TournamentCreated(ID, NOW, TERMS, null))).isEmpty();
        assertThat(owedAfter(new GameScheduled(ID, NOW, GAME, 1, ADA, BOB))).containsExactly(ARRANGE);
    }

    @Test
    void eachCommandIsOwedUntilItsEventArrives() throws Exception {
        assertThat(owedAfter(STARTED)).isEmpty();
        assertThat(owedAfter(new GameDrawn(GAME, NOW, Reason.FULL_BOARD)))
                .containsExactly(new ScoreGame(ID, GAME, Score.TIE, false));
        assertThat(owedAfter(new GameScored(ID, NOW, GAME, Score.TIE, false))).isEmpty();
        assertThat(store.size()).isOne();
        assertThat(owedAfter(new TournamentFinished(ID, NOW))).isEmpty();
        assertThat(store.size()).isZero();
    }

    @Test
    void whoeverLeavesFirstForfeitsOnceTheGameExists() throws Exception {
        assertThat(owedAfter(new PlayerLeft(ID, NOW, BOB, Exit.WITHDREW))).containsExactly(ARRANGE);
        assertThat(owedAfter(STARTED)).containsExactly(new Withdraw(GAME, BOB));
        assertThat(owedAfter(new PlayerLeft(ID, NOW, ADA, Exit.BANNED))).containsExactly(new Withdraw(GAME, BOB));
        assertThat(owedAfter(new GameWon(GAME, NOW, Mark.X, Reason.RESIGNATION, List.of(), true)))
                .containsExactly(new ScoreGame(ID, GAME, Score.X, true));
    }

    @Test
    void aWinStandsIfItsWinnerLeavesBeforeItIsReported() throws Exception {
        owedAfter(STARTED);
        owedAfter(new GameWon(GAME, NOW, Mark.O, Reason.TIMEOUT, List.of()));

        assertThat(owedAfter(new PlayerLeft(ID, NOW, BOB, Exit.WITHDREW)))
                .containsExactly(new ScoreGame(ID, GAME, Score.O, false));
    }

    @Test
    void itOutlivesACancelledTournamentUntilTheGamesHaveEnded() throws Exception {
        assertThat(owedAfter(new TournamentCancelled(ID, NOW))).containsExactly(ARRANGE);
        assertThat(owedAfter(STARTED)).containsExactly(new CancelGame(GAME, null));
        assertThat(owedAfter(new GameAborted(GAME, NOW, Reason.CANCELLED))).isEmpty();
        assertThat(store.size()).isZero();
    }

    /** A saga that is under way at an upgrade is read by the next release. */
    @Test
    void itsStoredFormStillOpens() {
        String stored = """
                {"tournament": "00000000-0000-0000-0000-000000000002", "over": false,
                 "terms": {"name": "Cup", "format": "round-robin", "rounds": null, "games": 1, "pace": "auto",
                           "size": {"rows": 3, "columns": 3, "inARow": 3}, "rule": "free", "first": "X",
                           "moveSeconds": 60, "clock": null, "opening": []},
                 "boards": [{"game": "GAME", "round": 1, "x": "ada", "o": "bob", "started": true, "leaver": "bob",
                             "result": "X", "forfeit": true}]}
                """.replace("GAME", GAME.toString());
        TournamentSaga saga = TournamentSagas.SERIALIZER.deserialize(new SimpleSerializedObject<>(
                stored, String.class, "dev.noughts.command.tournament.TournamentSaga", null));

        assertThat(saga.owed()).containsExactly(new ScoreGame(ID, GAME, Score.X, true));
        assertThat(TournamentSagas.SERIALIZER.serialize(saga, String.class).getData())
                .hasSameSizeAs(stored.replaceAll("\\s", ""));
    }

    private List<Object> owedAfter(Object event) throws Exception {
        EventMessage<?> message = GenericEventMessage.asEventMessage(event);
        UnitOfWork<?> batch = DefaultUnitOfWork.startAndGet(message);
        sagas.handle(message, Segment.ROOT_SEGMENT);
        batch.commit();
        return store.findSagas(TournamentSaga.class, TournamentSaga.OWES_COMMANDS).stream()
                .flatMap(id -> store.loadSaga(TournamentSaga.class, id).saga().owed().stream())
                .toList();
    }
}
