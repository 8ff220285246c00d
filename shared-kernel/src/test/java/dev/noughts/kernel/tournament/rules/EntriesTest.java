package dev.noughts.kernel.tournament.rules;

import static dev.noughts.kernel.refusal.RefusalCode.ALREADY_SEATED;
import static dev.noughts.kernel.refusal.RefusalCode.FORBIDDEN;
import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_A_PLAYER;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_FOUND;
import static dev.noughts.kernel.refusal.RefusalCode.TOO_FEW_PLAYERS;
import static dev.noughts.kernel.refusal.RefusalCode.TOURNAMENT_FULL;
import static dev.noughts.kernel.refusal.RefusalCode.TOURNAMENT_OVER;
import static dev.noughts.kernel.refusal.RefusalCode.TOURNAMENT_STARTED;
import static dev.noughts.kernel.refusal.RefusalCode.VERSION_CONFLICT;
import static dev.noughts.kernel.tournament.TournamentStatus.CANCELLED;
import static dev.noughts.kernel.tournament.TournamentStatus.PLAYING;
import static dev.noughts.kernel.tournament.event.Terms.Format.ROUND_ROBIN;
import static dev.noughts.kernel.tournament.event.Terms.Format.SWISS;
import static dev.noughts.kernel.tournament.event.Terms.Pace.AUTO;
import static dev.noughts.kernel.tournament.event.Terms.Pace.MANUAL;
import static dev.noughts.kernel.tournament.rules.Cup.ADA;
import static dev.noughts.kernel.tournament.rules.Cup.BOB;
import static dev.noughts.kernel.tournament.rules.Cup.EVE;
import static dev.noughts.kernel.tournament.rules.Cup.ID;
import static dev.noughts.kernel.tournament.rules.Cup.NOW;
import static dev.noughts.kernel.tournament.rules.Cup.assertRefused;
import static dev.noughts.kernel.tournament.rules.Cup.terms;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.kernel.tournament.command.TournamentCommand.CancelTournament;
import dev.noughts.kernel.tournament.command.TournamentCommand.DropPlayer;
import dev.noughts.kernel.tournament.command.TournamentCommand.RemoveEntrant;
import dev.noughts.kernel.tournament.event.Terms;
import dev.noughts.kernel.tournament.event.TournamentEvent.Exit;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class EntriesTest {
    @Test
    void whoeverWithdrewBeforeTheStartMayComeBackButNotWhoeverWasRemoved() {
        Cup cup = Cup.open(2);

        assertThat(cup.withdraw(ADA).join(ADA).state().field().entrants()).containsExactly(BOB, ADA);
        assertRefused(FORBIDDEN, () -> remove(cup, ADA, BOB).join(BOB));
        assertRefused(ALREADY_SEATED, () -> cup.join(BOB));
        assertRefused(NOT_A_PLAYER, () -> cup.withdraw(EVE));
        assertRefused(NOT_FOUND, () -> remove(cup, ADA, EVE));
    }

    @Test
    void nobodyJoinsOneThatIsFullOrUnderWayOrAServices() {
        assertRefused(TOURNAMENT_FULL, () -> Cup.open(100).join(EVE));
        assertRefused(TOURNAMENT_FULL, () -> Cup.open(101));
        assertRefused(
                TOURNAMENT_STARTED, () -> Cup.open(3).start().withdraw(BOB).join(BOB));
        assertRefused(FORBIDDEN, () -> ofAService(ADA, BOB).join(EVE));
    }

    @Test
    void joiningAndWithdrawingInTurnComesToAnEnd() {
        Cup wavered = joinedAndLeft(10, turn -> EVE);
        Cup thronged = joinedAndLeft(2500, turn -> new PlayerId("passer-by-" + turn));

        assertRefused(FORBIDDEN, () -> wavered.join(EVE));
        assertThat(wavered.join(BOB).state().field().entrants()).containsExactly(BOB);
        assertRefused(TOURNAMENT_FULL, () -> thronged.join(BOB));
    }

    @Test
    void aServiceMustNameEnoughDifferentPlayers() {
        assertRefused(TOO_FEW_PLAYERS, () -> ofAService(ADA));
        assertRefused(INVALID_REQUEST, () -> ofAService(ADA, BOB, ADA));
    }

    @Test
    void onlyTheOrganiserOrAServiceRunsIt() {
        Cup cup = Cup.open(2);
        TournamentState state = cup.state();
        Cup cancelled = cup.after(Entries.cancel(state, new CancelTournament(ID, null, state.version()), NOW));

        assertThat(cancelled.state().status()).isEqualTo(CANCELLED);
        assertRefused(TOURNAMENT_OVER, cancelled::start);
        assertRefused(VERSION_CONFLICT, () -> Entries.cancel(state, new CancelTournament(ID, ADA, 1), NOW));
        assertRefused(FORBIDDEN, () -> Entries.cancel(state, new CancelTournament(ID, BOB, null), NOW));
        assertRefused(FORBIDDEN, () -> remove(cup, BOB, ADA));
        assertRefused(FORBIDDEN, () -> ofAService(ADA, BOB).start());
    }

    @Test
    void losingItsOrganiserCancelsItOnlyIfItWouldWaitForThem() {
        Cup manual = Cup.open(4, 1, MANUAL).start();

        assertThat(drop(Cup.open(4), ADA).status()).isEqualTo(CANCELLED);
        assertThat(drop(manual, ADA).status()).isEqualTo(CANCELLED);
        assertThat(drop(manual, BOB).status()).isEqualTo(PLAYING);
        for (Cup cup : List.of(Cup.open(4).start(), manual.play().next().play().next())) {
            assertThat(drop(cup, ADA).status()).isEqualTo(PLAYING);
            assertThat(drop(cup, ADA).field().gone()).containsEntry(ADA, Exit.BANNED);
        }
    }

    @Test
    void termsAreChecked() {
        Settings settings = new Settings(Rules.CLASSIC, Mark.X, null);

        assertThat(Terms.of(" Cup ", SWISS, 20, 2, AUTO, settings)).isEqualTo(terms(SWISS, 20, 2, AUTO));
        for (String name : List.of(" ", "a\nb", "x".repeat(65))) {
            assertRefused(INVALID_REQUEST, () -> Terms.of(name, SWISS, null, 1, AUTO, settings));
        }
        assertRefused(INVALID_REQUEST, () -> terms(ROUND_ROBIN, 3, 1, AUTO));
        assertRefused(INVALID_REQUEST, () -> terms(SWISS, 0, 1, AUTO));
        assertRefused(INVALID_REQUEST, () -> terms(SWISS, 21, 1, AUTO));
        assertRefused(INVALID_REQUEST, () -> terms(SWISS, null, 3, AUTO));
    }

    private static Cup joinedAndLeft(int turns, IntFunction<PlayerId> player) {
        Cup cup = Cup.open(0);
        for (int turn = 0; turn < turns; turn++) {
            cup = cup.join(player.apply(turn)).withdraw(player.apply(turn));
        }
        return cup;
    }

    private static Cup ofAService(PlayerId... players) {
        return Cup.create(null, terms(ROUND_ROBIN, null, 1, AUTO), List.of(players));
    }

    private static Cup remove(Cup cup, PlayerId by, PlayerId player) {
        return cup.after(Entries.remove(cup.state(), new RemoveEntrant(ID, by, player), NOW));
    }

    private static TournamentState drop(Cup cup, PlayerId player) {
        return cup.after(Entries.drop(cup.state(), new DropPlayer(ID, player, Exit.BANNED), NOW))
                .state();
    }
}
