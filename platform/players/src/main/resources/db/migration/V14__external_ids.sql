-- What another application calls a player. It has no foreign key, which would stop a restore of an older dump.
create table if not exists player_external_id (
    player      text collate "C" primary key,
    external_id text collate "C" not null unique
);

-- A trigger, so that a deletion by version 1.0.0 erases it too. Else its JWTs would sign in as the deleted player for good.
create or replace function erase_external_id() returns trigger language plpgsql as $$
begin
    delete from player_external_id where player = new.id;
    return null;
end $$;

create or replace trigger erase_external_id after update of name on player
for each row when (new.name is null and new.host is null) execute function erase_external_id();

-- A restore of an older dump leaves this table as it was, and then this migration runs again.
delete from player_external_id e where not exists (select from player where id = e.player and name is not null);
