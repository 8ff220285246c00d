package dev.noughts.webhooks;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReceiverUrlTest {
    @ParameterizedTest
    @CsvSource({
        "http://my_site:3000/results,      my_site,      3000, http://my_site:3000/results",
        "HTTPS://site.example?to=a@b,      site.example, 443,  HTTPS://site.example?to=a@b",
        "http://[::1]/x//y@z,              [::1],        80,   http://[::1]/x//y@z",
        "https://me:p@ss@site.example/a@b, site.example, 443,  https://***@site.example/a@b"
    })
    void findsTheHostAndPortAndHidesCredentials(String typed, String host, int port, String shown) {
        ReceiverUrl url = ReceiverUrl.parse(typed);

        assertThat(url.host()).isEqualTo(host);
        assertThat(url.port()).isEqualTo(port);
        assertThat(url).hasToString(shown);
    }
}
