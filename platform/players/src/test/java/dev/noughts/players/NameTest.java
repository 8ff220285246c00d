package dev.noughts.players;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameTest {

    // A hash of the folded form is stored, so an upgrade of ICU that changed one would hide that player.
    @ParameterizedTest
    @CsvSource({
        "Zoë, zoë",
        "Straße, strasse",
        "ΣΊΣΥΦΟΣ, σίσυφοσ",
        "Ａｄａ, ada",
        "ﬁn ㎏, fin kg",
        "👨‍👩‍👧, 👨👩👧",
        "李雷, 李雷"
    })
    void theFoldedFormOfANameNeverChanges(String name, String folded) {
        assertThat(Name.parse("name", name).folded()).isEqualTo(folded);
    }

    @Test
    void aNameIsShortenedByWholeCharactersToTheLimitOfBytes() {
        String heavy = "a" + "\u0301".repeat(255);

        assertThat(Name.nearest(heavy.repeat(3)).orElseThrow().text()).isEqualTo(heavy.repeat(2));
        assertThat(Name.parse("name", heavy.repeat(2)).numbered(10).text()).isEqualTo(heavy + " 10");
        assertThat(Name.nearest("a" + "\u0301".repeat(600))).isEmpty();
    }
}
