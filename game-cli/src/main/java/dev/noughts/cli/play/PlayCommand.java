package dev.noughts.cli.play;

import dev.noughts.cli.account.LocalPlayers;
import dev.noughts.cli.account.NameOption;
import dev.noughts.cli.account.SignedInPlayer;
import dev.noughts.cli.api.GameAddress;
import dev.noughts.cli.api.LostByServer;
import dev.noughts.cli.http.ClientCommand;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.http.SignInLapsed;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code noughts play}. */
@Command(
        name = "play",
        description = "Play the computer, someone beside you, or someone far away.",
        footer = "%nAt the prompt, type a square (5), a row and a column (2 2) or a coordinate (h8),%n"
                + "or one of resign, abort, help and quit. Against the computer there may be hint.%n"
                + "With no game and no option for one, a game that was arranged for you comes first.")
public final class PlayCommand extends ClientCommand implements Runnable {

    @Parameters(
            arity = "0..1",
            paramLabel = "GAME",
            description = "A game to join or resume: its id, or the address of its page.")
    private @Nullable String game;

    @Mixin
    private NewGameOptions wanted = new NewGameOptions();

    @Mixin
    private NameOption who = new NameOption();

    @Override
    public void run() {
        wanted.checkCombination(game != null);
        GameAddress address = game == null ? null : GameAddress.parse(game);
        Connection connection = client.connect(
                        address == null ? wanted.findPosition(client, who.name()) : address.server())
                .live();
        SeatFinder seats = new SeatFinder(shell(), connection, who.name());
        Seat seat;
        if (address != null) {
            seat = seats.enter(address.id());
        } else {
            seat = wanted.two
                    ? new TwoAtOneKeyboard(shell(), connection, who.name()).start(wanted)
                    : seats.start(wanted);
        }
        while (true) {
            SignedInPlayer account = seat.account();
            ArrangedGames arranged = new ArrangedGames(connection, account, seat.game());
            try (arranged) {
                new Sitting(client, connection, account, arranged).play(seat.game(), seat.isNew());
                return;
            } catch (SignInLapsed lapsed) {
                SignedInPlayer renewed = new LocalPlayers(shell(), connection).renew(account, lapsed);
                seat = new Seat(renewed, renewed.reads(connection).game(arranged.atHand()), false);
            } catch (LostByServer lost) {
                // The seat may be lost too, or even the player.
                seat = new SeatFinder(shell(), connection, account.player().name())
                        .enter(lost.recover(shell()).id());
            }
        }
    }
}
