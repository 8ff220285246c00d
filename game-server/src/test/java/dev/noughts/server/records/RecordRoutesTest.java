package dev.noughts.server.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordRoutesTest {
    private final Client anyone = Service.shared().anyone();

    @Test
    void aStoredGameIsDownloadedAndReadBackWithItsOpenerAsX() {
        Client ada = Service.shared().player();
        Client bob = Service.shared().player();
        String game = ada.startWith(bob, "'size':'6x9x4','rule':'exact','first':'O'");
        bob.alternate(ada, game, 10, 54, 3);
        ada.post("/games/" + game + "/resign").expect(200);

        Answer sgf = anyone.get("/games/" + game + "/record?format=sgf").expect(200);

        assertThat(sgf.header("Content-Disposition")).isEqualTo("attachment; filename=\"noughts-" + game + ".sgf\"");
        assertThat(anyone.post("/records", sgf.body()).text("/games"))
                .isEqualTo("[{'number':1,'size':{'rows':6,'columns':9,'inARow':4},'rule':'exact','moves':[10,54,3],"
                        + "'winner':'X','drawn':false,'players':{'X':'" + bob.name() + "','O':'" + ada.name()
                        + "'},'line':[],'notes':[],'assumed':[]}]");
        assertThat(anyone.get("/games/" + game + "/record?format=moves").body()).isEqualTo("a2 i6 c1 #B\n");
        assertThat(anyone.get("/games/" + game + "/record?format=pgn").refused(400, "invalid-request"))
                .contains("psq, sgf, moves");
    }

    @Test
    void aBrokenGameNamesTheParameterThatOpensIt() {
        Answer open = anyone.post("/records", "h8 i9\nh8 s19").expect(200);
        Answer told = anyone.post("/records?size=19x19x5&rule=exact", "h8 i9\nh8 s19");

        assertThat(open.text("/games/0/assumed")).isEqualTo("['size','rule']");
        assertThat(open.text("/games/1/needs")).isEqualTo("['size']");
        assertThat(open.text("/games/1/problem"))
                .startsWith("Game 2, move 2: s19")
                .endsWith("the option size.");
        assertThat(told.text("/games/1/moves")).isEqualTo("[141,361]");
        assertThat(told.each("/games", "/rule")).containsOnly("exact");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "windows-1252"})
    void aFileIsReadWhateverItsEncodingAndContentType(String charset) {
        byte[] file = "(;CA[gb2312]PB[Zoë]C[a+b=c & 100%];B[hh])".getBytes(Charset.forName(charset));

        Answer read = anyone.post("/records", file, "Content-Type", "application/x-www-form-urlencoded");

        assertThat(read.text("/games/0/players/X")).isEqualTo("Zoë");
        assertThat(read.text("/games/0/moves")).isEqualTo("[113]");
    }

    @Test
    void whatIsNoRecordOrOverALimitIsRefused() {
        anyone.post("/records", "h8" + " ".repeat(1024 * 1024 - 2)).expect(200);

        assertThat(anyone.post("/records", "h8" + " ".repeat(1024 * 1024)).refused(413, "too-large"))
                .contains("1024 KB");
        assertThat(anyone.post("/records", "h8 i9\n".repeat(5001)).refused(413, "too-large"))
                .contains("5,000 games");
        anyone.post("/records", "Dear Ada").refused(400, "invalid-request");
        anyone.post("/records").refused(400, "invalid-request");
    }

    @Test
    void anyLegalGameIsWritten() {
        String game = "{'size':'15x15x5','rule':'exact','moves':[113,2],'winner':'O','players':{'X':'A]\\nda'}}";

        assertThat(anyone.post("/records/convert?format=psq", game).body())
                .isEqualTo("Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n2,1,0\r\nA] da\r\n?\r\n-1\r\n2,Standard\r\n");
        assertThat(anyone.post("/records/convert", game).body()).contains("PB[A\\] da]RE[W+]");
        assertThat(anyone.post("/records/convert", "{'moves':[10]}").refused(400, "invalid-request"))
                .isEqualTo("Move 1 of moves, square 10, is off the board.");
    }
}
