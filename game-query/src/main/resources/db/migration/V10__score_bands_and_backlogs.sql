-- As in V5, all of this can be made twice.

-- An index of view_score: how many players have a score with these leading bits, `band` = `score >> shift`.
-- Triggers keep it, so that it also follows what version 1.0.0 writes.
create table if not exists score_band (
    band    bigint,
    shift   integer,
    players integer not null,
    board   text collate "C",
    primary key (board, shift, band)
) with (fillfactor = 70);

-- The triggers that have kept score_band since it was counted. A swap drops them, and a restore makes others.
create table if not exists score_band_keepers (
    only_row boolean primary key default true check (only_row),
    triggers text[]
);

insert into score_band_keepers default values on conflict do nothing;

-- A score's bands, each with the first and last of those that share the next wider band. That is 64 of them, as few
-- players have the ties to reach bits 18 to 31. A first band is above none of the others, so it is not stored.
create or replace function bands_of(score bigint) returns table (shift integer, band bigint, first bigint, last bigint)
language sql immutable as $$
    select shift, score >> shift, (score & wider) >> shift, (score | ~wider) >> shift
    from (values (6, -1::bigint << 12), (12, -1::bigint << 38), (38, -1::bigint << 44), (44, -1::bigint << 63))
        as widths(shift, wider)
$$;

create or replace function keep_score_bands() returns trigger language plpgsql as $$
declare
    changes score_band[]; -- each a single score, of shift 0
begin
    if tg_op = 'TRUNCATE' then
        delete from score_band;
    end if;
    if tg_op in ('INSERT', 'UPDATE') then
        changes := array(select (score, 0, players, board)::score_band from new_rows where players <> 0);
    end if;
    if tg_op in ('UPDATE', 'DELETE') then
        changes := changes || array(select (score, 0, -players, board)::score_band from old_rows where players <> 0);
    end if;
    insert into score_band as b
    select s.band, s.shift, sum(c.players), c.board from unnest(changes) c, bands_of(c.band) s where s.band > s.first
    group by 1, 2, 4 having sum(c.players) <> 0
    on conflict (board, shift, band) do update set players = b.players + excluded.players;
    return null;
end $$;

-- No row unless all four are at work. It names their rows' versions, which disabling them for a while changes.
create or replace function score_band_triggers() returns setof text[] language sql stable as $$
    select array_agg(concat_ws(' ', oid, xmin, ctid) order by tgname) from pg_trigger
    where tgrelid = 'view_score'::regclass and tgname like 'score\_band\_%' and tgenabled = 'O' having count(*) = 4
$$;

create or replace function score_bands_hold() returns boolean language plpgsql stable as $$
begin
    return exists (select from score_band_keepers, score_band_triggers() as present where triggers = present);
end $$;

-- Adds up the higher scores in a score's narrowest band, then the higher bands within each wider one.
-- The settings keep one plan, which uses the indexes even if it is made while the tables are small.
create or replace function players_above(on_board text, own bigint) returns bigint language plpgsql stable
set plan_cache_mode = force_generic_plan set enable_seqscan = off set enable_bitmapscan = off as $$
begin
    -- Only a rating can be negative, and a board of those has few scores.
    if own < 0 or not score_bands_hold() then
        return (select coalesce(sum(players), 0) from view_score where board = on_board and score > own);
    end if;
    return (select coalesce(sum(players), 0) from view_score
            where board = on_board and score > own and score <= (own | 63))
         + (select coalesce(sum(higher), 0) from bands_of(own) s, lateral (
                select sum(players) as higher from score_band b
                where board = on_board and b.shift = s.shift and b.band > s.band and b.band <= s.last) bands);
end $$;

-- While rows wait in a rebuild's backlogs, its progress is `loaded`. Its `position` is null, and version 1.0.0, which
-- knows of no backlog, takes no step.
alter table rebuild alter position drop not null, add column if not exists loaded bigint;
alter table later_rebuild alter position drop not null, add column if not exists loaded bigint;

-- Version 1.0.0 cannot see such a rebuild either. If it is asked for one, that one takes over.
create or replace function give_way_to_rebuild() returns trigger language plpgsql as $$
begin
    delete from rebuild where position is null;
    return new;
end $$;

create or replace trigger give_way before insert on rebuild
for each row when (new.position is not null) execute function give_way_to_rebuild();
