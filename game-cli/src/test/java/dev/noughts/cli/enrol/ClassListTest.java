package dev.noughts.cli.enrol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.noughts.cli.enrol.ClassList.Pupil;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClassListTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Zoë Day\nAl Roe",
                "\uFEFFName\r\nZoë Day\r\n\r\nAl Roe\r\n",
                "Nr.;Name;Vorname;Note\r\n1;Day;Zoë;1,5\r\n;;;\r\n2;Roe;Al;2,0\r\n",
                "Class 7b,,\n,,\nEmail,Last name,First name\nz@x.org,Day,Zoë\na@x.org,Roe,Al\n",
                "S1001,\"Zoë Day\",student\nS1002,\"Al Roe\",student\n",
                "sep=;\n1;Zoe\u0308\u00A0Day \n2; Al  Roe\n3;\n",
                "No\tStudent name\n1\tZoë Day\n2\tAl Roe\n",
                "class, name\n7b, Zoë Day\n7b, \"Al Roe\"\n"
            })
    void readsTheNamesHoweverTheyAreLaidOut(String saved) throws IOException {
        assertThat(names(saved.getBytes(UTF_8))).containsExactly("Zoë Day", "Al Roe");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Name\nDay, Zoë\nRoe, Al", "\"Day, Zoë\",7b\n\"Roe, Al\",7b", "Day, Zoë;7b\nRoe, Al;7b"})
    void aCommaMayBePartOfAName(String saved) throws IOException {
        assertThat(names(saved.getBytes(UTF_8))).containsExactly("Day, Zoë", "Roe, Al");
    }

    @Test
    void aNameIsNotCutShortInSilence() throws IOException {
        Path file = Files.writeString(folder.resolve("class.csv"), "Name\nAl Roe\nDay,Zoë\n");

        assertThat(ClassList.of(Sheet.read(file, UTF_8), List.of()).notes())
                .last()
                .asString()
                .contains("Line 3", "read as \"Day\"");
    }

    @Test
    void columnsCanBeChosenByHeadingOrNumber() throws IOException {
        assertThat(names("Name,Équipe\nZoë,Reds".getBytes(UTF_8), "equipe")).containsExactly("Reds");
        assertThat(names("Day,Zoë".getBytes(UTF_8), "2", "1")).containsExactly("Zoë Day");
        assertThatThrownBy(() -> names("Name\nZoë".getBytes(UTF_8), "Team")).hasMessageContaining("no header with");
    }

    @Test
    void anEncodingIsNeverGuessed() throws IOException {
        assertThat(names("Iñaki".getBytes(StandardCharsets.UTF_16))).containsExactly("Iñaki");
        assertThatThrownBy(() -> names("Al\nIñaki".getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContainingAll("Line 2", "CSV UTF-8", "--encoding");
    }

    @ParameterizedTest
    @ValueSource(strings = {"PK\3\4\24\0\6\0", "Al\n\"Zoë\nBo\n"})
    void aFileThatIsNotCsvIsRefusedWithHowToSaveIt(String saved) {
        assertThatThrownBy(() -> names(saved.getBytes(UTF_8))).hasMessageContainingAll("is not CSV", "Save As");
    }

    private List<String> names(byte[] saved, String... columns) throws IOException {
        Path file = Files.write(folder.resolve("class.csv"), saved);
        return ClassList.of(Sheet.read(file, UTF_8), List.of(columns)).pupils().stream()
                .map(Pupil::name)
                .toList();
    }
}
