package dev.noughts.cli.gomocup.bot;

import static dev.noughts.cli.json.ApiJson.MAPPER;
import static dev.noughts.cli.json.ApiJson.bind;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.cli.api.GameSnapshot;
import dev.noughts.cli.api.Participant;
import dev.noughts.cli.gomocup.bot.BotPlayer.Progress;
import dev.noughts.kernel.identity.GameId;
import java.time.Duration;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class BotAgendaTest {
    private static final Participant BOT = new Participant("bot", "Bot", true);
    private static final String INVITED = "\"status\": \"waiting\"";
    private static final String TO_MOVE = "\"status\": \"playing\", \"turn\": \"X\"";
    private static final String TO_WAIT = "\"status\": \"playing\", \"turn\": \"O\"";

    private long nanos;
    private final BotAgenda agenda = new BotAgenda(BOT, 1, () -> nanos);

    @Test
    void theNearestDeadlineComesFirstAndNoGameIsInTwoHands() {
        GameId unhurried = hear(1, 1, TO_MOVE);
        GameId later = hear(2, 1, TO_MOVE + ", \"deadline\": \"2027-01-01T00:00:09Z\"");
        GameId sooner = hear(3, 1, TO_MOVE + ", \"deadline\": \"2027-01-01T00:00:02Z\"");

        assertThat(agenda.poll()).contains(sooner);
        hear(3, 3, TO_MOVE);
        assertThat(agenda.poll()).contains(later);
        assertThat(agenda.poll()).contains(unhurried);
        assertThat(agenda.poll()).isEmpty();
        agenda.giveBack(sooner, Progress.AWAITS_NEWS);
        assertThat(agenda.poll()).contains(sooner);
    }

    @Test
    void anInvitationWaitsForAGameToEndOrFallDormant() {
        GameId first = hear(1, 1, INVITED);
        GameId second = hear(2, 1, INVITED);
        GameId third = hear(3, 1, INVITED);

        assertThat(agenda.poll()).contains(first);
        assertThat(agenda.poll()).isEmpty();
        agenda.giveBack(first, Progress.FINISHED);
        assertThat(agenda.poll()).contains(second);
        agenda.giveBack(second, Progress.AWAITS_NEWS);
        assertThat(agenda.poll()).isEmpty();
        nanos += Duration.ofMinutes(5).toNanos();
        assertThat(agenda.poll()).contains(third);
    }

    @Test
    void aGameIsLookedAtAgainAfterABreakButNotOnLateNewsOnceItIsFinished() {
        GameId game = hear(1, 1, TO_WAIT);
        agenda.giveBack(agenda.take(), Progress.AWAITS_NEWS);
        assertThat(agenda.poll()).isEmpty();

        agenda.doubtAll();
        assertThat(agenda.poll()).contains(game);
        agenda.giveBack(game, Progress.FINISHED);
        hear(1, 2, TO_MOVE);

        assertThat(agenda.poll()).isEmpty();
    }

    private GameId hear(int number, int version, String state) {
        String json = "{\"id\": \"" + new UUID(0, number) + "\", \"version\": " + version + ", " + state + """
                , "size": {"rows": 15, "columns": 15, "inARow": 5}, "first": "X", "moves": [], "host": "bot",
                "opponent": "player", "startedAt": "2027-01-01T00:00:00Z",
                "players": {"X": {"id": "bot", "name": "Bot", "kind": "human"}}}""";
        GameSnapshot game = bind(MAPPER.readTree(json), GameSnapshot.class);
        agenda.hear(game);
        return game.id();
    }
}
