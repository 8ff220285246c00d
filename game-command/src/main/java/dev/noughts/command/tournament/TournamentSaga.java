package dev.noughts.command.tournament;

import static java.util.Objects.requireNonNull;
import static org.axonframework.modelling.saga.SagaLifecycle.associateWith;
import static org.axonframework.modelling.saga.SagaLifecycle.removeAssociationWith;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.event.GameEnded;
import dev.noughts.kernel.event.GameStarted;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.tournament.event.Terms;
import dev.noughts.kernel.tournament.event.TournamentEvent.GameScheduled;
import dev.noughts.kernel.tournament.event.TournamentEvent.GameScored;
import dev.noughts.kernel.tournament.event.TournamentEvent.PlayerEntered;
import dev.noughts.kernel.tournament.event.TournamentEvent.PlayerLeft;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentCreated;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentEnded;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.axonframework.modelling.saga.AssociationValue;
import org.axonframework.modelling.saga.SagaEventHandler;
import org.axonframework.modelling.saga.SagaLifecycle;
import org.axonframework.modelling.saga.StartSaga;
import org.jspecify.annotations.Nullable;

/**
 * The saga: one per tournament. It starts the games that are scheduled, ends those that cannot go on, and reports how
 * each came out. A command stays owed until its event arrives, so a crash delays it but cannot lose it.
 */
public final class TournamentSaga {
    static final String PLAYER = "player";
    static final String ORGANISER = "organiser";
    static final AssociationValue OWES_COMMANDS = new AssociationValue("owes", "commands");

    private static final String TOURNAMENT = "tournament";
    private static final String GAME = "gameId";

    @JsonProperty
    private @Nullable TournamentId tournament;

    @JsonProperty
    private @Nullable Terms terms;

    @JsonProperty
    private boolean over;

    @JsonProperty
    private List<OpenBoard> boards = new ArrayList<>();

    @StartSaga
    @SagaEventHandler(associationProperty = TOURNAMENT)
    void on(TournamentCreated event) {
        tournament = event.tournament();
        terms = event.terms();
        PlayerId organiser = event.organiser();
        if (organiser != null) {
            associateWith(ORGANISER, organiser.value());
        }
    }

    @SagaEventHandler(associationProperty = TOURNAMENT)
    void on(PlayerEntered event) {
        associateWith(PLAYER, event.player().value());
    }

    @SagaEventHandler(associationProperty = TOURNAMENT)
    void on(PlayerLeft event) {
        removeAssociationWith(PLAYER, event.player().value());
        boards.replaceAll(board -> board.without(event.player()));
        takeStock();
    }

    @SagaEventHandler(associationProperty = TOURNAMENT)
    void on(GameScheduled event) {
        associateWith(GAME, event.game().toString());
        boards.add(OpenBoard.of(event));
        takeStock();
    }

    @SagaEventHandler(associationProperty = GAME)
    void on(GameStarted event) {
        change(event.gameId(), OpenBoard::start);
    }

    @SagaEventHandler(associationProperty = GAME)
    void on(GameEnded event) {
        removeAssociationWith(GAME, event.gameId().toString());
        change(event.gameId(), board -> board.end(event));
    }

    @SagaEventHandler(associationProperty = TOURNAMENT)
    void on(GameScored event) {
        boards.removeIf(board -> board.game().equals(event.game()));
        takeStock();
    }

    @SagaEventHandler(associationProperty = TOURNAMENT)
    void on(TournamentEnded event) {
        over = true;
        takeStock();
    }

    TournamentId tournament() {
        return requireNonNull(tournament);
    }

    /** Sending any of them twice is harmless. */
    List<Object> owed() {
        // Made once, since that plays the opening through.
        Settings settings = requireNonNull(terms).settings();
        return boards.stream()
                .flatMap(board -> board.owed(tournament(), settings, over).stream())
                .toList();
    }

    private void change(GameId game, UnaryOperator<OpenBoard> change) {
        boards.replaceAll(board -> board.game().equals(game) ? change.apply(board) : board);
        takeStock();
    }

    private void takeStock() {
        // A cancelled tournament takes no more results, but its games must still end.
        boards.removeIf(board -> over && board.result() != null);
        if (over && boards.isEmpty()) {
            SagaLifecycle.end();
        } else if (owed().isEmpty()) {
            removeAssociationWith(OWES_COMMANDS.getKey(), OWES_COMMANDS.getValue());
        } else {
            associateWith(OWES_COMMANDS.getKey(), OWES_COMMANDS.getValue());
        }
    }
}
