package dev.noughts.server.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Together;
import dev.noughts.testdb.TestDatabase;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InvitationLimitTest {
    @Test
    void aPlayerHasTwoThousandInvitationsWaitingAtMost() {
        try (Service service = Service.start(TestDatabase.create())) {
            Client ada = service.player();
            String invitation = "{'opponent':{'type':'player','name':'" + ada.name() + "'}}";
            List<List<String>> sent = Together.run(20, i -> {
                Client host = service.player();
                return Stream.generate(() -> host.start(invitation)).limit(100).toList();
            });
            Client late = service.player();

            assertThat(late.post("/games", invitation).refused(409, "too-many-games"))
                    .contains("invitations");

            ada.start("");
            ada.post("/games/" + sent.get(0).get(0) + "/join").expect(200);
            late.start(invitation);
        }
    }
}
