-- What another application calls a player. It has no foreign key, which would stop a restore of an older dump.
create table if not exists player_external_id (
    player      text collate "C" primary key,
    external_id text collate "C" not null unique
);

-- Such a restore leaves this table as it was, and then this migration runs again.
delete from player_external_id e where not exists (select from player where id = e.player and name is not null);
