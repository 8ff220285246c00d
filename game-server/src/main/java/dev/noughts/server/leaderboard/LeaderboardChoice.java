package dev.noughts.server.leaderboard;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_FOUND;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.event.Arrangement;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.text.Words;
import dev.noughts.players.Directory;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.season.FindCurrentSeason;
import dev.noughts.query.standing.LeaderboardKey;
import dev.noughts.server.request.Parameters;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.IsoFields;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Which leaderboard a request asks for. */
@Component
record LeaderboardChoice(Directory directory, Queries queries, InstantSource clock) {
    private static final int MOST_PLAYERS = 100;
    private static final Pattern WEEK = Pattern.compile("(\\d{4})-?[Ww](\\d{1,2})");

    private enum Order {
        WINS,
        RATING
    }

    LeaderboardKey read(Parameters parameters) {
        boolean rated = parameters.word("by", Order.class).orElse(Order.WINS) == Order.RATING;
        boolean bots = parameters.flag("bots");
        Optional<String> season = parameters.text("season");
        Optional<String> tag = parameters.text("tag");
        Optional<String> period = parameters.text("period").filter(text -> !text.equalsIgnoreCase("all"));
        Optional<String> host = parameters.text("host");
        List<String> chosen = Stream.of(
                        season.map(any -> "season"),
                        tag.map(any -> "tag"),
                        period.map(any -> "period"),
                        host.map(any -> "host"),
                        Optional.of("by=rating").filter(any -> rated && season.isEmpty()))
                .flatMap(Optional::stream)
                .toList();
        if (chosen.size() > 1) {
            throw INVALID_REQUEST.because(String.join(" and ", chosen) + " are separate boards. Ask for one of them.");
        }
        if (bots && season.isEmpty()) {
            throw INVALID_REQUEST.because("bots=true goes with season"
                    + (chosen.isEmpty() ? "" : ", not with " + chosen.get(0)) + ". Try season=current&bots=true.");
        }
        if (!rated && parameters.text("size").isPresent()) {
            throw INVALID_REQUEST.because("size goes with by=rating. The other boards count games of every size.");
        }
        if (!rated && parameters.text("rule").filter("exact"::equalsIgnoreCase).isPresent()) {
            throw INVALID_REQUEST.because(
                    "rule=exact goes with by=rating. The other boards count games under either rule.");
        }
        Rules rules = rated ? rules(parameters) : null;
        if (season.isPresent()) {
            return LeaderboardKey.ofSeason(numberOf(season.get()), bots, rules);
        }
        if (rules != null) {
            return LeaderboardKey.ofRatings(rules);
        }
        return tag.map(text -> LeaderboardKey.ofTag(requireNonNull(new Arrangement(text).tag())))
                .or(() -> host.map(
                        id -> LeaderboardKey.ofHost(directory.withId(id).playerId())))
                .or(() -> period.map(this::dayIn).map(LeaderboardKey::ofWeek))
                .orElse(LeaderboardKey.ALL_TIME);
    }

    /** The players to whom it is narrowed, or null. A friend who is unknown is just not on it. */
    @Nullable
    Set<PlayerId> among(Parameters parameters) {
        return parameters.text("players").map(LeaderboardChoice::ids).orElse(null);
    }

    static Rules rules(Parameters parameters) {
        return new Rules(
                parameters.text("size").map(Size::parse).orElse(Size.CLASSIC),
                parameters.word("rule", Rule.class).orElse(Rule.FREE));
    }

    private static Set<PlayerId> ids(String list) {
        Set<PlayerId> ids = Pattern.compile("[,\\s]+")
                .splitAsStream(list)
                .filter(id -> !id.isEmpty())
                .map(LeaderboardChoice::id)
                .collect(toSet());
        if (ids.size() > MOST_PLAYERS) {
            throw INVALID_REQUEST.because("players has " + ids.size() + " ids. Give at most " + MOST_PLAYERS + ".");
        }
        return ids;
    }

    private static PlayerId id(String typed) {
        PlayerId id = new PlayerId(typed.toLowerCase(Locale.ROOT));
        if (!id.isComputer() && GameId.parse(typed).isEmpty()) {
            throw INVALID_REQUEST.because("players takes ids with commas between, and " + Words.quote(typed)
                    + " is none. To find a player by name, use /players?name=.");
        }
        return id;
    }

    private int numberOf(String season) {
        if (!season.matches("(?i)current|0*[1-9]\\d{0,8}")) {
            throw INVALID_REQUEST.because(
                    "season must be \"current\" or a number from /seasons, not " + Words.quote(season) + ".");
        }
        int current = queries.ask(new FindCurrentSeason());
        int number = season.equalsIgnoreCase("current") ? current : Integer.parseInt(season);
        if (number > current) {
            throw NOT_FOUND.because("There is no season " + number + " yet. The current one is " + current + ".");
        }
        return number;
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
