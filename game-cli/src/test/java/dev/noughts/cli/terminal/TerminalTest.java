package dev.noughts.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TerminalTest {
    @ParameterizedTest
    @CsvSource({"Ada, 3", "小明, 4", "Zoe\u0308, 3", "민수, 4", "🎲, 2", "👩‍👩‍👧, 2", "🇳🇴, 2", "❤️, 2", "👍🏽, 2"})
    void widthIsCountedInColumns(String name, int columns) {
        assertThat(Text.of(TextStyle.STRONG, name).width()).isEqualTo(columns);
    }

    @Test
    void aTableLinesUpAroundWideCharacters() {
        var table = new TextTable(List.of("Player", ">Wins"));
        table.add(TextStyle.PLAIN, List.of("山田太郎", 12));
        table.add(TextStyle.PLAIN, List.of("Ada", 3));

        assertThat(table.lines()).map(Text::toString).containsExactly("Player    Wins", "山田太郎    12", "Ada          3");
    }

    @Test
    void colourIsOffUnderNoColorAndOnADumbTerminal() {
        assertThat(Shell.allowsColour(Map.of("TERM", "xterm", "NO_COLOR", ""))).isTrue();
        assertThat(Shell.allowsColour(Map.of("TERM", "xterm", "NO_COLOR", "1"))).isFalse();
        assertThat(Shell.allowsColour(Map.of("TERM", "dumb"))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void pipedLinesMayComeFromWindows(String charset) {
        Keyboard keyboard = piped("\uFEFFZoë\r\n5".getBytes(Charset.forName(charset)));

        assertThat(List.of(keyboard.ask(Text.EMPTY), keyboard.ask(Text.EMPTY))).containsExactly("Zoë", "5");
        assertThatThrownBy(() -> keyboard.ask(Text.EMPTY)).isInstanceOf(UserLeft.class);
    }

    @Test
    @Timeout(10)
    void aShortLineIsAnsweredWhileThePipeStaysOpen() throws IOException {
        try (var writer = new PipedOutputStream()) {
            Keyboard keyboard = new PipedKeyboard(
                    new PipedInputStream(writer), new Screen(OutputStream.nullOutputStream(), UTF_8, false));
            writer.write("5\n".getBytes(UTF_8));

            assertThat(keyboard.ask(Text.EMPTY)).isEqualTo("5");
        }
    }

    @Test
    void aByteThatIsNoTextSpoilsOnlyItself() {
        Keyboard keyboard = piped("Zoë\n".getBytes(Charset.forName("windows-1252")));

        assertThat(keyboard.ask(Text.EMPTY)).isEqualTo("Zo\uFFFD");
    }

    @Test
    void anEndlessLineIsRefused() {
        assertThatThrownBy(() -> piped(new byte[5000]).ask(Text.EMPTY)).hasMessageContaining("longer than 4096");
    }

    @Test
    void aBarFillsWithTheWorkDone() {
        assertThat(ProgressBar.bar(1, 4, 0)).isEqualTo("[######------------------] 25%");
        assertThat(ProgressBar.bar(9, 4, 0)).isEqualTo("[########################] 100%");
        assertThat(ProgressBar.bar(0, 0, 2)).isEqualTo("[  ###                   ]");
    }

    private static Keyboard piped(byte[] input) {
        return new PipedKeyboard(
                new ByteArrayInputStream(input), new Screen(OutputStream.nullOutputStream(), UTF_8, false));
    }
}
