package dev.noughts.server.request;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.noughts.kernel.refusal.Refusal;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BodyReaderTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aBodyOpensWithOrWithoutAByteOrderMark(Charset charset) {
        for (String mark : List.of("", "\uFEFF")) {
            assertThat(BodyReader.parse((mark + "{\"name\": \"Zoë 🎲\"}").getBytes(charset))
                            .text("name"))
                    .hasValue("Zoë 🎲");
            assertThat(BodyReader.parse(mark.getBytes(charset)).text("name")).isEmpty();
            assertThat(BodyReader.parse((mark + "\n").getBytes(charset)).text("name"))
                    .isEmpty();
        }
    }

    // Each character stands for one byte: Latin-1 in a value and in a name, a surrogate, and UTF-32 that is cut short.
    @ParameterizedTest
    @ValueSource(strings = {"{\"name\": \"Zoë\"}", "{\"é\": 1}", "{\"name\": \"\355\240\200\"}", "\0\0\0{\0\0"})
    void aWrongEncodingIsNamed(String bytes) {
        assertThatThrownBy(() -> BodyReader.parse(bytes.getBytes(ISO_8859_1)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("not valid UTF-8");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{“name”: 1}",
                "{\"name\": Zoë}",
                "{\"name\": 🎲}",
                "{\"name\": 1 é}",
                "{} é",
                "{\"square\": 5²}",
                "{\"name\": \"\\é\"}"
            })
    void badJsonIsNotBlamedOnItsEncoding(String text) {
        assertThatThrownBy(() -> BodyReader.parse(text.getBytes(UTF_8)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("not valid JSON at line 1");
    }
}
