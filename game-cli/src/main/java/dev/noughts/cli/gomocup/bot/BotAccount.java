package dev.noughts.cli.gomocup.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.cli.account.LocalPlayers;
import dev.noughts.cli.account.Names;
import dev.noughts.cli.account.PlayerTokens;
import dev.noughts.cli.account.SignedInPlayer;
import dev.noughts.cli.api.Participant;
import dev.noughts.cli.files.Folders;
import dev.noughts.cli.files.PrivateFile;
import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.http.Client;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.http.Refused;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.kernel.refusal.RefusalCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Who the bot is on one server. Its token is kept apart from people's, or "noughts play" might play as the bot. */
record BotAccount(Connection connection, @Nullable String name) {
    /** The bot, if the server knows it. */
    Optional<SignedInPlayer> find() {
        Optional<SignedInPlayer> found = Optional.ofNullable(name)
                .flatMap(this::savedToken)
                .flatMap(this::check)
                .or(() -> players().find(name));
        if (found.isPresent() && !found.get().player().bot()) {
            throw new CliError(
                    found.get().player().name()
                            + " is a person's account, and an engine plays only as a bot. Give it a name of its own with --name.");
        }
        return found;
    }

    SignedInPlayer findOrRegister() {
        return find().orElseGet(() -> {
            if (name == null) {
                throw new CliError("Give the bot a name with --name, or put its token in " + Client.TOKEN + ".");
            }
            players().requireRegistration(name);
            return register(name);
        });
    }

    /** The token is made here and saved first, so a lost reply or a crash cannot lose the account. */
    private SignedInPlayer register(String name) {
        Path file = fileOf(name);
        Optional<String> saved = savedToken(name);
        String token = saved.orElseGet(PlayerTokens::random);
        try {
            PrivateFile.createFolder(folder());
            PrivateFile.write(file, to -> to.write((token + "\n").getBytes(UTF_8)));
        } catch (IOException e) {
            throw CliError.cannot("save the bot's token in", file, e);
        }
        try {
            Participant bot = connection.send(
                    ApiCall.of("POST", "/players", Map.of("name", name, "token", token, "bot", true)),
                    Participant.class);
            connection.shell().out().line(bot.label() + " is registered. Its token is in " + file);
            return new SignedInPlayer(bot, token, false);
        } catch (Refused refused) {
            if (saved.isPresent() && refused.is(RefusalCode.NAME_TAKEN)) {
                throw new CliError(
                        "The server no longer accepts the saved token of " + name + ". Put the new one in " + file
                                + ", or choose another name with --name.",
                        refused);
            }
            if (saved.isEmpty() && !refused.is(RefusalCode.UNAVAILABLE)) {
                var unused = file.toFile().delete();
            }
            throw refused;
        }
    }

    private Optional<SignedInPlayer> check(String token) {
        return PlayerTokens.owner(connection, token).map(player -> new SignedInPlayer(player, token, false));
    }

    private Optional<String> savedToken(String name) {
        try {
            return Optional.of(Files.readString(fileOf(name)).strip()).filter(token -> !token.isEmpty());
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw CliError.cannot("read", fileOf(name), e);
        }
    }

    /** Not every name can be a file's. */
    private Path fileOf(String name) {
        return folder().resolve(UUID.nameUUIDFromBytes(Names.folded(name).getBytes(UTF_8))
                .toString()
                .replace("-", ""));
    }

    private Path folder() {
        return Folders.of(connection.shell())
                .config()
                .resolve(connection.server().fileName() + ".bots");
    }

    private LocalPlayers players() {
        return new LocalPlayers(connection.shell(), connection);
    }
}
