package dev.noughts.transfer;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.sql.Columns;
import dev.noughts.players.Departures;
import dev.noughts.players.ExternalId;
import dev.noughts.players.Name;
import dev.noughts.transfer.ExportLine.BlockLine;
import dev.noughts.transfer.ExportLine.PlayerLine;
import dev.noughts.transfer.ExportLine.Remains;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Checks an export's players and their blocks, and stores them in batches. */
final class ImportedPlayers {
    private final ExportReader file;
    private final JdbcClient jdbc;
    private final Departures departures;
    private final List<PlayerRow> players = new ArrayList<>();
    private final List<BlockLine> blocks = new ArrayList<>();

    private record PlayerRow(PlayerLine line, @Nullable Name name) {}

    ImportedPlayers(ExportReader file, JdbcClient jdbc, Departures departures) {
        this.file = file;
        this.jdbc = jdbc;
        this.departures = departures;
    }

    void add(PlayerLine player) {
        file.checkHash("tokenHash", player.tokenHash());
        String externalId = player.externalId();
        if (externalId != null) {
            file.checked(() -> ExternalId.parse("\"externalId\"", externalId));
            if (player.host() != null) {
                throw file.wrong("A guest cannot have an \"externalId\".");
            }
        }
        if (player.remains() != null) {
            if (player.name() != null || player.host() != null) {
                throw file.wrong("Only a deleted person can have \"remains\".");
            }
            store(player.id(), player.remains());
        }
        players.add(new PlayerRow(
                player,
                player.name() == null ? null : file.parsed("name", player.name(), name -> Name.parse("name", name))));
    }

    void add(BlockLine block) {
        if (block.player().equals(block.blocked())) {
            throw file.wrong("A player cannot block themselves.");
        }
        blocks.add(block);
    }

    void flush() {
        Columns.of(players)
                .texts(row -> row.line().id())
                .texts(row -> row.line().host())
                .texts(row -> row.name() == null ? null : row.name().text())
                .texts(row -> row.name() == null
                        ? null
                        : HexFormat.of().formatHex(row.name().key()))
                .texts(row -> row.line().tokenHash())
                .update(jdbc, """
                        insert into player (id, host, name, name_key, token_hash)
                        select id, host, name, decode(key, 'hex'), decode(token, 'hex') from %s as p(id, host, name, key, token)
                        """);
        Columns.of(players.stream()
                        .map(PlayerRow::line)
                        .filter(line -> line.externalId() != null && line.name() != null)
                        .toList())
                .texts(PlayerLine::id)
                .texts(PlayerLine::externalId)
                .update(jdbc, "insert into player_external_id (player, external_id) select * from %s");
        departures.imported(players.stream()
                .filter(row -> row.name() == null)
                .map(row -> new PlayerId(row.line().id().toString()))
                .toList());
        Columns.of(blocks)
                .texts(BlockLine::player)
                .texts(BlockLine::blocked)
                .query(jdbc, """
                        with stored as (insert into player_block (player, blocked) select * from %s returning player, blocked)
                        select named from stored, unnest(array[player, blocked]) as named
                        where not exists (select from player where id = named and name is not null) limit 1
                        """, (row, number) -> row.getString(1))
                .forEach(missing -> {
                    throw file.wrong("A block names the player " + missing + ", who is deleted or on no earlier line.");
                });
        players.clear();
        blocks.clear();
    }

    private void store(UUID player, Remains remains) {
        file.checkHash("nameHash", remains.nameHash());
        file.checkHash("externalIdHash", remains.externalIdHash());
        if (!remains.looks().stream().allMatch(look -> String.valueOf(look).matches("[0-9a-f]{32}"))) {
            throw file.wrong("Each of \"looks\" must be 32 hexadecimal digits.");
        }
        jdbc.sql("insert into banned_remains values (?, decode(?, 'hex'), decode(?, 'hex'))")
                .params(player.toString(), remains.nameHash())
                .param(remains.externalIdHash())
                .update();
        Columns.of(remains.looks())
                .longs(look -> HexFormat.fromHexDigitsToLong(look, 0, 16))
                .longs(look -> HexFormat.fromHexDigitsToLong(look, 16, 32))
                .texts(look -> player)
                .update(jdbc, "insert into name_look select * from %s");
    }
}
