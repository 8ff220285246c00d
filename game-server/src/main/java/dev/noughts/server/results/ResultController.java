package dev.noughts.server.results;

import dev.noughts.query.bus.Queries;
import dev.noughts.query.feed.ListResults;
import dev.noughts.query.feed.ResultFeed;
import dev.noughts.server.live.Waits;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.request.Values;
import dev.noughts.server.results.ResultPresenter.ResultJson;
import dev.noughts.server.web.Api;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** The feed of results. */
@RestController
record ResultController(Queries queries, ResultFeed feed, ResultPresenter presenter, Waits waits) {
    record ResultPage(String epoch, List<ResultJson> results) {}

    @GetMapping(Api.ROOT + "/admin/results")
    Object results(Parameters parameters) {
        long after = Values.wholeNumber("after", parameters.text("after").orElse("0"), 0, Long.MAX_VALUE);
        ListResults query = new ListResults(
                after, parameters.limit(), parameters.text("epoch").orElse(null));
        try (Waits.Wait wait = waits.admit(parameters, null)) {
            ListResults.Page now = queries.ask(query);
            return now.results().isEmpty() && !parameters.waitTime().isZero()
                    ? wait.until(feed.watch(now.readTo()), () -> show(queries.ask(query)))
                    : show(now);
        }
    }

    private ResultPage show(ListResults.Page page) {
        return new ResultPage(page.epoch(), presenter.present(page.results()));
    }
}
