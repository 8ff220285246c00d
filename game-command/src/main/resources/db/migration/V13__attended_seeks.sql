-- The quick matches that last only while their player is connected. A row is written before its game, which another
-- player may then open, so it counts only if `player` is the host.
create table if not exists attended_seek (
    game      uuid,
    player    text collate "C",
    opened_at timestamptz not null,
    primary key (game, player)
);
