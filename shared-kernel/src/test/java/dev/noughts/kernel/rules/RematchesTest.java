package dev.noughts.kernel.rules;

import static dev.noughts.kernel.refusal.RefusalCode.GAME_NOT_OVER;
import static dev.noughts.kernel.refusal.RefusalCode.GAME_NOT_STARTED;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_A_PLAYER;
import static dev.noughts.kernel.refusal.RefusalCode.VERSION_CONFLICT;
import static dev.noughts.kernel.rules.Games.ADA;
import static dev.noughts.kernel.rules.Games.BOB;
import static dev.noughts.kernel.rules.Games.EVE;
import static dev.noughts.kernel.rules.Games.ID;
import static dev.noughts.kernel.rules.Games.aborted;
import static dev.noughts.kernel.rules.Games.assertRefused;
import static dev.noughts.kernel.rules.Games.guests;
import static dev.noughts.kernel.rules.Games.play;
import static dev.noughts.kernel.rules.Games.playing;
import static dev.noughts.kernel.rules.Games.started;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.Rematch;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.command.StartGame;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.identity.PlayerId;
import java.util.List;
import org.junit.jupiter.api.Test;

class RematchesTest {
    @Test
    void betweenPeopleItIsAnInvitationWithTheSameMarksInWhichTheOtherOpens() {
        Size size = new Size(4, 4, 3);

        assertThat(offer(play(playing(size, 30), 1, 5, 2, 6, 3), BOB, null))
                .isEqualTo(new StartGame(
                        ID.rematch(1),
                        BOB,
                        new Opponent.Invited(ADA),
                        Mark.O,
                        new Settings(new Rules(size), Mark.O, 30),
                        ID));
    }

    @Test
    void aGameThatWasCalledOffOrDeclinedDoesNotPassTheFirstMoveOn() {
        for (GameState game : List.of(playing(), playing(1), started(new Opponent.Invited(BOB)), guests(1, 2, 3))) {
            assertThat(offer(aborted(game), ADA, null).settings().first()).isEqualTo(Mark.X);
        }
    }

    @Test
    void theCallerMayChooseWhoOpens() {
        assertThat(offer(aborted(playing()), ADA, Mark.O).settings().first()).isEqualTo(Mark.O);
    }

    @Test
    void theComputerGuestsAndAnInvitedPlayerStayWhoTheyWere() {
        for (Opponent opponent :
                List.of(new Opponent.Computer(Level.EXPERT), new Opponent.Guest(BOB, EVE), new Opponent.Invited(BOB))) {
            assertThat(offer(aborted(started(opponent)), ADA, null).opponent()).isEqualTo(opponent);
        }
    }

    @Test
    void itNeedsAFinishedGameASeatAndAnOpponent() {
        assertRefused(GAME_NOT_OVER, () -> offer(playing(), ADA, null));
        assertRefused(NOT_A_PLAYER, () -> offer(aborted(playing()), EVE, null));
        assertRefused(GAME_NOT_STARTED, () -> offer(aborted(started(new Opponent.Link())), ADA, null));
        assertRefused(VERSION_CONFLICT, () -> Rematches.firstOffer(aborted(playing()), new Rematch(ID, ADA, null, 1)));
    }

    @Test
    void derivedIdsNeverChangeSinceStoredGamesAreFoundByThem() {
        assertThat(ID.rematch(2)).hasToString("f33b7c04-d104-3f96-8083-4f99165ef948");
        assertThat(GameId.quickMatch(Rules.CLASSIC, "60", 1)).hasToString("36bbeff5-532d-3362-8635-039c4370705e");
    }

    private static StartGame offer(GameState game, PlayerId caller, Mark first) {
        return Rematches.firstOffer(game, new Rematch(ID, caller, first, null));
    }
}
