package dev.noughts.server.leaderboard;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.text.Words;
import dev.noughts.players.Directory;
import dev.noughts.query.standing.LeaderboardKey;
import dev.noughts.server.request.Parameters;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.IsoFields;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.stereotype.Component;

/** Which leaderboard a request asks for. */
@Component
record LeaderboardChoice(Directory directory, InstantSource clock) {
    private static final Pattern WEEK = Pattern.compile("(\\d{4})-?[Ww](\\d{1,2})");

    private enum Order {
        WINS,
        RATING
    }

    LeaderboardKey read(Parameters parameters) {
        boolean rated = parameters.word("by", Order.class).orElse(Order.WINS) == Order.RATING;
        Optional<String> size = parameters.text("size");
        Optional<String> period = parameters.text("period").filter(text -> !text.equalsIgnoreCase("all"));
        Optional<String> host = parameters.text("host");
        if (Collections.frequency(List.of(rated, period.isPresent(), host.isPresent()), true) > 1) {
            throw INVALID_REQUEST.because("period, host and by=rating are separate boards. Ask for one of them.");
        }
        if (rated) {
            return LeaderboardKey.ofRatings(size.map(Rules::parse).orElse(Rules.CLASSIC));
        }
        if (size.isPresent()) {
            throw INVALID_REQUEST.because("size goes with by=rating. The other boards count games of every size.");
        }
        if (host.isPresent()) {
            return LeaderboardKey.ofHost(directory.withId(host.get()).playerId());
        }
        return period.map(this::dayIn).map(LeaderboardKey::ofWeek).orElse(LeaderboardKey.ALL_TIME);
    }

    private LocalDate dayIn(String period) {
        if (period.equalsIgnoreCase("week")) {
            return LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC);
        }
        Matcher week = WEEK.matcher(period);
        if (week.matches()) {
            // The 4th of January is always in week 1.
            LocalDate first = LocalDate.of(Integer.parseInt(week.group(1)), 1, 4);
            int number = Integer.parseInt(week.group(2));
            if (first.range(IsoFields.WEEK_OF_WEEK_BASED_YEAR).isValidValue(number)) {
                return first.plusWeeks(number - 1);
            }
        }
        throw INVALID_REQUEST.because("period must be \"week\" or an ISO week that exists, such as 2026-W52, not "
                + Words.quote(period) + ".");
    }
}
