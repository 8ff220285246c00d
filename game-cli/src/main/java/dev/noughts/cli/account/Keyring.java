package dev.noughts.cli.account;

import static dev.noughts.cli.json.ApiJson.bind;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.noughts.cli.files.PrivateFile;
import dev.noughts.cli.json.ApiJson;
import dev.noughts.cli.terminal.CliError;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** The players saved for one server. The first is the usual one. */
record Keyring(Path file) {
    private record TokenFile(List<SavedPlayer> players) {}

    List<SavedPlayer> all() {
        try {
            return bind(Files.readAllBytes(file), TokenFile.class).players();
        } catch (NoSuchFileException e) {
            return List.of();
        } catch (IOException e) {
            throw CliError.cannot("read", file, e);
        } catch (JacksonException e) {
            // The parser's own words could quote a token.
            throw new CliError(
                    "The saved tokens in " + file + " are damaged. Repair the file, or move it away to start afresh.",
                    e);
        }
    }

    /** The player of this name, or with none the usual one. */
    Optional<SavedPlayer> find(@Nullable String name) {
        return all().stream()
                .filter(saved -> name == null || Names.same(saved.name(), name))
                .findFirst();
    }

    void add(SavedPlayer player) {
        change(players -> players.add(player));
    }

    void remove(SavedPlayer player) {
        change(players -> players.remove(player));
    }

    /** Puts a player in another's place. */
    void replace(SavedPlayer old, SavedPlayer current) {
        change(players -> {
            players.remove(current);
            int place = players.indexOf(old);
            players.add(Math.max(0, place), current);
            players.remove(old);
        });
    }

    /** Changes the player who has this token, if one is saved. */
    void update(String token, SavedPlayer current) {
        all().stream().filter(saved -> saved.token().equals(token)).findFirst().ifPresent(old -> replace(old, current));
    }

    void makeUsual(SavedPlayer player) {
        change(players -> {
            players.removeIf(saved -> saved.token().equals(player.token()) || Names.same(saved.name(), player.name()));
            players.add(0, player);
        });
    }

    /** Under a lock, since two terminals may register at once and neither token may be lost. */
    private void change(Consumer<List<SavedPlayer>> edit) {
        try {
            PrivateFile.createFolder(requireNonNull(file.getParent()));
            try (FileChannel lock = PrivateFile.lock(file.resolveSibling(".lock"))) {
                List<SavedPlayer> players = new ArrayList<>(all());
                edit.accept(players);
                PrivateFile.write(
                        file, to -> to.write((ApiJson.indented(new TokenFile(players)) + "\n").getBytes(UTF_8)));
            }
        } catch (IOException e) {
            throw CliError.cannot("save your token in", file, e);
        }
    }
}
