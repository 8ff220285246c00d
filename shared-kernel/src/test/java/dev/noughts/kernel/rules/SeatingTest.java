package dev.noughts.kernel.rules;

import static dev.noughts.kernel.refusal.RefusalCode.ALREADY_SEATED;
import static dev.noughts.kernel.refusal.RefusalCode.ALREADY_WAITING;
import static dev.noughts.kernel.refusal.RefusalCode.GAME_OVER;
import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_A_PLAYER;
import static dev.noughts.kernel.refusal.RefusalCode.SEAT_TAKEN;
import static dev.noughts.kernel.refusal.RefusalCode.VERSION_CONFLICT;
import static dev.noughts.kernel.rules.Games.ADA;
import static dev.noughts.kernel.rules.Games.BOB;
import static dev.noughts.kernel.rules.Games.EVE;
import static dev.noughts.kernel.rules.Games.ID;
import static dev.noughts.kernel.rules.Games.NOW;
import static dev.noughts.kernel.rules.Games.aborted;
import static dev.noughts.kernel.rules.Games.assertRefused;
import static dev.noughts.kernel.rules.Games.guests;
import static dev.noughts.kernel.rules.Games.playing;
import static dev.noughts.kernel.rules.Games.started;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.command.JoinGame;
import dev.noughts.kernel.command.MatchPlayer;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.event.Seats;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.identity.PlayerId;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class SeatingTest {
    @Test
    void theComputerAndGuestsAreSeatedAtOnce() {
        assertThat(started(new Opponent.Computer(Level.EXPERT)).players())
                .isEqualTo(new Seats(ADA, new PlayerId("computer-expert")));
        GameState twoGuests = started(new Opponent.Guest(BOB, EVE));
        assertThat(twoGuests.players()).isEqualTo(new Seats(EVE, BOB));
        assertThat(twoGuests.participants()).containsExactlyInAnyOrder(ADA, BOB, EVE);
        assertThat(twoGuests.isTurnOf(ADA)).isTrue();
        assertThat(twoGuests.isTurnOf(EVE)).isFalse();
    }

    @Test
    void nobodyPlaysThemselves() {
        assertRefused(INVALID_REQUEST, () -> started(new Opponent.Invited(ADA)));
        assertRefused(INVALID_REQUEST, () -> started(new Opponent.Guest(BOB, BOB)));
        assertRefused(ALREADY_SEATED, () -> join(started(new Opponent.Link()), ADA));
    }

    @Test
    void anInvitationIsForOnePlayer() {
        GameState invitation = started(new Opponent.Invited(BOB));

        assertRefused(NOT_A_PLAYER, () -> join(invitation, EVE));
        assertThat(invitation.invited()).isEqualTo(BOB);
        assertThat(invitation.turn()).isNull();
        assertThat(join(invitation, BOB).invited()).isNull();
        assertThat(join(invitation, BOB).players()).isEqualTo(new Seats(ADA, BOB));
    }

    @Test
    void aLinkHasOneSeatWhileItWaits() {
        assertRefused(SEAT_TAKEN, () -> join(playing(), EVE));
        assertRefused(GAME_OVER, () -> join(aborted(started(new Opponent.Link())), EVE));
        assertRefused(
                VERSION_CONFLICT, () -> Seating.join(started(new Opponent.Link()), new JoinGame(ID, BOB, 2), NOW));
    }

    @Test
    void noOtherGameCanBeJoined() {
        assertRefused(NOT_A_PLAYER, () -> join(started(new Opponent.Anyone()), BOB));
        assertRefused(NOT_A_PLAYER, () -> join(started(new Opponent.Computer(Level.RANDOM)), BOB));
        assertRefused(NOT_A_PLAYER, () -> join(guests(), EVE));
    }

    @Test
    void aQuickMatchSeatsAnyoneButWhoeverWaitsInIt() {
        GameState waiting = started(new Opponent.Anyone());

        assertThat(assertRefused(ALREADY_WAITING, () -> Seating.match(waiting, new MatchPlayer(ID, ADA), NOW))
                        .facts())
                .containsEntry("gameId", ID.toString());
        GameState matched = waiting.after(Seating.match(waiting, new MatchPlayer(ID, BOB), NOW));
        assertThat(matched.players().o()).isEqualTo(BOB);
        assertRefused(SEAT_TAKEN, () -> Seating.match(matched, new MatchPlayer(ID, ADA), NOW));
    }

    @Test
    void sizesAndClocksHaveTheirLimits() {
        assertThat(Size.parse(" 20 X 3x20 ")).isEqualTo(new Size(20, 3, 20)).hasToString("20x3x20");
        for (String size : List.of("2x3x3", "3x2x3", "21x3x3", "3x21x3", "3x3x2", "3x4x5", "3x3")) {
            assertRefused(INVALID_REQUEST, () -> Size.parse(size));
        }
        assertThat(playing(Size.CLASSIC, 2).deadline()).isEqualTo(NOW.plusSeconds(2));
        assertThat(playing(Size.CLASSIC, 604_800).deadline()).isEqualTo(NOW.plus(Duration.ofDays(7)));
        assertRefused(INVALID_REQUEST, () -> new Settings(Rules.CLASSIC, Mark.X, 1));
        assertRefused(INVALID_REQUEST, () -> new Settings(Rules.CLASSIC, Mark.X, 604_801));
    }

    private static GameState join(GameState game, PlayerId player) {
        return game.after(Seating.join(game, new JoinGame(ID, player, null), NOW));
    }
}
