package dev.noughts.cli.play;

import static java.util.Objects.requireNonNull;

import dev.noughts.cli.account.LocalPlayers;
import dev.noughts.cli.account.SignedInPlayer;
import dev.noughts.cli.api.GameSnapshot;
import dev.noughts.cli.api.ListedPairing;
import dev.noughts.cli.api.LostByServer;
import dev.noughts.cli.api.PublicReads;
import dev.noughts.cli.api.TournamentReads;
import dev.noughts.cli.api.TournamentSnapshot;
import dev.noughts.cli.board.TournamentReport;
import dev.noughts.cli.http.Client;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.http.Refused;
import dev.noughts.cli.http.SignInLapsed;
import dev.noughts.cli.terminal.BackgroundWork;
import dev.noughts.cli.terminal.Pause;
import dev.noughts.cli.terminal.Shell;
import dev.noughts.cli.terminal.Text;
import dev.noughts.cli.terminal.TextStyle;
import dev.noughts.cli.terminal.UserLeft;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.refusal.RefusalCode;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Takes a player to each of their games in a tournament, and back to the table in between. */
public final class TournamentSitting {
    private static final Duration UNTIL_A_GAME_EXISTS = Duration.ofMillis(100);

    private final Client client;
    private final Shell shell;
    private final Connection connection;
    private final TournamentId id;
    private final Set<GameId> played = new HashSet<>();
    private final Set<ListedPairing> scored = new HashSet<>();
    private SignedInPlayer account;
    private boolean tableIsStale;

    public TournamentSitting(Client client, Connection connection, SignedInPlayer account, TournamentId id) {
        this.client = client;
        this.shell = client.shell();
        this.connection = connection;
        this.account = account;
        this.id = id;
    }

    /** Returns when the tournament is over, or the player is out of it. */
    public void play() {
        while (true) {
            try {
                playOn(new TournamentReads(account.reads(connection), id));
                shell.farewell().set(null);
                return;
            } catch (SignInLapsed lapsed) {
                account = new LocalPlayers(shell, connection).renew(account, lapsed);
            } catch (LostByServer lost) {
                shell.out()
                        .warn("The server has lost the last moves. The tournament goes on from where it now stands.");
                played.clear();
            }
        }
    }

    private void playOn(TournamentReads reads) {
        String me = account.player().id();
        TournamentSnapshot tournament = reads.now();
        while (true) {
            shell.farewell()
                    .set(Sitting.howToResume("tournament play " + client.reference(connection.server(), id), account));
            TournamentReport report = new TournamentReport(tournament);
            List<ListedPairing> mine = pairings(reads, tournament);
            tellResults(report, mine);
            if (tournament.isOver()) {
                report.printEnd(shell.out(), reads, me);
                return;
            }
            if (!tournament.has(me)) {
                shell.out().line("You are no longer in this tournament.");
                return;
            }
            Optional<ListedPairing> due = mine.stream()
                    .filter(pairing -> pairing.isUnderWay() && !played.contains(pairing.game()))
                    .findFirst();
            if (due.isPresent()) {
                playOut(reads.reads(), report, due.get());
                tournament = reads.now();
                continue;
            }
            if (tableIsStale && mine.stream().noneMatch(ListedPairing::isUnderWay)) {
                TournamentReport.printTable(shell.out(), reads, TournamentReport.LEADERS, me);
                tableIsStale = false;
            }
            tournament = awaitChange(reads, tournament, mine);
        }
    }

    /** The player's, without those of a round that has begun since the tournament was read. */
    private List<ListedPairing> pairings(TournamentReads reads, TournamentSnapshot tournament) {
        return reads.pairingsOf(account.player()).stream()
                .filter(pairing -> pairing.round() <= tournament.round())
                .toList();
    }

    /** Those that the player did not see: byes, forfeits, and games from before they came. */
    private void tellResults(TournamentReport report, List<ListedPairing> mine) {
        for (ListedPairing pairing : mine) {
            if (pairing.result() != null && scored.add(pairing)) {
                tableIsStale = true;
                if (!played.contains(pairing.game())) {
                    shell.out().line(Text.of("Round " + pairing.round() + ": ").plus(report.pairing(pairing)));
                }
            }
        }
    }

    private void playOut(PublicReads reads, TournamentReport report, ListedPairing pairing) {
        GameSnapshot game;
        try {
            game = reads.game(requireNonNull(pairing.game()));
        } catch (Refused refused) {
            // A game is started a moment after its id shows.
            refused.rethrowUnless(RefusalCode.NOT_FOUND);
            Pause.of(UNTIL_A_GAME_EXISTS);
            return;
        }
        shell.out().blank();
        shell.out().line(Text.of(TextStyle.STRONG, report.round(pairing.round())));
        try (ArrangedGames arranged = new ArrangedGames(connection, account, game)) {
            played.add(new Sitting(client, connection, account, arranged)
                    .playOut(game, true)
                    .id());
        }
    }

    /** A person has a prompt meanwhile, so that what they type is not taken for a move in the next game. */
    private TournamentSnapshot awaitChange(TournamentReads reads, TournamentSnapshot known, List<ListedPairing> mine) {
        CompletableFuture<TournamentSnapshot> news =
                BackgroundWork.start("tournament", () -> changeOfMine(reads, known, mine));
        Text prompt = Text.of(
                TextStyle.FAINT,
                known.isOpen() ? "Waiting for the start... " : "Waiting for the tournament to go on... ");
        try {
            while (shell.isInteractive() && !news.isDone()) {
                String typed = shell.keyboard().askUntil(news, () -> prompt);
                if (typed != null && typed.matches(Turns.QUIT)) {
                    throw UserLeft.byChoice();
                }
                if (typed != null) {
                    shell.out().warn("You have no game just now. Wait, or type quit: you stay in the tournament.");
                }
            }
            return BackgroundWork.await(news);
        } finally {
            news.cancel(true);
        }
    }

    /** Passes over the others' entries and results. */
    private TournamentSnapshot changeOfMine(TournamentReads reads, TournamentSnapshot known, List<ListedPairing> mine) {
        TournamentSnapshot next = reads.after(known);
        while (!next.isOver()
                && next.has(account.player().id())
                && pairings(reads, next).equals(mine)) {
            next = reads.after(next);
        }
        return next;
    }
}
