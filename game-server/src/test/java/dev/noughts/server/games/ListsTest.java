package dev.noughts.server.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import java.util.List;
import org.junit.jupiter.api.Test;

class ListsTest {
    private final Client ada = Service.shared().player();

    @Test
    void aPlayersListOmitsWhatItIsAskedTo() {
        String played = ada.play(ada.start(""), 1).id();
        String aborted = ada.start("");
        ada.post("/games/" + aborted + "/abort").expect(200);
        String link = ada.start("{'opponent':{'type':'link'}}");
        String openedByTheComputer = ada.post("/games?wait=30", "{'first':'O'}").id();

        assertThat(listed("")).containsExactly(openedByTheComputer, link, aborted, played);
        assertThat(listed("omit=aborted")).containsExactly(openedByTheComputer, link, played);
        assertThat(listed("omit=unplayed&limit=1")).containsExactly(played);
        assertThat(listed("omit=aborted&status=aborted")).isEmpty();
        assertThat(ada.get("/games?omit=won").refused(400, "invalid-request")).contains("omit", "unplayed");
    }

    private List<String> listed(String query) {
        return ada.get("/games?player=" + ada.id() + "&" + query).expect(200).each("/games", "/id");
    }
}
