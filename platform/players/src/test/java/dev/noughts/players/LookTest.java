package dev.noughts.players;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LookTest {
    @ParameterizedTest
    @CsvSource({
        "Ada, \u0410da",
        "ADA, \u0430da",
        "Bob, \u0412ob",
        "bob, \u0432ob",
        "Hal, \u043Dal",
        "tim, \u0422\u0456m",
        "bart, \u0412\u0430\u0433t",
        "ivi, \u0406\u03BD\u0456",
        "Nero, \u039Dero",
        "Zoe, \u03B6oe",
        "Max, \u041Cax",
        "Coco, Сосо",
        "KATE, ΚΑΤΕ",
        "Сосо, Ϲοϲο",
        "Вера, Bера",
        "B0b, B\u043Eb",
        "Zoë, Zo\u0451",
        "Ａｄａ, \u0410\u200Bda",
        "\u0410da, Ad\u0430",
        "Ada Иван, Ad\u0430 Иван",
        "Ada 2, \u0410da   2"
    })
    void lettersOfAnotherScriptImitateInAnyCase(String one, String other) {
        assertThat(imitate(one, other)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "Ada, Adá",
        "Bob, B0b",
        "Corn, Com",
        "Ian, lan",
        "100, lOO",
        "Ada, ADA",
        "Вера, ВЕРА",
        "Бор, Б0р",
        "Зоя, 3оя",
        "Bob李, B0b李",
        "李Ole, 李0le",
        "力, カ",
        "Anna, Анна",
        "Mark, Марк",
        "Yop, Гор",
        "Nikos, Νίκος",
        "Ada, Ada 李"
    })
    void neighboursInOneScriptAndHonestNamesDoNot(String one, String other) {
        assertThat(imitate(one, other)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "Del\u0435ted player, true",
        "DELE\u0422ED PLAYER, true",
        "\u0421omputer (expert), true",
        "computer (cl\u0430ssic), true",
        "C0mputer (easy), false",
        "Computer (эксперт), false",
        "\u0421omputer, false"
    })
    void aReservedNameIsImitatedLikewise(String name, boolean imitates) {
        assertThat(Name.stored(name).imitatesReserved()).isEqualTo(imitates);
    }

    // These are stored and exported, so a change, also by an upgrade of ICU, needs name_look filled again.
    @Test
    void theLooksOfANameNeverChange() {
        assertThat(Look.allOf(Name.stored("Tim \u0412."))).map(Look::shape).containsExactly("tlrn b.", "tlrn ʙ.");
        assertThat(LookHash.allOf(Name.stored("Ada")))
                .containsExactly(new LookHash(-149108013456861218L, 1159559280914078012L));
    }

    private static boolean imitate(String one, String other) {
        List<LookHash> looks = LookHash.allOf(Name.stored(one));
        return LookHash.allOf(Name.stored(other)).stream()
                .anyMatch(look -> looks.stream().anyMatch(look::imitates));
    }
}
