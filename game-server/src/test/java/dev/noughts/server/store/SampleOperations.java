package dev.noughts.server.store;

import dev.noughts.server.support.Client;

/** What applications and operators store, and what players do about each other. */
final class SampleOperations {
    private final Stage stage;
    private final Client admin;
    private final Client site;

    SampleOperations(Stage stage, String receiver) {
        this.stage = stage;
        admin = stage.admin;
        String scopes = "{'name':'site','scopes':['players','games','results','moderation']}";
        site = admin.withToken(stage.createOnce(admin, "/admin/keys", scopes).text("/token"));
        String revoked = admin.post("/admin/keys", "{'name':'old','scopes':[]}").id();
        admin.send("DELETE", "/admin/keys/" + revoked, "").expect(204);
        admin.post("/admin/webhooks", "{'url':'" + receiver + "'}").expect(201);
        stage.willReadWith(Question.ADMIN, "/admin/keys", "/admin/webhooks");
        stage.willReadWith(
                site.token(),
                "/admin/players",
                "/admin/results?limit=200",
                "/admin/actions",
                "/leaderboard?format=csv",
                "/leaderboard?season=2&bots=true&by=rating&format=csv");
    }

    void startASeason() {
        stage.createOnce(site, "/admin/seasons", "{'name':'Winter'}");
        Client robo = stage.linked("Robo", true);
        robo.beat(stage.linked("Hal", true));
        site.send("PATCH", "/admin/players/" + robo.id(), "{'name':'=Robo, II'}")
                .expect(200);
        stage.willReadWith(robo.token(), "/me");
        stage.willRead("/seasons", "/leaderboard?season=2&bots=true");
        for (String season : new String[] {"1", "current"}) {
            stage.willRead("/leaderboard?season=" + season, "/leaderboard?by=rating&season=" + season);
        }
    }

    void voidAndBan() {
        Client trent = stage.linked("Trent", false);
        site.post("/admin/games/" + trent.beat(stage.zoe).id() + "/void", "{'reason':'Agreed beforehand'}")
                .expect(200);
        site.post("/admin/players/" + trent.id() + "/ban", "{'reason':'A mistake'}")
                .expect(200);
        site.send("DELETE", "/admin/players/" + trent.id() + "/ban", "").expect(204);

        Client cheat = stage.linked("Oscar", false);
        cheat.beat(stage.ada);
        site.post("/admin/players/" + cheat.id() + "/ban", "{'reason':'Two accounts','voidResults':true}")
                .expect(200);
        site.send("DELETE", "/admin/players/" + cheat.id(), "").expect(204);
        // Only these tell of his hashes. The second name begins with a Cyrillic letter.
        stage.willBeRefused(StoreRecorder.TOKEN, "/players", "{'name':'oscar'}");
        stage.willBeRefused(StoreRecorder.TOKEN, "/players", "{'name':'\u041escar'}");
        stage.willBeRefused(site.token(), "/admin/players", "{'externalId':'site|Oscar','name':'New'}");
    }

    /** The two then wait for the same quick match, one of them attended. */
    void block() {
        Client pest = stage.service.player("Pest");
        stage.ada.send("PUT", "/me/blocks/" + pest.id(), "").expect(204);
        pest.start("{'opponent':{'type':'anyone'},'size':'4x4x4'}");
        stage.ada.start("{'opponent':{'type':'anyone'},'size':'4x4x4','attended':true}");
        stage.willRead("/me/blocks");
        stage.willBeRefused(pest.token(), "/games", "{'opponent':{'type':'player','name':'Ada'}}");
    }
}
