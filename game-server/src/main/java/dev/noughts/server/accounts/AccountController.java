package dev.noughts.server.accounts;

import static dev.noughts.kernel.refusal.RefusalCode.FORBIDDEN;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.players.Accounts;
import dev.noughts.players.Bans;
import dev.noughts.players.Directory;
import dev.noughts.players.Name;
import dev.noughts.players.Token;
import dev.noughts.server.request.Body;
import dev.noughts.server.security.Caller;
import dev.noughts.server.web.Api;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Changing an account: one's own under /me, or anyone's as an operator. */
@RestController
@RequestMapping(Api.ROOT)
record AccountController(Accounts accounts, Directory directory, Profiles profiles, Bans bans) {
    record NewToken(String token) {
        @Override
        public String toString() {
            return "NewToken[hidden]";
        }
    }

    @GetMapping("/me")
    Profiles.OwnProfile me(Caller caller) {
        return profiles.own(caller.id());
    }

    @PatchMapping("/me")
    Profiles.OwnProfile renameMe(Caller caller, Body body) {
        return rename(unbanned(caller), body);
    }

    @PostMapping("/me/token")
    NewToken replaceMyToken(Caller caller, Body body) {
        if (caller.user() != null) {
            throw FORBIDDEN.because("A JWT cannot be exchanged for a token, which would outlast it. Ask the operator.");
        }
        return replaceToken(unbanned(caller), body);
    }

    @DeleteMapping("/me")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void deleteMe(Caller caller) {
        accounts.delete(caller.id());
    }

    @PatchMapping("/admin/players/{id}")
    Profiles.OwnProfile rename(@PathVariable String id, Body body) {
        Name name = Name.parse("name", body.allow("name").requiredText("name"));
        PlayerId player = directory.withId(id).playerId();
        accounts.rename(player, name);
        return profiles.own(player);
    }

    @PostMapping("/admin/players/{id}/token")
    NewToken replaceToken(@PathVariable String id, Body body) {
        Token token = Token.from(body.allow("token").text("token"));
        accounts.replaceToken(directory.withId(id).playerId(), token);
        return new NewToken(token.secret());
    }

    @DeleteMapping("/admin/players/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(@PathVariable String id) {
        accounts.delete(directory.withId(id).playerId());
    }

    private String unbanned(Caller caller) {
        if (bans.includes(caller.id())) {
            throw Bans.refusal();
        }
        return caller.id().value();
    }
}
