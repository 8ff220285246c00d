package dev.noughts.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.server.support.Service;
import dev.noughts.testdb.TestDatabase;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

class TrustedProxiesTest {
    private static final String NATIVE = "--server.forward-headers-strategy=native";
    private static final String PROXIES = "--server.tomcat.remoteip.internal-proxies=";

    @RestController
    @ConditionalOnProperty("test.address")
    static class Echo {
        @GetMapping("/api/v1/address")
        List<String> address(HttpServletRequest request) {
            return List.of(request.getRemoteAddr());
        }
    }

    @Test
    void theClientIsTheLastAddressThatIsNoPrivateProxy() {
        try (Service service = start(NATIVE)) {
            assertThat(service.anyone().get("/address").text("/0")).isEqualTo("127.0.0.1");
            assertThat(seen(service, "192.0.2.7")).isEqualTo("192.0.2.7");
            assertThat(seen(service, "198.51.100.1, 192.0.2.7, 10.1.2.3, fd00::1"))
                    .isEqualTo("192.0.2.7");
            assertThat(seen(service, "192.168.0.9, 10.1.2.3")).isEqualTo("192.168.0.9");
            assertThat(seen(service, "192.0.2.7, 2001:db8::1")).contains("2001:db8::1");
            assertThat(seen(service, "192.0.2.7, localhost"))
                    .as("a name is not looked up")
                    .isEqualTo("localhost");
        }
    }

    @Test
    void aPeerThatIsNotListedIsNotBelieved() {
        try (Service service = start(NATIVE, PROXIES + "10.0.0.0/8")) {
            assertThat(seen(service, "192.0.2.7")).isEqualTo("127.0.0.1");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"127.0.0.1/32, 192.0.2.0/24", "127\\.0\\.0\\.1|192\\.0\\.2\\.\\d{1,3}"})
    void proxiesAreListedAsBlocksOrByARegularExpression(String setting) {
        assertThat(List.of("127.0.0.1", "127.0.0.11", "192.0.2.7", "10.0.0.1", "::1", "unknown"))
                .filteredOn(TrustedProxies.of(setting).trusted())
                .containsExactly("127.0.0.1", "192.0.2.7");
    }

    private static Service start(String... flags) {
        return Service.start(
                TestDatabase.create(),
                Stream.concat(Stream.of("--test.address=on"), Stream.of(flags)).toArray(String[]::new));
    }

    private static String seen(Service service, String hops) {
        return service.anyone()
                .get("/address", "X-Forwarded-For", hops, "Forwarded", "for=203.0.113.5")
                .text("/0");
    }
}
