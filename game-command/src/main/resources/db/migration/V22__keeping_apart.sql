-- The quick matches that were still waiting when the next was opened. `lobby` is the id of the first of their kind.
create table if not exists passed_seek (
    lobby uuid,
    game  uuid,
    primary key (lobby, game)
);

-- A trigger, so that a deletion by version 1.0.0 erases them too.
create or replace function erase_blocks() returns trigger language plpgsql as $$
begin
    delete from player_block where new.id in (player, blocked);
    return null;
end $$;

create or replace trigger erase_blocks after update of name on player
for each row when (new.name is null and new.host is null) execute function erase_blocks();

-- A restore of an older dump leaves this table as it was, and then this migration runs again.
delete from player_block b
where (select count(*) from player where id in (b.player, b.blocked) and name is not null) < 2;
