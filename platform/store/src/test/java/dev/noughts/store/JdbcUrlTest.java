package dev.noughts.store;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.Driver;

class JdbcUrlTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "?ssl=true", "?targetServerType=any", "?targetServerType=preferSecondary&ssl=true"})
    void ofSeveralHostsOnlyThePrimaryIsUsed(String parameters) {
        String url = JdbcUrl.toPrimary("jdbc:postgresql://one:5432,two:5432/games" + parameters);

        assertThat(Driver.parseURL(url, null)).containsEntry("targetServerType", "primary");
    }
}
