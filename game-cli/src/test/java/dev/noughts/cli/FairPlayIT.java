package dev.noughts.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

/** Seasons, ratings, voids, bans and blocks. */
@ExtendWith(RealServer.Shared.class)
class FairPlayIT {
    @Test
    void aRatedWinReachesItsBoardsUntilItIsVoided(RealServer server) throws IOException {
        User operator = server.newUser();
        JsonNode winner = server.issue("Fern 小", false);
        JsonNode loser = server.issue("=Gus", false);
        operator.ask("admin", "seasons", "start", "Spring").failedWith("No season was started", "--yes");
        // A terminal with no size shows its prompt too.
        Program starting = operator.startInTerminalOf("cols 0 rows 0", "admin", "seasons", "start", "Spring");
        starting.once("(y/n)");
        assertThat(starting.type("y\n").ended().succeeded().out()).contains("Started Season 2 (Spring).");

        String game = operator.ask("admin", "games", "arrange", "Fern 小", "=Gus", "--tag", "fair & square")
                .gameId();
        Program resigning = server.newUser().as(loser).start("play", game).type("1\nresign\n");
        server.newUser().as(winner).tell("5/9", "play", game).succeeded();
        resigning.finish().succeeded();

        shows(operator, "X won by resignation \\(arranged\\) +X \\+\\d+, O -\\d+", "games", "--player", "=Gus");
        assertThat(operator.ask("watch", game).out()).containsPattern("Rating: Fern 小 \\+\\d+, =Gus -\\d+\\.");
        shows(operator, "(?s)\\(Spring\\), since.*two people.*1 +Fern 小 +1 +0 +0", "leaderboard", "--season");
        shows(operator, "1 +Fern 小 +1[6-9]\\d\\d\\?", "leaderboard", "--season", "2", "--rating");
        shows(operator, "two bots.*\nNobody", "leaderboard", "--bots");
        shows(operator, "Losses\n +1 +=Gus +0 +0 +1\n$", "leaderboard", "--tag", "fair & square", "--players", "=gus,");
        assertThat(operator.ask("leaderboard", "--season", "1").succeeded().out())
                .doesNotContain("Fern");
        operator.ask("leaderboard", "--season", "3").failedWith("no season 3");
        operator.ask("leaderboard", "--players", "=Gus", "Nobody Else").failedWith("Nobody Else");
        shows(operator, "2 .* current +Spring", "seasons");

        String[] csv = {
            "leaderboard", "--csv", "--players", "=Gus", winner.get("id").asString()
        };
        shows(operator, "^\uFEFFrank,name,id,wins,ties,losses\n1,Fern 小,.*\n2,\"?'=Gus.*\n$", csv);
        shows(withKey(operator, "results"), "losses,externalId\n.*,Fern 小\n", csv);

        User moderator = withKey(operator, "moderation");
        assertThat(moderator.ask(csv).succeeded().err()).contains("no external ids");
        server.newUser().as(winner).ask("leaderboard", "--bots", "--me").failedWith("Leave --me out");
        moderator.ask("admin", "void", game, "--reason", " ").failedWith("--reason");
        shows(moderator, "Voided .*Fern 小 \\(X\\) against", "admin", "void", game, "--reason", "Agreed beforehand");
        shows(operator, "\\(voided\\)", "games", "--player", "=Gus");
        shows(operator, "This game was voided", "replay", game);
        shows(moderator, "moderation +void-game +" + game + " +Agreed beforehand", "admin", "actions", "--limit", "1");
    }

    @Test
    void blocksAndBansStopPlayUntilTheyAreLifted(RealServer server) throws IOException {
        User calm = server.newUser().as(server.issue("Hedda", false));
        User pest = server.newUser().as(server.issue("Igor", false));
        User moderator = withKey(calm, "moderation");

        calm.ask("block", "igor").succeeded();
        assertThat(calm.ask("blocks").out()).contains("Igor");
        pest.ask("play", "--invite", "Hedda").failedWith("blocked");
        calm.ask("unblock", "Igor").succeeded();
        assertThat(calm.ask("blocks").out()).isEqualTo("You block nobody.\n");
        pest.tell("abort", "play", "--invite", "Hedda").succeeded();

        String game = pest.tell("1/8/7/9", "play").succeeded().gameId();
        moderator
                .ask("admin", "ban", "Igor", "--reason", "Spam", "--void-results")
                .failedWith("Nobody was banned");
        shows(moderator, "Banned Igor\\.", "admin", "ban", "igor", "--reason", "Spam", "--void-results", "--yes");
        shows(pest, "Banned", "account");
        pest.ask("play").failedWith("You are banned");
        shows(calm, "Igor +banned", "admin", "players", "list", "--search", "Igor");
        shows(calm, "This game was voided", "replay", game);

        moderator.ask("admin", "unban", "Igor", "--reason", "Sorry & 100% sure").succeeded();
        shows(pest, "your move", "play");
        shows(moderator, "lift-ban .*Sorry & 100% sure\n.*ban-player-and-void-results .*Spam", "admin", "actions");
    }

    private static User withKey(User operator, String scope) {
        Outcome key = operator.ask("admin", "keys", "add", scope, "--scopes", scope);
        return operator.with("NOUGHTS_ADMIN_TOKEN", key.succeeded().out().strip());
    }

    private static void shows(User user, String pattern, String... command) {
        await().untilAsserted(
                        () -> assertThat(user.ask(command).succeeded().out()).containsPattern(pattern));
    }
}
