package dev.noughts.query.ban;

import static dev.noughts.query.TestGame.ADA;
import static dev.noughts.query.TestGame.BOB;
import static dev.noughts.query.TestGame.CY;
import static dev.noughts.query.TestGame.NOW;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.fairplay.Attribution;
import dev.noughts.kernel.fairplay.BanCarriedOut;
import dev.noughts.kernel.fairplay.BanLifted;
import dev.noughts.kernel.fairplay.PlayerBanned;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.query.ViewFixture;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class OwedBansProjectionTest {
    private static final Attribution BY = new Attribution("admin", "admin", "Cheats");

    @RegisterExtension
    final ViewFixture fixture = new ViewFixture();

    @Test
    void aBanIsOwedUntilItIsCarriedOutOrLiftedAndAgainIfItGrows() {
        fixture.given(List.of(ban(ADA), ban(BOB), ban(CY), new BanLifted(CY, NOW, BY)));
        assertThat(owed()).containsExactlyInAnyOrder(ADA, BOB);

        fixture.when(List.of(
                new BanCarriedOut(ADA, NOW), new BanCarriedOut(BOB, NOW), new PlayerBanned(BOB, NOW, true, BY)));
        assertThat(owed()).containsExactly(BOB);
    }

    @Test
    void aBanThatWasNeverMadeCannotEnd() {
        assertThatThrownBy(() -> fixture.when(new BanCarriedOut(ADA, NOW))).isInstanceOf(IllegalEvent.class);
    }

    private static PlayerBanned ban(PlayerId player) {
        return new PlayerBanned(player, NOW, false, BY);
    }

    private List<PlayerId> owed() {
        return fixture.then(new ListOwedBans()).players();
    }
}
