package dev.noughts.kernel.tournament;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.tournament.event.Score;
import dev.noughts.kernel.tournament.event.Terms.Format;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Counts a tournament's table. */
public final class Placings {
    private static final Comparator<Line> BEST_FIRST = Comparator.comparingDouble(Line::points)
            .thenComparingDouble(line -> line.tieBreak)
            .reversed();

    private final Map<PlayerId, Line> lines = new LinkedHashMap<>();
    private final TournamentState state;
    private final Set<GameId> voided;

    private Placings(TournamentState state, Set<GameId> voided) {
        this.state = state;
        this.voided = voided;
        state.field().entrants().forEach(player -> lines.put(player, new Line(player)));
    }

    /** Every entrant, best first. Equals share a rank, and stand in the order of entry. */
    public static List<Placing> of(TournamentState state, Set<GameId> voided) {
        return new Placings(state, voided).count();
    }

    private List<Placing> count() {
        List<Fixture> scored = state.rounds().stream()
                .flatMap(round -> round.fixtures().stream())
                .filter(Fixture::isScored)
                .toList();
        scored.forEach(this::addResult);
        // Tie-breaks come last, since they are made of the opponents' points.
        if (state.terms().format() == Format.SWISS) {
            state.rounds().forEach(this::addBye);
            scored.stream().filter(fixture -> fixture.leg() == 1).forEach(this::addBuchholz);
        } else {
            scored.forEach(this::addSonnebornBerger);
        }
        return ranked(lines.values().stream().sorted(BEST_FIRST).toList());
    }

    private void addResult(Fixture game) {
        line(game.x()).add(worth(game, Score.X));
        line(game.o()).add(worth(game, Score.O));
    }

    private void addBye(Round round) {
        if (round.bye() != null) {
            line(round.bye()).wins += state.terms().games();
        }
    }

    private void addBuchholz(Fixture game) {
        line(game.x()).tieBreak += line(game.o()).points();
        line(game.o()).tieBreak += line(game.x()).points();
    }

    private void addSonnebornBerger(Fixture game) {
        line(game.x()).tieBreak += worth(game, Score.X).points * line(game.o()).points();
        line(game.o()).tieBreak += worth(game, Score.O).points * line(game.x()).points();
    }

    private GameWorth worth(Fixture game, Score ownWin) {
        if (game.result() == Score.ABORTED || voided.contains(game.game())) {
            return GameWorth.NOTHING;
        }
        if (game.result() == Score.TIE) {
            return GameWorth.TIE;
        }
        return game.result() == ownWin ? GameWorth.WIN : GameWorth.LOSS;
    }

    private List<Placing> ranked(List<Line> table) {
        List<Placing> placings = new ArrayList<>();
        int rank = 1;
        for (Line line : table) {
            if (BEST_FIRST.compare(table.get(rank - 1), line) != 0) {
                rank = placings.size() + 1;
            }
            boolean withdrawn = state.field().hasLeft(line.player);
            placings.add(new Placing(
                    rank, line.player, line.points(), line.tieBreak, line.wins, line.ties, line.losses, withdrawn));
        }
        return List.copyOf(placings);
    }

    private Line line(PlayerId player) {
        return requireNonNull(lines.get(player));
    }

    private enum GameWorth {
        WIN(1),
        TIE(0.5),
        LOSS(0),
        NOTHING(0);

        final double points;

        GameWorth(double points) {
            this.points = points;
        }
    }

    private static final class Line {
        final PlayerId player;
        int wins;
        int ties;
        int losses;
        double tieBreak;

        Line(PlayerId player) {
            this.player = player;
        }

        void add(GameWorth game) {
            switch (game) {
                case WIN -> wins++;
                case TIE -> ties++;
                case LOSS -> losses++;
                case NOTHING -> {}
            }
        }

        double points() {
            return wins + ties * GameWorth.TIE.points;
        }
    }
}
