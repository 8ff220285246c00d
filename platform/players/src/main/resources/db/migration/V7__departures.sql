-- Deleted players whose games are still to be ended, or whose guests are still to be erased.
create table if not exists departure (
    player text collate "C" primary key,
    at     timestamptz not null
);

-- A restore makes this index last. Until then a good token could pass for unknown, and a taken name for free.
create or replace function players_are_whole() returns boolean language plpgsql stable as $$
begin
    if to_regclass('player_name') is null then
        raise object_not_in_prerequisite_state
            using message = 'The players are not whole: a restore is under way, or was cut short';
    end if;
    return true;
end $$;
