package dev.noughts.server.store;

import dev.noughts.server.support.Client;

/** Each kind of game, and each way in which one ends. */
final class SampleGames {
    private final Stage stage;
    private final Client ada;
    private final Client zoe;

    SampleGames(Stage stage) {
        this.stage = stage;
        ada = stage.ada;
        zoe = stage.zoe;
    }

    void playPlainOnes() {
        ada.play(ada.start(""), 1, 8, 7, 9);
        String rated = ada.beat(zoe).id();
        ada.post("/games/" + zoe.post("/games/" + rated + "/rematch").id() + "/abort")
                .expect(200);
        zoe.post("/games/" + rated + "/rematch").expect(201);
        ada.play(ada.start("{'opponent':{'type':'guest','name':'李雷'}}"), 1, 4, 2, 5, 3);

        Client leaver = stage.service.player("Leaver");
        zoe.tieWith(leaver);
        leaver.alternate(ada, leaver.startWith(ada, "'size':'15x15x5','moveSeconds':600"), 113, 114);
        leaver.send("DELETE", "/me", "").expect(204);
        stage.willRead(
                "/games/" + rated + "/replay",
                "/players/" + leaver.id(),
                "/players/" + ada.id() + "/versus/" + zoe.id(),
                "/leaderboard?host=" + ada.id());
    }

    void playWithOtherRules() {
        String exact = ada.startWith(zoe, "'size':'5x5x3','rule':'exact','clock':{'seconds':300,'increment':2}");
        ada.alternate(zoe, exact, 1, 6, 2, 7, 13, 8);
        // The seventh move makes a line that is too long.
        String tooLong = stage.arrange(ada.id(), zoe.id(), "'size':'5x5x3','rule':'exact','tag':'overline'");
        ada.alternate(zoe, tooLong, 1, 21, 2, 22, 4, 15, 3, 23);
        String opened = ada.startWith(zoe, "'first':'O','opening':[5,1,9]");
        ada.alternate(zoe, opened, 2, 4, 3);
        ada.post("/games/" + ada.startWith(zoe, "'opening':[5,1]") + "/abort").expect(200);
        String easy = ada.start("{'opponent':{'level':'easy'}}");
        ada.play(easy, 5);
        ada.post("/games/" + easy + "/resign").expect(200);
        stage.willRead(
                "/games/" + exact + "/events",
                "/games/" + exact + "?version=4",
                "/games/" + tooLong + "/record?format=sgf",
                "/games/" + opened + "/record?format=moves",
                "/leaderboard?by=rating&size=5x5x3&rule=exact");
    }

    void playArrangedOnes() {
        String week = "'tag':'week 1'";
        String won = stage.createOnce(
                        stage.admin, "/admin/games", "{'X':'%s','O':'%s',%s}".formatted(zoe.id(), ada.id(), week))
                .id();
        zoe.alternate(ada, won, 1, 4, 2, 5, 3);
        String calledOff = stage.arrange(ada.id(), zoe.id(), week);
        ada.alternate(zoe, calledOff, 1, 2);
        stage.admin.post("/admin/games/" + calledOff + "/abort").expect(200);
        stage.willRead("/leaderboard?tag=week+1");
    }

    void letClocksRunOut() {
        String perMove = ada.startWith(zoe, "'moveSeconds':30");
        ada.alternate(zoe, perMove, 1, 2);
        String whole = ada.startWith(zoe, "'clock':{'seconds':20,'increment':5}");
        ada.alternate(zoe, whole, 1, 2, 3);
        String noShow = stage.arrange(zoe.id(), "computer-medium", "'moveSeconds':30");
        stage.letTimeRunOut(StoreRecorder.SECONDS, perMove, whole, noShow, ada.startWith(zoe, "'moveSeconds':30"));
    }

    /** {@link ReleasedStoresTest} plays these on. */
    void leaveSomeUnfinished() {
        zoe.start("{'opponent':{'type':'anyone'}}");
        ada.play(ada.post("/games", "", "Idempotency-Key", "unfinished").id(), 1);
        ada.play(ada.start("""
                {'opponent':{'level':'hard'},'size':'9x9x5','rule':'exact','clock':{'seconds':600},'opening':[41,42]}
                """), 32);
    }
}
