package dev.noughts.server.moderation;

import dev.noughts.command.moderation.CaseFiles;
import dev.noughts.kernel.fairplay.RatingChanges;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.query.ban.ListOwedBans;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.history.FindRatingChanges;
import dev.noughts.query.playergames.ListFollowedGames;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Answers the write side's questions from the views. */
@Component
record QueriedCaseFiles(Queries queries) implements CaseFiles {

    @Override
    public List<Played> finishedGames(PlayerId player, long after, int limit) {
        // It is past every unfinished game, so that none is listed.
        ListFollowedGames.Place from = new ListFollowedGames.Place(after, Long.MAX_VALUE);
        return queries.ask(new ListFollowedGames(player, from, Long.MAX_VALUE, limit)).entries().stream()
                .map(entry -> new Played(entry.place().ended(), entry.game()))
                .toList();
    }

    @Override
    public Map<GameId, RatingChanges> ratingChanges(List<GameState> games) {
        return queries.ask(new FindRatingChanges(games)).byGame();
    }

    @Override
    public List<PlayerId> owedBans() {
        return queries.ask(new ListOwedBans()).players();
    }
}
