package dev.noughts.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(RealServer.Shared.class)
class PlayOnIT {
    @Test
    void aPersonPlaysOnFromARecordAndThenFromThatGame(RealServer server) throws IOException {
        User user = server.newUser();
        String file = Files.writeString(user.home().resolve("club.txt"), "a1 b2\nh8 a1 h10 a2 h12 a3 o1 a4 o3 a5\n")
                .toString();

        Outcome first = user.tell("a5/n", "play", "--from", file, "--game=2", "--rule=exact", "--name=Renate")
                .succeeded();

        assertThat(first.out()).containsSubsequence("exactly 5 in a row", "Renate (O), your move", "Renate (O) wins!");
        assertThat(user.ask("convert", first.gameId(), "--to", "sgf")
                        .succeeded()
                        .out())
                .contains("RU[Standard]PB[Computer (classic)]PW[Renate]RE[W+]", ";B[oc];W[ae])");
        assertThat(user.ask("replay", first.gameId()).succeeded().err())
                .endsWith("noughts play --from " + first.gameId() + " --move N\n");

        Outcome second = user.tell("o15/resign/n", "play", "--from", first.gameId(), "--move=2")
                .succeeded();

        assertThat(second.out()).containsSubsequence("from the opening h8 a1", "Renate (X), your move");
        assertThat(user.ask("convert", second.gameId(), "--to", "moves").out())
                .startsWith("h8 a1 o15 ")
                .endsWith(" #W\n");
    }
}
