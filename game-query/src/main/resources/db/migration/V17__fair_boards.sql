-- The tables of the view `boards`. The first three are view_standing, view_score and score_band for the boards of
-- seasons and tags. Only their projections write them, so these bands need no triggers.
create table if not exists view_fair_standing (like view_standing including all)
    with (fillfactor = 90, autovacuum_vacuum_scale_factor = 0.02);
create table if not exists view_fair_score (like view_score including all) with (fillfactor = 70);
create table if not exists view_fair_band (like score_band including all) with (fillfactor = 70);

-- Every season but the first.
create table if not exists view_season (
    number     integer primary key,
    started_at timestamptz not null,
    name       text        not null
);

-- The games that count in a season, by pair (the lower id first) and UTC day, with what they did to its ratings.
create table if not exists view_season_game (
    game     uuid,
    day      integer,
    season   integer not null,
    change_x integer not null,
    change_o integer not null,
    player   text collate "C",
    other    text collate "C",
    primary key (day, player, other, game)
);

-- Each step of an all-time rating, at the position of the result or the void that made it.
create table if not exists view_rating_step (
    position   bigint,
    at         timestamptz not null,
    rating     float8      not null,
    deviation  float8      not null,
    volatility float8      not null,
    game       uuid        not null,
    change     integer     not null,
    voiding    boolean     not null,
    player     text collate "C",
    rules      text collate "C",
    primary key (player, rules, position)
);

-- As players_above.
create or replace function fair_players_above(on_board text, own bigint) returns bigint language plpgsql stable
set plan_cache_mode = force_generic_plan set enable_seqscan = off set enable_bitmapscan = off as $$
begin
    return (select coalesce(sum(players), 0) from view_fair_score where board = on_board and score > own
            and score <= case when own < 0 then 1::bigint << 62 else own | 63 end)
         + (select coalesce(sum(higher), 0) from bands_of(own) s, lateral (
                select sum(players) as higher from view_fair_band b
                where board = on_board and b.shift = s.shift and b.band > s.band and b.band <= s.last) bands
            where own >= 0);
end $$;

-- Version 1.0.0 takes a deleted player off its own boards only. This note has a later node do the rest.
create or replace function note_retirement() returns trigger language plpgsql as $$
begin
    perform pg_advisory_xact_lock(7108, hashtext(''));
    insert into departure select new.player, '-infinity'
    where exists (select from view_fair_standing where player = new.player and listed) on conflict do nothing;
    return null;
end $$;
create or replace trigger note_retirement after insert on retired_player for each row execute function note_retirement();

do $$ begin
    if not exists (select from follower where name = 'boards') then
        -- A restore of an older dump leaves these tables as they were, and then this migration runs again.
        truncate view_fair_standing, view_fair_score, view_fair_band, view_season, view_season_game, view_rating_step;
        -- An empty log needs no first fill.
        insert into follower (name, revision) select 'boards', 2 where not exists (select from event);
    end if;
end $$;
