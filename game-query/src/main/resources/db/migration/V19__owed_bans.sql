-- The players whose bans have been neither carried out nor lifted.
create table if not exists view_owed_ban (
    player text collate "C" primary key
);

-- No log from before this migration has a ban, so the view starts at its head, empty, and needs no first fill.
-- Any rows are left from before an older dump was restored.
with started as (
    insert into follower (name, position) select 'bans', coalesce(max(position), 0) from event
    on conflict do nothing returning name)
delete from view_owed_ban where exists (select from started);
