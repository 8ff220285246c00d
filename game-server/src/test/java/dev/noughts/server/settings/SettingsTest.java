package dev.noughts.server.settings;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.noughts.server.support.Provider;
import dev.noughts.server.support.Service;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --noughts.frame-ancestors=https://site.example/games   | frame-ancestors must list origins
            --noughts.frame-ancestors=https://a.example;script-src | frame-ancestors must list origins
            --noughts.frame-ancestors=*                            | frame-ancestors must list origins
            --noughts.reads=nobody                                 | noughts.reads
            --noughts.oidc.client-id=page                          | client-id needs
            jwt.issuer-uri=http://127.0.0.1                        | audiences is missing
            jwt.audiences=noughts                                  | issuer-uri is missing
            jwt.issuer-uri=site jwt.audiences=noughts              | issuer-uri must be an http or https address
            """)
    void aStartThatCannotWorkSaysWhy(String flags, String why) {
        String[] all = flags.replace("jwt.", Provider.SETTINGS).split(" ");

        assertThatThrownBy(() -> Service.start(Service.shared().database(), all).close())
                .hasStackTraceContaining(why);
    }
}
