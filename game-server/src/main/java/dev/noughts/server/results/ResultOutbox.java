package dev.noughts.server.results;

import dev.noughts.kernel.fairplay.GameVoided;
import dev.noughts.query.feed.ListResults;
import dev.noughts.query.feed.ResultFeed;
import dev.noughts.server.results.ResultPresenter.ResultJson;
import dev.noughts.webhooks.Outbox;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Gives webhooks the feed's results. */
@Component
record ResultOutbox(ResultFeed feed, ResultPresenter presenter, JsonMapper json) implements Outbox {
    record Payload(String type, Instant timestamp, ResultJson data) {}

    @Override
    public Bundle after(long position, int limit) {
        ListResults.Page page = feed.after(position, limit);
        List<ResultJson> shown = presenter.present(page.results());
        List<Letter> letters = IntStream.range(0, shown.size())
                .mapToObj(i -> letter(page.results().get(i), shown.get(i)))
                .toList();
        return new Bundle(letters, page.readTo());
    }

    @Override
    public int countAfter(long position, int most) {
        return feed.countAfter(position, most);
    }

    private Letter letter(ListResults.Item item, ResultJson result) {
        GameVoided voiding = item.voiding();
        String what = voiding == null ? "finished" : "voided";
        Instant at = voiding == null ? item.game().updatedAt() : voiding.at();
        // A log that has lost events uses their positions again, and may see a game end again, in another way.
        String id = what + "_" + item.game().id() + "_" + at.toEpochMilli();
        return new Letter(result.position(), id, json.writeValueAsString(new Payload("game." + what, at, result)));
    }
}
