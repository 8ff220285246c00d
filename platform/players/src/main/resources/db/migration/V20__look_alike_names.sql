-- Hashes of what each person's name looks like, and of the scripts that spell it. See the class Look.
create table if not exists name_look (
    shape    bigint,
    spelling bigint,
    player   text collate "C",
    primary key (shape, spelling, player)
);
create index if not exists name_look_player on name_look (player);

-- Only ICU can tell a look, so these are still to be read: names that an import or version 1.0.0 has stored since this
-- migration, and those from before it with an id above `after`. That is null once they are done.
create table if not exists name_unread (player text collate "C" primary key);
create table if not exists name_scan (
    only_row boolean primary key default true check (only_row),
    after    text collate "C"
);

-- What is kept of a player who was deleted while banned, beside their looks, until the ban is lifted.
create table if not exists banned_remains (
    player       text collate "C" primary key,
    name_key     bytea not null,
    external_key bytea
);
create index if not exists banned_remains_name on banned_remains (name_key);
create index if not exists banned_remains_external on banned_remains (external_key);

-- If this runs again, an older dump was restored, and these were about other players.
truncate name_look, name_unread, name_scan, banned_remains;
insert into name_scan (after) select '' where exists (select from player);

create or replace function note_new_name() returns trigger language plpgsql as $$
begin
    if tg_op = 'UPDATE' then
        delete from name_look where player = new.id;
    end if;
    if new.name is not null then
        insert into name_unread values (new.id) on conflict do nothing;
    end if;
    return null;
end $$;

create or replace trigger note_first_name after insert on player
for each row when (new.host is null) execute function note_new_name();

create or replace trigger note_changed_name after update of name on player
for each row when (new.host is null and new.name is distinct from old.name) execute function note_new_name();
