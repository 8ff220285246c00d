package dev.noughts.server.accounts;

import dev.noughts.command.block.Blocking;
import dev.noughts.players.Blocks;
import dev.noughts.players.Directory;
import dev.noughts.players.Player;
import dev.noughts.server.request.Cursors;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.security.Caller;
import dev.noughts.server.web.Api;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The players whom the caller blocks. */
@RestController
@RequestMapping(Api.ROOT + "/me/blocks")
record BlockController(Blocking blocking, Blocks blocks, Directory directory) {
    private static final Cursors CURSORS = new Cursors("blocks");

    record BlockPage(List<Player> players, @Nullable String next) {}

    @GetMapping
    BlockPage list(Caller caller, Parameters parameters) {
        int limit = parameters.limit();
        String after = CURSORS.read(parameters).map(Cursors.Place::id).orElse("");
        List<Player> found = blocks.of(caller.id(), after, limit + 1);
        return found.size() > limit
                ? new BlockPage(
                        found.subList(0, limit),
                        CURSORS.write(0, found.get(limit - 1).id()))
                : new BlockPage(found, null);
    }

    @PutMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void block(Caller caller, @PathVariable String id) {
        blocking.block(caller.id(), directory.withId(id));
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void unblock(Caller caller, @PathVariable String id) {
        blocks.remove(caller.id(), directory.withId(id).playerId());
    }
}
