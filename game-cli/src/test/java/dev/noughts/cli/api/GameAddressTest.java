package dev.noughts.cli.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.noughts.cli.http.ServerAddress;
import dev.noughts.kernel.identity.GameId;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameAddressTest {
    private static final String ID = "0b9f6c52-7d1e-4c3a-8f25-91a4d6e7b803";

    @ParameterizedTest
    @CsvSource({
        "http://localhost:8080/games/ID,            http://localhost:8080",
        "localhost:8080/games/ID/,                  http://localhost:8080",
        "HTTPS://Example.org:443/games/ID/replay#3, https://example.org",
        "https://example.org/play/games/ID?from=x,  https://example.org/play",
        "http://[::1]:81/api/v1/games/ID/events,    http://[::1]:81"
    })
    void aPageAddressNamesTheGameAndItsServer(String page, String server) {
        GameAddress address = GameAddress.parse(page.replace("ID", ID));

        assertThat(address.id()).hasToString(ID);
        assertThat(address.server()).hasToString(server);
    }

    @Test
    void serversShareATokenFileOnlyIfTheyAreTheSame() {
        var files = Stream.of(
                        "localhost:81/", "http://127.0.0.1:81", "https://127.0.0.1:81", "127.0.0.1:82", "127.0.0.1/81")
                .map(address -> ServerAddress.parse(address).fileName());

        assertThat(files.distinct())
                .containsExactly("http_127.0.0.1_81", "https_127.0.0.1_81", "http_127.0.0.1_82", "http_127.0.0.1%2F81");
    }

    @Test
    void anIdAloneNamesNoServer() {
        assertThat(GameAddress.parse(" " + ID.toUpperCase(Locale.ROOT)))
                .isEqualTo(new GameAddress(new GameId(UUID.fromString(ID)), null));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "http://",
                "ftp://example.org",
                "two words",
                "example.org:99999",
                "http://localhost@example.org"
            })
    void whatIsNoServerIsRefused(String address) {
        assertThatThrownBy(() -> ServerAddress.parse(address)).hasMessageContaining("is not a server's address");
    }
}
